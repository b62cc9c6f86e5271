import type { Controls, Grid } from '../../runtime/controls.js';
import { FLAGGED, type MinesweeperAction, type MinesweeperState } from './engine.js';
import { shapeOf } from './view.js';

export interface MinesweeperUi {
  /** Swaps what a tap and a long press do on a covered cell. */
  flagMode: boolean;
}

/** The text key for what a cell shows, or its number. */
export function describe({ cells, mines, outcome, start }: MinesweeperState, cell: number): string {
  if (cells[cell] >= 0) return `${cells[cell] || 'blank'}`;
  const isMine = mines.includes(cell);
  if (cells[cell] === FLAGGED) return outcome && !isMine ? 'wrongFlag' : 'flagged';
  return outcome && isMine ? 'mine' : cell === start ? 'startCell' : 'covered';
}

export const grid: Grid<MinesweeperState, MinesweeperAction, MinesweeperUi> = {
  shape: shapeOf,
  label: (state, cell, t) => t(describe(state, cell)),

  select(cell, { state, ui, act }) {
    if (state.cells[cell] > 0) act(['chord', cell]);
    else act([ui.flagMode && state.mines.length ? 'flag' : 'reveal', cell]);
  },

  mark(cell, { ui, act }) {
    act([ui.flagMode ? 'reveal' : 'flag', cell]);
  },

  chord: (cell, { act }) => act(['chord', cell]),
  // A flag can be taken back.
  isHarmless: (way, { ui }) => way === 'mark' && !ui.flagMode,
};

export const controls: Controls<MinesweeperState, MinesweeperAction, MinesweeperUi> = {
  pad: {
    buttons: [{ command: 'flagMode', text: 'flag', icon: 'M7 21V4l12 5-12 5', isOn: (_, ui) => ui.flagMode }],
  },
  press(command, { ui }) {
    if (command === 'flagMode') ui.flagMode = !ui.flagMode;
  },
};
