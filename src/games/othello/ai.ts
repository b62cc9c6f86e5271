import type { Difficulty } from '../../core/engine.js';
import { nextInt, shuffle, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { randomForMove, type PlaceAction, type StoneState } from '../shared/stones.js';
import { countEmpties, createBoards, listFlips, listMoves, type Boards } from './bitboard.js';
import { DISC, unpackWeights, type Weights } from './evaluate.js';
import { Search, type RootMove } from './search.js';
import packedWeights from './weights.js';

interface Level {
  /** In moves. */
  depth: number;
  /** From this many empty squares on, it searches to the end. */
  exactEmpties: number;
  maxNodes: number;
  /** How many discs a move may be overrated by before that, so that a line learnt by heart is soon left. */
  whim: number;
  /** With a lead of more discs than this it grows careless. So it tests a stronger player, and lets a weaker one back in. */
  safeLead: number;
  /** The percentage of its moves that it then plays by rule of thumb. */
  lapses: number;
  tableBits: number;
}

const LEVELS: Record<Difficulty, Level> = {
  easy: {
    depth: 1,
    exactEmpties: 6,
    maxNodes: 10_000,
    whim: 0,
    safeLead: -Infinity,
    lapses: 100,
    tableBits: 4,
  },
  normal: { depth: 6, exactEmpties: 8, maxNodes: 25_000, whim: 2, safeLead: 6, lapses: 85, tableBits: 10 },
  hard: { depth: 10, exactEmpties: 14, maxNodes: 300_000, whim: 1, safeLead: 10, lapses: 100, tableBits: 14 },
  expert: {
    depth: 14,
    exactEmpties: 18,
    maxNodes: 3_000_000,
    whim: 0,
    safeLead: Infinity,
    lapses: 0,
    tableBits: 16,
  },
};

/** While more squares than this are empty, every level has a whim of `OPENING_WHIM`, so that openings vary. */
const OPENING_EMPTIES = 50;
const OPENING_WHIM = 3;
/** The exact search is prepared by one that stops this many moves short of the end. */
export const PREPARATION_GAP = 10;
/** A deeper search is not begun past this share of the nodes, since it would not get far. */
export const DEEPENING_SHARE = 0.4;
const SOLVER_TABLE_BITS = 20;

/** The worth of each square by rule of thumb, for one quarter of the board. */
const SQUARE_WORTH = [
  [100, -25, 10, 10],
  [-25, -40, 0, 0],
  [10, 0, 2, 2],
  [10, 0, 2, 2],
];

let weights: Weights | undefined;

export function* startSearch(boards: Boards, tableBits: number, maxNodes: number): Task<Search> {
  weights ??= yield* unpackWeights(packedWeights);
  return new Search(boards, weights, tableBits, maxNodes);
}

/** Corners first, then edges, the centre and the number of flips. */
function moveByRuleOfThumb(boards: Boards, moves: RootMove[]): number {
  const fromEdge = (line: number) => Math.min(line, 7 - line);
  const worths = moves.map(({ square, bonus }) => {
    const discs =
      SQUARE_WORTH[fromEdge(square >> 3)][fromEdge(square & 7)] + listFlips(boards, square).length;
    return discs * DISC + bonus;
  });
  return moves[worths.indexOf(Math.max(...worths))].square;
}

function* deepen(boards: Boards, moves: RootMove[], level: Level): Task<RootMove> {
  const search = yield* startSearch(boards, level.tableBits, level.maxNodes);
  const empties = countEmpties(boards, 0);
  const exact = empties <= level.exactEmpties;
  const lastDepth = Math.min(level.depth, exact ? empties - PREPARATION_GAP : empties);
  for (let depth = 1; depth <= lastDepth && search.nodes < level.maxNodes * DEEPENING_SHARE; depth++) {
    yield* search.rank(moves, empties, depth);
  }
  if (exact) yield* search.rank(moves, empties, empties);
  return moves[0];
}

/** The square that a level plays, or -1 to pass. */
export function* pickSquare(boards: Boards, difficulty: Difficulty, random: Random): Task<number> {
  // Of equal moves the first is kept, so shuffling lets the seed choose.
  const squares = shuffle(random, listMoves(boards, 0));
  if (squares.length < 2) return squares[0] ?? -1;
  const level = LEVELS[difficulty];
  const empties = countEmpties(boards, 0);
  const whim = empties > OPENING_EMPTIES ? OPENING_WHIM : level.whim;
  const moves = squares.map((square) => ({ square, bonus: nextInt(random, whim * DISC), score: 0 }));
  const best = yield* deepen(boards, [...moves], level);
  const isCareless = empties > level.exactEmpties && best.score > level.safeLead * DISC;
  return isCareless && nextInt(random, 100) < level.lapses ? moveByRuleOfThumb(boards, moves) : best.square;
}

/** The best move and the lead in discs that it ends with. The mover must have a move. */
export function* solveExactly(boards: Boards): Task<{ square: number; lead: number }> {
  const moves = listMoves(boards, 0).map((square) => ({ square, bonus: 0, score: 0 }));
  const tableBits = Math.min(SOLVER_TABLE_BITS, countEmpties(boards, 0) + 1);
  const level = { ...LEVELS.expert, exactEmpties: Infinity, maxNodes: Infinity, tableBits };
  const { square, score } = yield* deepen(boards, moves, level);
  return { square, lead: score / DISC };
}

export function* think(state: StoneState, difficulty = state.difficulty): Task<PlaceAction> {
  return [
    'place',
    yield* pickSquare(createBoards(state.cells, state.turn), difficulty, randomForMove(state)),
  ];
}
