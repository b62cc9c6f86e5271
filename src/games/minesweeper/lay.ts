import { pick, shuffle, type Random } from '../../core/random.js';
import { range } from '../shared/numbers.js';
import { surroundings, type Field } from './field.js';
import { Solver } from './solver.js';

/** Each sweep solves the board once. The limit bounds the work of a first click, far above what boards need. */
const MAX_SWEEPS = 60;

/** Solves the board, moving a mine out of the way wherever a guess would be needed. True if none had to move. */
function sweep(field: Field, mines: number[], first: number, allowed: number[], random: Random): boolean {
  const around = surroundings(field);
  const solver = new Solver(field, mines);
  const { isOpen, isUnknown } = solver;
  const touchesOpen = (cell: number) => around[cell].some((other) => isOpen[other]);
  let safeLeft = around.length - mines.length - 1;
  solver.settle(first, false);

  for (let moved = 0; moved < mines.length; moved++) {
    for (let deduction; (deduction = solver.deduce()); safeLeft -= deduction.safe.length) {
      deduction.safe.forEach((cell) => solver.settle(cell, false));
      deduction.mines.forEach((cell) => solver.settle(cell, true));
    }
    if (!safeLeft) return !moved;

    const inDoubt = mines.filter((mine) => isUnknown[mine] && touchesOpen(mine));
    // With no mine in doubt, the safe cells that are left lie behind a wall of proven ones.
    const obstacles = inDoubt.length
      ? inDoubt
      : mines.filter((mine) => !isUnknown[mine] && around[mine].some((other) => isUnknown[other]));
    const taken = new Set(mines);
    const free = allowed.filter((cell) => !taken.has(cell));
    const unseen = inDoubt.length ? free.filter((cell) => isUnknown[cell] && !touchesOpen(cell)) : [];
    const from = pick(random, obstacles);
    const to = pick(random, unseen.length ? unseen : free);
    mines[mines.indexOf(from)] = to;
    // A mine put among open cells spoils what is known. One put out of sight lets this sweep go on repairing.
    if (!unseen.length) break;
    solver.countMine(from, -1);
    solver.countMine(to, 1);
  }
  return false;
}

/** Mines that keep clear of `first` and its neighbours, and leave a board that can be cleared from there by logic. */
export function layFairMines(field: Field, first: number, random: Random, maxSweeps = MAX_SWEEPS): number[] {
  const around = surroundings(field);
  const allowed = range(around.length).filter((cell) => cell !== first && !around[first].includes(cell));
  const mines = shuffle(random, [...allowed]).slice(0, field.mineCount);
  for (let sweeps = 0; sweeps < maxSweeps; sweeps++) {
    if (sweep(field, mines, first, allowed, random)) return mines.sort((one, other) => one - other);
  }
  // A solid block at the far end is dull, but always fair.
  return first < around.length / 2 ? allowed.slice(-field.mineCount) : allowed.slice(0, field.mineCount);
}
