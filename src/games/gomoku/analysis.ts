import { runSliced } from '../../core/scheduler.js';
import type { Task } from '../../core/task.js';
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
import { CELLS, winningRows } from './lines.js';
import { listCandidates } from './moves.js';
import { chanceOf, FREE_MOVE, MAX_DEPTH, Search } from './search.js';

/** Enough to assess every move of a game in a few seconds. */
const ASSESSMENT_NODES = 40_000;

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
  const others = listCandidates(board).filter((cell) => cell !== move);
  const moves = [...(move === undefined ? [] : [move]), ...others].map((cell) => ({
    cell,
    bonus: 0,
    score: 0,
  }));
  const [first] = moves;
  const search = new Search(board, maxNodes);
  let found: Assessment = { best: first.cell, chance: 0.5, moveChance: 0.5 };
  for (let depth = FREE_MOVE; depth <= MAX_DEPTH; depth += FREE_MOVE) {
    // Only the first move and those that beat it get an exact score.
    if (move !== undefined) moves.unshift(...moves.splice(moves.indexOf(first), 1));
    yield* search.rank(moves, depth);
    if (search.isSpent) break;
    const chance = chanceOf(moves[0].score);
    found = { best: moves[0].cell, chance, moveChance: move === undefined ? chance : chanceOf(first.score) };
  }
  return found;
}
