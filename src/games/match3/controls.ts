import type { Controls, Grid } from '../../runtime/controls.js';
import type { Ui } from '../../runtime/game.js';
import type { Translate } from '../../runtime/language.js';
import { cellUnder } from '../../runtime/grid-shape.js';
import { shapeOf } from './art.js';
import { groupAt, pointsFor, type Match3Action, type Match3State } from './engine.js';

/** A finger that stays down this long has only looked. */
const LONG_PRESS_MS = 380;

export interface Match3Ui {
  /** The cell under a pressed pointer. It stays when a finger lifts without clearing. */
  pressed: number;
  /** When the finger that is down landed. */
  touchedAt?: number;
}

/** The cell whose group is previewed. */
export const aimOf = (ui: Ui & Match3Ui): number =>
  ui.byKeys ? ui.cursor : ui.hover < 0 ? (ui.hint?.cell ?? ui.pressed) : ui.hover;

export function describeCell({ board }: Match3State, cell: number, t: Translate): string {
  const count = groupAt(board, cell).length;
  const values = { gem: t(`gem.${board.cells[cell]}`), count, points: pointsFor(count) };
  return t(count > 1 ? 'group' : count ? 'single' : 'empty', values);
}

export const grid: Grid<Match3State, Match3Action, Match3Ui> = {
  shape: ({ board }) => shapeOf(board),
  label: describeCell,
  select(cell, { ui, act }) {
    const wasLongPress = performance.now() - (ui.touchedAt ?? Infinity) >= LONG_PRESS_MS;
    ui.pressed = !wasLongPress && act(['clear', cell]) ? -1 : cell;
  },
};

export const controls: Controls<Match3State, Match3Action, Match3Ui> = {
  // A pause swallows the lift of a finger.
  reset: ({ ui }) => (ui.touchedAt = undefined),
  pointer(pointer, play) {
    const { ui, state } = play;
    const cell = cellUnder(shapeOf(state.board), pointer);
    if (pointer.phase !== 'move')
      ui.touchedAt = pointer.touch && pointer.phase === 'down' ? performance.now() : undefined;
    if (pointer.phase === 'down' || (pointer.phase === 'move' && pointer.pressed)) {
      ui.pressed = cell;
      ui.hint = null;
    } else if (!pointer.touch) {
      // The grid answers a click; this is a mouse let go after a drag.
      if (pointer.phase === 'up' && ui.pressed >= 0) play.act(['clear', cell]);
      ui.pressed = -1;
    }
  },
};
