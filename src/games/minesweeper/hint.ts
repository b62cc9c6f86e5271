import type { Hint } from '../../runtime/game.js';
import { FLAGGED, type MinesweeperState } from './engine.js';
import { surroundings } from './field.js';
import { Solver } from './solver.js';

export interface MinesweeperHint extends Hint {
  cell: number;
  /** The proven mines that the reason rests on. */
  mines?: number[];
}

/** A safe cell and the reason, worked out from the open numbers alone: a flag may be wrong. */
export function findHint(state: MinesweeperState): MinesweeperHint | undefined {
  const { cells, width, height, start } = state;
  if (!state.mines.length) {
    const centre = Math.floor(height / 2) * width + Math.floor(width / 2);
    return { text: 'hint.first', cell: start ?? centre };
  }

  const solver = new Solver(state, state.mines);
  cells.forEach((shown, cell) => shown >= 0 && solver.settle(cell, false));
  const proven: number[] = [];
  for (let deduction; (deduction = solver.deduce());) {
    const { clues, safe, mines } = deduction;
    mines.forEach((mine) => solver.settle(mine, true));
    proven.push(...mines);
    if (!safe.length) continue;

    const cell = safe.find((candidate) => cells[candidate] !== FLAGGED) ?? safe[0];
    const reason = clues.length > 1 ? 'pair' : 'single';
    return {
      text: `hint.${reason}${cells[cell] === FLAGGED ? 'Flagged' : ''}`,
      values: { first: cells[clues[0]], second: cells[clues[1] ?? clues[0]] },
      cell,
      because: clues,
      mines: proven.filter((mine) => clues.some((clue) => surroundings(state)[clue].includes(mine))),
    };
  }
}
