import type { Engine, GameState } from '../../../../core/engine.js';
import { levelsUpTo } from '../../../../core/modes.js';
import { CELLS, COLUMNS, GATE, generalOf, pathOf, readLayout, ROWS, type Block } from './board.js';
import { LAYOUTS } from './layouts.js';

const SCORE_AT_PAR = 1000;
/** As a multiple of par. */
const MOVES_FOR_TWO_STARS = 1.5;

export interface BlocksState extends GameState {
  level: number;
  par: number;
  blocks: Block[];
  moves: number;
  /** The move that is still open: sliding the same block again belongs to it. */
  last: { block: number; from: number } | null;
}

/** Slides the block whose top left corner is in `from`, by any free way, until that corner is in `to`. */
export type BlocksAction = readonly ['slide', from: number, to: number];

export interface BlocksEffect {
  type: 'slide';
  block: number;
  path: number[];
}

export const starsOf = ({ moves, par }: BlocksState): number =>
  moves <= par ? 3 : moves <= MOVES_FOR_TWO_STARS * par ? 2 : 1;

function countMove(state: BlocksState, block: number, from: number, to: number): void {
  if (state.last?.block !== block) {
    state.moves++;
    state.last = { block, from };
  } else if (state.last.from === to) {
    state.moves--;
    state.last = null;
  }
}

const CELL = { min: 0, max: CELLS - 1 };

const blocks: Engine<BlocksState, BlocksAction, BlocksEffect> = {
  id: 'huarong',
  mode: 'blocks',
  rulesVersion: 1,
  difficulties: ['normal'],
  defaultDifficulty: 'normal',
  choices: { level: levelsUpTo(LAYOUTS.length) },
  actions: { slide: [CELL, CELL] },
  undoable: true,

  init(options) {
    const level = Number(options.level);
    const [picture, par] = LAYOUTS[level - 1];
    return { score: 0, outcome: null, level, par, blocks: readLayout(picture), moves: 0, last: null };
  },

  apply(state, [, from, to], turn) {
    const block = state.blocks.findIndex(({ at }) => at === from);
    const path = block < 0 ? [] : pathOf(state.blocks, state.blocks[block], to);
    if (path.length < 2) return false;
    state.blocks[block].at = to;
    countMove(state, block, from, to);
    if (generalOf(state.blocks).at === GATE) {
      state.outcome = 'won';
      state.score = Math.floor((SCORE_AT_PAR * state.par) / state.moves);
    }
    turn.emit({ type: 'slide', block, path });
    return true;
  },

  // Only how far down the general has come: the moves that are left would tell a rival which way is right.
  progress: (state) =>
    state.outcome === 'won' ? 1 : Math.floor(generalOf(state.blocks).at / COLUMNS) / (ROWS - 1),
};

export default blocks;
