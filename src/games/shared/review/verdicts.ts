// What a finished game of stones comes to: its positions, who was ahead in each, and which moves were mistakes.
import type { Engine } from '../../../core/engine.js';
import type { Replay } from '../../../core/replay.js';
import { dealRound } from '../../../core/round.js';
import type { Task } from '../../../core/task.js';
import { BLACK, countStones, EMPTY, type Assessment, type Position, type StoneState } from '../stones.js';

/** The chance of winning that a move has to throw away. */
const MISTAKE = 0.15;
const BLUNDER = 0.35;
/** From this chance of winning, a side is said to be ahead. */
const AHEAD = 0.62;

export type Assess = (position: Position, move?: number) => Task<Assessment>;

/** Of one position, and of the move that was played in it. */
export interface Verdict extends Partial<Assessment> {
  /** Black's chance of winning with the best move. */
  black: number;
  fault?: 'mistake' | 'blunder';
}

/** The position before each move, and then the last. Moves that were taken back are left out. */
export function* positionsOf(engine: Engine, { seed, options, actions }: Replay): Task<StoneState[]> {
  const round = yield* dealRound(engine, { ...options, seed });
  // Only the games of stones have a review.
  const now = () => structuredClone(round.state as StoneState);
  const positions = [now()];
  const vacant = countStones(positions[0].cells, EMPTY);
  for (const [, ...action] of actions) {
    round.act(action);
    const state = now();
    positions.splice(vacant - countStones(state.cells, EMPTY), Infinity, state);
    yield;
  }
  return positions;
}

export const lossOf = ({ chance = 0, moveChance = 0 }: Verdict): number => chance - moveChance;

export function* judge(positions: readonly StoneState[], index: number, assess: Assess): Task<Verdict> {
  const state = positions[index];
  if (state.outcome) return { black: state.winner ? +(state.winner === BLACK) : 0.5 };
  const found = yield* assess(state, positions[index + 1]?.last);
  const verdict = { ...found, black: state.turn === BLACK ? found.chance : 1 - found.chance };
  const loss = lossOf(verdict);
  // Someone who is far behind has little left to lose, but can still walk into a forced loss.
  const isFatal = loss > 0 && found.moveChance === 0;
  return loss < MISTAKE && !isFatal ? verdict : { ...verdict, fault: loss < BLUNDER ? 'mistake' : 'blunder' };
}

export interface Stretch {
  leader: 'black' | 'white' | 'level';
  /** Moves, from 1. */
  from: number;
  to: number;
}

/** The graph, for those who cannot see it: who was ahead after which moves. */
export function stretchesOf(verdicts: readonly Verdict[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [index, { black }] of verdicts.slice(1).entries()) {
    const leader = black >= AHEAD ? 'black' : black <= 1 - AHEAD ? 'white' : 'level';
    const last = stretches.at(-1);
    if (last?.leader === leader) last.to++;
    else stretches.push({ leader, from: index + 1, to: index + 1 });
  }
  return stretches;
}
