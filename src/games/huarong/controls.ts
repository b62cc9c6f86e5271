import type { Controls, Grid, Play } from '../../runtime/controls.js';
import { cellAt } from '../shared/cells.js';
import { isDirection, neighbour, OPPOSITE, type Direction } from '../../core/grid.js';
import { MOVEMENT_KEYS } from '../../runtime/keyboard.js';
import { GAP, lineTo, type HuarongAction, type HuarongState } from './engine.js';
import { shapeOf } from './view.js';

export interface HuarongUi {
  /** The cell that a pointer went down on, until it lifts. */
  grabbed?: number;
  /** The pointer has swiped, so that lifting it is not also a tap. */
  hasSwiped?: boolean;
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
  select: (cell, { ui, act }) => ui.hasSwiped || act(['push', cell]),
};

export const controls: Controls<HuarongState, HuarongAction, HuarongUi> = {
  keys: { ...MOVEMENT_KEYS, select: ['Enter', 'Space'] },
  press(command, play) {
    const hinted = play.ui.hint?.cell;
    if (isDirection(command)) slide(command, play);
    else if (command === 'select' && hinted !== undefined) play.act(['push', hinted]);
  },
  pointer(pointer, { ui, state }) {
    if (pointer.phase === 'move') return;
    ui.grabbed = pointer.phase === 'down' ? cellAt(shapeOf(state), pointer) : undefined;
    ui.hasSwiped = false;
  },
  swipe(direction, play) {
    const { ui } = play;
    if (ui.grabbed === undefined) return;
    slide(direction, play, ui.hasSwiped ? -1 : ui.grabbed);
    ui.hasSwiped = true;
  },
};
