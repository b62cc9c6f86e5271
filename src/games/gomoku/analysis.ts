import { runSliced } from '../../core/scheduler.js';
import { readRequest } from '../shared/request.js';
import { BLACK, EMPTY, STONE_RULES, WHITE, type MoveRequest, type Stone } from '../shared/stones.js';
import { pickCell } from './ai.js';
import { CELLS, winningRows } from './lines.js';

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
