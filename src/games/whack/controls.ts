import type { Controls, Grid, GridShape } from '../../runtime/controls.js';
import { cellUnder } from '../../runtime/grid-shape.js';
import type { Size } from '../../runtime/view.js';
import { SIDE, type WhackAction, type WhackState } from './engine.js';

export interface WhackUi {
  /** A pointer is down, and has had its blow already. */
  pointing: boolean;
}

/** The key of each hole. On most keyboards the last four rows are one slanting block, clear of P and R. */
export const HOLE_KEYS = [...'12345', ...'67890', ...'TYUIO', ...'FGHJK', ...'CVBNM'];

/** The strip above the field, for the fence and the clock. */
export const HEADER = 62;
const MARGIN = 8;

export const fieldOf = ({ width, height }: Size): GridShape => ({
  columns: SIDE,
  rows: SIDE,
  x: MARGIN,
  y: HEADER,
  cellWidth: (width - 2 * MARGIN) / SIDE,
  cellHeight: (height - HEADER - MARGIN) / SIDE,
});

const COMMANDS = HOLE_KEYS.map((_, hole) => `hole${hole}`);

export const controls: Controls<WhackState, WhackAction, WhackUi> = {
  keys: Object.fromEntries(COMMANDS.map((command, hole) => [command, [HOLE_KEYS[hole].toLowerCase()]])),
  press(command, play) {
    if (COMMANDS.includes(command)) play.act(['whack', COMMANDS.indexOf(command)]);
  },
  // The grid selects on release and follows one pointer, which is too late and too few here.
  pointer({ phase, pressed, x, y }, play) {
    play.ui.pointing = phase === 'down' || (phase === 'move' && pressed);
    // The rules refuse -1, which is off the field.
    if (phase === 'down') play.act(['whack', cellUnder(fieldOf(play.size), { x, y })]);
  },
  reset: ({ ui }) => (ui.pointing = false),
};

export const grid: Grid<WhackState, WhackAction, WhackUi> = {
  shape: (_, size) => fieldOf(size),
  label: (_, hole, t) => t('hole', { key: HOLE_KEYS[hole] }),
  select(hole, { ui, act }) {
    if (ui.byKeys || !ui.pointing) act(['whack', hole]);
  },
};
