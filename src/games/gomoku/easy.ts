import { pick, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { EMPTY, otherColour, type Colour, type Stone } from '../shared/stones.js';
import { cellAlong, DIRECTIONS, rowThrough, winningRows, WINNING_LENGTH } from './lines.js';

/** By the length of an unbroken row, its worth with no, one and two open ends. */
const ROW_WORTH = [
  [0, 0, 0],
  [0, 1, 10],
  [0, 10, 100],
  [0, 100, 1000],
  [0, 1000, 10_000],
];
/** In tenths, against ten for defence. */
const ATTACK = 11;
const CELLS_PER_YIELD = 16;

function worthOf(cells: readonly Stone[], cell: number, colour: Colour): number {
  return DIRECTIONS.reduce((sum, _, direction) => {
    const row = rowThrough(cells, cell, direction, colour);
    const ends = [cellAlong(row[0], direction, -1), cellAlong(row[row.length - 1], direction, 1)];
    return row.length < WINNING_LENGTH
      ? sum + ROW_WORTH[row.length][ends.filter((end) => cells[end] === EMPTY).length]
      : sum;
  }, 0);
}

/** Makes five, or else blocks five, or else takes the candidate with the best mix of attack and defence. */
export function* easyCell(
  cells: readonly Stone[],
  colour: Colour,
  candidates: number[],
  random: Random,
): Task<number> {
  const foe = otherColour(colour);
  const worths: number[] = [];
  for (const cell of candidates) {
    if (winningRows(cells, cell, colour).length) return cell;
    const blocksFive = winningRows(cells, cell, foe).length;
    worths.push(
      blocksFive ? Infinity : ATTACK * worthOf(cells, cell, colour) + 10 * worthOf(cells, cell, foe),
    );
    if (worths.length % CELLS_PER_YIELD === 0) yield;
  }
  const best = Math.max(...worths);
  return pick(
    random,
    candidates.filter((_, index) => worths[index] === best),
  );
}
