import { runSliced } from '../../core/scheduler.js';
import type { Task } from '../../core/task.js';
import { range } from '../shared/numbers.js';
import { readRequest } from '../shared/request.js';
import {
  BLACK,
  EMPTY,
  STONE_RULES,
  WHITE,
  type Assessment,
  type MoveRequest,
  type Position,
  type Stone,
} from '../shared/stones.js';
import { pickCell } from './ai.js';
import { Board } from './board.js';
import { Fours } from './fours.js';
import { CELLS, winningRows } from './lines.js';
import { DECIDED, FREE_MOVE, Search, urgency } from './search.js';

/** Enough to assess every move of a game in a few seconds. */
const ASSESSMENT_NODES = 40_000;
const ASSESSED_MOVES = 20;
const MAX_DEPTH = 16;
/** A score that wins about three games in four. */
const CLEAR_LEAD = 500;

const chanceOf = (score: number) =>
  Math.abs(score) > DECIDED ? +(score > 0) : 1 / (1 + Math.exp(-score / CLEAR_LEAD));

const colourOfMove = (index: number) => (index % 2 ? WHITE : BLACK);

function readMoves(moves: readonly number[]): Stone[] {
  if (!Array.isArray(moves)) throw new TypeError('moves must be an array of cells');
  if (moves.length > CELLS) throw new RangeError(`there are ${moves.length} moves, but only ${CELLS} cells`);
  const cells = Array<Stone>(CELLS).fill(EMPTY);
  for (const [index, cell] of moves.entries()) {
    const name = `move ${index + 1}`;
    if (typeof cell !== 'number')
      throw new TypeError(`${name} must be a number, not ${cell === null ? cell : typeof cell}`);
    if (!(cell in cells))
      throw new RangeError(`${name} is ${cell}, but a cell is a whole number from 0 to ${CELLS - 1}`);
    if (cells[cell]) throw new RangeError(`${name} is on cell ${cell}, which is already taken`);
    cells[cell] = colourOfMove(index);
    if (winningRows(cells, cell, cells[cell]).length)
      throw new RangeError(`the game is over: ${name} made five in a row`);
  }
  if (moves.length === CELLS) throw new RangeError('the game is over: the board is full');
  return cells;
}

export async function chooseMove(moves: readonly number[], request?: MoveRequest): Promise<number> {
  const cells = readMoves(moves);
  const { difficulty, random } = readRequest(request, STONE_RULES);
  return runSliced(pickCell(cells, colourOfMove(moves.length), difficulty, random), request?.signal);
}

/** Scores an unfinished position and a move in it, both to the same depth. Without a move, it scores the best. */
export function* assess(
  { cells, turn }: Position,
  move?: number,
  maxNodes = ASSESSMENT_NODES,
): Task<Assessment> {
  if (move !== undefined && cells[move] !== EMPTY) throw new RangeError(`cell ${move} is not a legal move`);
  const board = yield* Board.from(cells, turn);
  const others = range(CELLS).filter((cell) => !cells[cell] && cell !== move);
  others.sort((one, other) => urgency(board, other, 0) - urgency(board, one, 0));
  const tried = [...(move === undefined ? [] : [move]), ...others.slice(0, ASSESSED_MOVES)];
  const five = [...tried, ...others].find((cell) => winningRows(cells, cell, turn).length);
  const moves = tried.map((cell) => ({ cell, bonus: 0, score: 0 }));
  const search = new Search(board, new Fours(board), board.nodes + maxNodes);
  let found: Assessment = { best: tried[0], chance: 0.5, moveChance: 0.5 };
  for (let depth = 1; depth <= MAX_DEPTH; depth++) {
    const best = yield* search.findBest(moves, depth * FREE_MOVE);
    if (search.isSpent) break;
    const chance = chanceOf(best.score);
    found = { best: best.cell, chance, moveChance: move === undefined ? chance : chanceOf(moves[0].score) };
  }
  if (five === undefined) return found;
  return { best: five, chance: 1, moveChance: five === (move ?? five) ? 1 : found.moveChance };
}
