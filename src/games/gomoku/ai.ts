import type { Difficulty } from '../../core/engine.js';
import { nextInt, pick, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import {
  countStones,
  EMPTY,
  randomForMove,
  type Colour,
  type PlaceAction,
  type Stone,
  type StoneState,
} from '../shared/stones.js';
import { Board } from './board.js';
import { easyCell } from './easy.js';
import { Fours } from './fours.js';
import { cellAlong, CELLS, CENTRE, DIRECTIONS } from './lines.js';
import { listCandidates } from './moves.js';
import { FREE_MOVE, MAX_DEPTH, Search } from './search.js';
import { MAKES_FIVE, MAKES_FOUR } from './shapes.js';

interface Level {
  depth: number;
  /** It finds, and defends against, every win by this many continuous fours. */
  fours: number;
  maxNodes: number;
  /** How much a move may be overrated by; 256 is the step from an even game to one that is won three times in four. */
  whim: number;
}

export const LEVELS: Record<Exclude<Difficulty, 'easy'>, Level> = {
  normal: { depth: FREE_MOVE, fours: 1, maxNodes: 2000, whim: 1400 },
  hard: { depth: 8 * FREE_MOVE, fours: 4, maxNodes: 3000, whim: 650 },
  expert: { depth: MAX_DEPTH, fours: 10, maxNodes: 780_000, whim: 20 },
};

/** `normal` with fewer stones than this on the board. It sees short traps then, which could be learnt by heart. */
const WARY_STONES = 12;
const WARY_NORMAL: Level = { depth: 4 * FREE_MOVE, fours: 3, maxNodes: 1000, whim: 700 };

/** By stones on the board, the least whim of any level, so that openings vary. */
const OPENING_WHIMS = [0, 160, 160, 160, 64, 64];
const ROOT_WIDTH = 32;

/** The cells in line with this one, up to two steps away. */
const around = (cell: number): number[] =>
  DIRECTIONS.flatMap((_, direction) => [-2, -1, 1, 2].map((steps) => cellAlong(cell, direction, steps)));

function* listNearStones(cells: readonly Stone[]): Task<number[]> {
  const near = new Set<number>();
  for (let cell = 0; cell < CELLS; cell++) {
    if (!cells[cell]) continue;
    for (const other of around(cell)) if (cells[other] === EMPTY) near.add(other);
    yield;
  }
  return [...near];
}

/** Whether the other side has no win by fours after this move. A four is judged after its forced reply. */
function* isSafe(board: Board, fours: Fours, cell: number, maxFours: number): Task<boolean> {
  if (board.shouldYield()) yield;
  board.place(cell, 0);
  const reply = board.find(0, MAKES_FIVE);
  if (reply >= 0) board.place(reply, 1);
  const safe = (yield* fours.find(1, maxFours)) < 0;
  if (reply >= 0) board.lift(reply, 1);
  board.lift(cell, 0);
  return safe;
}

/** The most promising moves that lose to no run of fours; where all do, simply the most promising. */
function* listSafeMoves(board: Board, fours: Fours, maxFours: number, random: Random): Task<number[]> {
  const cells = listCandidates(board, random);
  if (cells.length === 1) return cells;
  yield;
  const isThreatened = (yield* fours.find(1, maxFours)) >= 0;
  const safe: number[] = [];
  for (const cell of cells) {
    const isHarmless = !isThreatened && board.threat(cell, 0) < MAKES_FOUR;
    if (isHarmless || (yield* isSafe(board, fours, cell, maxFours))) safe.push(cell);
    if (safe.length === ROOT_WIDTH) break;
  }
  return safe.length ? safe : cells.slice(0, ROOT_WIDTH);
}

/** The cell that a level plays. The board must have an empty cell and no five. */
export function* pickCell(
  cells: readonly Stone[],
  colour: Colour,
  difficulty: Difficulty,
  random: Random,
): Task<number> {
  const stones = CELLS - countStones(cells, EMPTY);
  if (!stones) return pick(random, [CENTRE, ...around(CENTRE)]);
  if (difficulty === 'easy') return yield* easyCell(cells, colour, yield* listNearStones(cells), random);

  const level = difficulty === 'normal' && stones < WARY_STONES ? WARY_NORMAL : LEVELS[difficulty];
  const board = yield* Board.from(cells, colour);
  const fours = new Fours(board);
  const win = yield* fours.findShortest(0, level.fours);
  if (win >= 0) return win;

  const whim = Math.max(level.whim, OPENING_WHIMS[stones] ?? 0);
  const candidates = yield* listSafeMoves(board, fours, level.fours, random);
  const moves = candidates.map((cell) => ({ cell, bonus: nextInt(random, whim), score: 0 }));
  if (moves.length > 1) yield* new Search(board, level.maxNodes).deepen(moves, level.depth);
  return moves[0].cell;
}

export function* think(state: StoneState, difficulty = state.difficulty): Task<PlaceAction> {
  return ['place', yield* pickCell(state.cells, state.turn, difficulty, randomForMove(state))];
}
