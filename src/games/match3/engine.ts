import type { Difficulty, Engine, GameState } from '../../core/engine.js';
import type { Random } from '../../core/random.js';
import { groupAt, groupsOf, pointsFor, without, type Board } from './board.js';
import { dealLevel, dealLevelOnce, MAX_CELLS, targetOf } from './deal.js';

export { groupAt, groupsOf, pointsFor, targetOf, type Board };

/** Targets grow for ever and boards do not, so the levels must end somewhere. */
export const LAST_LEVEL = 99;

const KINDS: Partial<Record<Difficulty, number>> = { easy: 4, normal: 5, hard: 6 };

export interface Match3State extends GameState {
  random: Random;
  kinds: number;
  level: number;
  /** The points made on this level. */
  points: number;
  /** Replaced by each move, never changed. */
  board: Board;
}

export type Match3Action = readonly ['clear', cell: number];

export interface Match3Effect {
  /** `level` is a clear that reached the target and brought a new board. */
  type: 'clear' | 'level';
  group: number[];
  before: Board;
}

const match3: Engine<Match3State, Match3Action, Match3Effect> = {
  id: 'match3',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { clear: [{ min: 0, max: MAX_CELLS - 1 }] },
  undoable: true,

  *init({ difficulty }, random) {
    const kinds = KINDS[difficulty]!;
    const board = yield* dealLevel(random, 1, kinds);
    return { score: 0, outcome: null, random, kinds, level: 1, points: 0, board };
  },

  apply(state, [, cell], turn) {
    const before = state.board;
    const group = groupAt(before, cell);
    if (group.length < 2) return false;
    let type: Match3Effect['type'] = 'clear';
    state.score += pointsFor(group.length);
    state.points += pointsFor(group.length);
    state.board = without(before, group);
    if (state.points < targetOf(state.level)) {
      if (!groupsOf(state.board).length) state.outcome = 'lost';
    } else if (state.level === LAST_LEVEL) state.outcome = 'won';
    else {
      type = 'level';
      state.points = 0;
      state.board = dealLevelOnce(state.random, ++state.level, state.kinds);
    }
    turn.emit({ type, group, before });
    return true;
  },
};

export default match3;
