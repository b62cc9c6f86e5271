import type { Difficulty, Engine, GameState } from '../../core/engine.js';
import { shuffle } from '../../core/random.js';
import { range } from '../shared/numbers.js';

export const SYMBOLS = 18;

const FULL_SCORE = 500;
const POINTS_PER_MOVE = 5;
const SIZES: Record<Difficulty, [columns: number, rows: number]> = {
  easy: [3, 4],
  normal: [4, 4],
  hard: [4, 6],
  expert: [6, 6],
};

export interface MemoryState extends GameState {
  columns: number;
  /** Each card's symbol, row by row. */
  cards: number[];
  /** The symbols whose pairs have been found. */
  found: number[];
  /** The first card of the move in progress, or -1. Two that differ are face down again as soon as they are seen. */
  first: number;
  /** Pairs of cards turned. */
  moves: number;
}

export type MemoryAction = readonly ['flip', cell: number];

export interface MemoryEffect {
  type: 'flip' | 'match' | 'miss';
  /** The cards turned in this move so far. */
  cells: number[];
}

export const isFound = ({ cards, found }: MemoryState, cell: number): boolean => found.includes(cards[cell]);

export const isFaceUp = (state: MemoryState, cell: number): boolean =>
  cell === state.first || isFound(state, cell);

const memory: Engine<MemoryState, MemoryAction, MemoryEffect> = {
  id: 'memory',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard', 'expert'],
  defaultDifficulty: 'normal',
  actions: { flip: [{ min: 0, max: 2 * SYMBOLS - 1 }] },

  init({ difficulty }, random) {
    const [columns, rows] = SIZES[difficulty];
    const symbols = shuffle(random, range(SYMBOLS)).slice(0, (columns * rows) / 2);
    const cards = shuffle(random, [...symbols, ...symbols]);
    return { score: 0, outcome: null, columns, cards, found: [], first: -1, moves: 0 };
  },

  apply(state, [, cell], turn) {
    const { cards, found, first } = state;
    if (cell >= cards.length || isFaceUp(state, cell)) return false;
    if (first < 0) {
      state.first = cell;
      turn.emit({ type: 'flip', cells: [cell] });
      return true;
    }
    const matches = cards[first] === cards[cell];
    state.first = -1;
    state.moves++;
    if (matches && found.push(cards[cell]) === cards.length / 2) {
      state.outcome = 'won';
      state.score = Math.max(0, FULL_SCORE - POINTS_PER_MOVE * state.moves);
    }
    turn.emit({ type: matches ? 'match' : 'miss', cells: [first, cell] });
    return true;
  },

  progress: ({ found, cards }) => (2 * found.length) / cards.length,
};

export default memory;
