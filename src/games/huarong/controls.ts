import type { Controls, Grid, Play } from '../../runtime/controls.js';
import { cellUnder } from '../../runtime/grid-shape.js';
import { isDirection, neighbour, OPPOSITE, type Direction } from '../../core/grid.js';
import { MOVEMENT_KEYS } from '../../runtime/keyboard.js';
import { GAP, lineTo, type HuarongAction, type HuarongState } from './engine.js';
import { shapeOf } from './view.js';

export interface HuarongUi {
  /** The cell that a pointer last went down on. */
  grabbed?: number;
}

/** Slides the next tile into the gap, or the whole line from `grabbed` if that lies behind it. */
function slide(direction: Direction, { state, act }: Play<HuarongState, HuarongAction>, grabbed = -1): void {
  const next = neighbour(state.tiles.indexOf(GAP), OPPOSITE[direction], state.side, state.side);
  act(['push', lineTo(state, grabbed).includes(next) ? grabbed : next]);
}

export const grid: Grid<HuarongState, HuarongAction, HuarongUi> = {
  shape: shapeOf,
  ownArrows: true,
  label: ({ tiles }, cell, t) =>
    t(tiles[cell] === cell + 1 ? 'inPlace' : `${tiles[cell] || 'empty'}`, { tile: tiles[cell] }),
  select: (cell, { act }) => act(['push', cell]),
};

export const controls: Controls<HuarongState, HuarongAction, HuarongUi> = {
  keys: { ...MOVEMENT_KEYS, select: ['Enter', 'Space'] },
  press(command, play) {
    const hinted = play.ui.hint?.cell;
    if (isDirection(command)) slide(command, play);
    else if (command === 'select' && hinted !== undefined) play.act(['push', hinted]);
  },
  pointer(pointer, { ui, state }) {
    if (pointer.phase === 'down') ui.grabbed = cellUnder(shapeOf(state), pointer);
  },
  swipe: (direction, play) => slide(direction, play, play.ui.grabbed),
};
