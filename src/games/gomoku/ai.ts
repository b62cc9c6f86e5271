import type { Difficulty } from '../../core/engine.js';
import { nextInt, pick, shuffle, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { range } from '../shared/numbers.js';
import {
  countStones,
  EMPTY,
  otherColour,
  randomForMove,
  type Colour,
  type PlaceAction,
  type Stone,
  type StoneState,
} from '../shared/stones.js';
import { Board } from './board.js';
import { easyCell } from './easy.js';
import { Fours } from './fours.js';
import { cellAlong, CELLS, DIRECTIONS, winningRows } from './lines.js';
import { DECIDED, FREE_MOVE, Search, urgency, type RootMove } from './search.js';
import { MAKES_FIVE, MAKES_FOUR } from './shapes.js';

interface Level {
  /** In moves. */
  depth: number;
  /** It finds, and defends against, every win by this many continuous fours. */
  fours: number;
  maxNodes: number;
  /** How much a move may be overrated by; an open two is worth about 150. */
  whim: number;
  /** In a lost position, how many moves it tries out against the obvious replies. */
  trials: number;
}

export const LEVELS: Record<Exclude<Difficulty, 'easy'>, Level> = {
  normal: { depth: 1, fours: 1, maxNodes: 2000, whim: 30, trials: 0 },
  hard: { depth: 3, fours: 4, maxNodes: 20_000, whim: 0, trials: 0 },
  expert: { depth: 16, fours: 10, maxNodes: 400_000, whim: 0, trials: 4 },
};

/** With fewer stones than this on the board, every level has at least `OPENING_WHIM`, so that openings vary. */
const OPENING_STONES = 6;
const OPENING_WHIM = 24;
const ROOT_WIDTH = 20;
const TRIAL_STONES = 22;
const CENTRE = (CELLS - 1) / 2;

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

/** The most urgent moves that lose to no run of fours; where all do, simply the most urgent. */
function* listCandidates(board: Board, fours: Fours, maxFours: number, random: Random): Task<number[]> {
  // Of equal moves the first is kept, so shuffling lets the seed choose.
  const cells = shuffle(
    random,
    range(CELLS).filter((cell) => !board.taken[cell]),
  );
  cells.sort((one, other) => urgency(board, other, 0) - urgency(board, one, 0));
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

/** Searches ever deeper, and ranks the cells: the best first, and of those that lose, the slowest to. */
function* rank(
  search: Search,
  moves: RootMove[],
  maxDepth: number,
): Task<{ ranked: number[]; isLost: boolean }> {
  const refuted: RootMove[] = [];
  let score = 0;
  for (let depth = 1; depth <= maxDepth && !search.isSpent && Math.abs(score) < DECIDED; depth++) {
    const best = yield* search.findBest(moves, depth * FREE_MOVE);
    ({ score } = best);
    if (score < -DECIDED && depth > 1) break;
    const others = moves.filter((move) => move !== best);
    refuted.unshift(...others.filter((move) => move.score < -DECIDED));
    moves = [best, ...others.filter((move) => move.score >= -DECIDED)];
  }
  return { ranked: [...moves, ...refuted].map(({ cell }) => cell), isLost: score < -DECIDED };
}

/** Plays on from a move, `hard` against `easy`, to see whether the obvious replies are enough to beat it. */
function* outlastsObviousPlay(
  start: readonly Stone[],
  colour: Colour,
  cell: number,
  random: Random,
): Task<boolean> {
  const cells = [...start];
  for (let played = 0, mover = colour; played < TRIAL_STONES; played++, mover = otherColour(mover)) {
    if (played) cell = yield* pickCell(cells, mover, mover === colour ? 'hard' : 'easy', random);
    if (winningRows(cells, cell, mover).length) return mover === colour;
    cells[cell] = mover;
    if (!cells.includes(EMPTY)) break;
  }
  return true;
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

  const level = LEVELS[difficulty];
  const board = yield* Board.from(cells, colour);
  const fours = new Fours(board);
  const win = yield* fours.findShortest(0, level.fours);
  if (win >= 0) return win;
  if (board.count(1, MAKES_FIVE)) return board.find(1, MAKES_FIVE);

  const whim = Math.max(level.whim, stones < OPENING_STONES ? OPENING_WHIM : 0);
  const candidates = yield* listCandidates(board, fours, level.fours, random);
  if (candidates.length === 1) return candidates[0];
  const moves = candidates.map((cell) => ({ cell, bonus: nextInt(random, whim), score: 0 }));
  const search = new Search(board, fours, board.nodes + level.maxNodes);
  const { ranked, isLost } = yield* rank(search, moves, level.depth);
  // Best play beats every move, but the other side has yet to find it.
  for (const cell of ranked.slice(0, isLost ? level.trials : 0)) {
    if (yield* outlastsObviousPlay(cells, colour, cell, random)) return cell;
  }
  return ranked[0];
}

export function* think(state: StoneState, difficulty = state.difficulty): Task<PlaceAction> {
  return ['place', yield* pickCell(state.cells, state.turn, difficulty, randomForMove(state))];
}
