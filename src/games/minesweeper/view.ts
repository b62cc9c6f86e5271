import type { GridShape } from '../../runtime/controls.js';
import type { Frame, Size, View } from '../../runtime/view.js';
import { box } from '../shared/paint.js';
import { easeOut, overshoot, progress } from '../shared/tween.js';
import { ART_SIZE, cross, flag, flower, glow, ground, mine, star, turf, type Art } from './art.js';
import { COVERED, EXPLODED, FLAGGED, type MinesweeperEffect, type MinesweeperState } from './engine.js';
import { surroundings } from './field.js';
import type { MinesweeperHint } from './hint.js';

/** Logical units. */
const SHORT_SIDE = 360;
const MARGIN = 8;
const POP_MS = 220;
/** The time that a ripple takes to cross one short side of the board. */
const OPEN_RIPPLE_MS = 300;
const END_RIPPLE_MS = 450;

/** Numbers the pictures for their stamps' keys. */
const artIds = new Map<Art, number>();

type MineFrame = Frame<MinesweeperState>;

/** A wide board stands on end in an upright picture. */
export function shapeOf({ width, height }: MinesweeperState, size: Size): GridShape {
  const transposed = size.height > size.width;
  const [columns, rows] = transposed ? [height, width] : [width, height];
  const side = SHORT_SIDE / height;
  return { columns, rows, x: MARGIN, y: MARGIN, cellWidth: side, cellHeight: side, transposed };
}

function centreOf({ state, width, height }: MineFrame, cell: number): [x: number, y: number] {
  const along = (index: number) => MARGIN + ((index + 0.5) * SHORT_SIDE) / state.height;
  const column = along(cell % state.width);
  const row = along(Math.floor(cell / state.width));
  return height > width ? [row, column] : [column, row];
}

function put(frame: MineFrame, art: Art, cell: number, variant = 0, scale = 1) {
  if (scale <= 0) return;
  const { context, theme, state } = frame;
  const side = SHORT_SIDE / state.height;
  let [x, y] = centreOf(frame, cell);
  if (scale !== 1) {
    context.save();
    context.transform(scale, 0, 0, scale, x, y);
    x = y = 0;
  }
  if (!artIds.has(art)) artIds.set(art, artIds.size);
  frame.stamp(`${artIds.get(art)} ${variant} ${side}`, x - side / 2, y - side / 2, side, side, (picture) => {
    picture.scale(side / ART_SIZE, side / ART_SIZE);
    art(picture, theme, variant);
  });
  if (scale !== 1) context.restore();
}

/** Shows what lay under a covered cell: on a win flags turn into flowers, and on a loss the mines come up. */
function drawEnding(frame: MineFrame, cell: number, amount: number) {
  const { cells, mines, outcome } = frame.state;
  const scale = amount && overshoot(amount);
  if (outcome === 'won') {
    put(frame, flag, cell, 0, 1 - amount);
    put(frame, flower, cell, cell % 3, scale);
  } else if (cells[cell] === FLAGGED) {
    put(frame, flag, cell);
    if (!mines.includes(cell)) put(frame, cross, cell);
  } else if (mines.includes(cell)) put(frame, mine, cell, +(cells[cell] === EXPLODED), scale);
}

/** `amount` is how far the cell is through its latest change. */
function drawCell(frame: MineFrame, cell: number, amount: number) {
  const { cells, outcome, width } = frame.state;
  const shown = cells[cell];
  const hasTuft = (cell * cell) % 11 === 3;
  const lawn = (((cell % width) + Math.floor(cell / width)) % 2) + (hasTuft ? 2 : 0);
  if (shown >= 0) {
    put(frame, ground, cell, shown);
    return put(frame, turf, cell, lawn, 1 - easeOut(amount));
  }
  put(frame, turf, cell, lawn);
  if (outcome) drawEnding(frame, cell, amount);
  else if (shown === FLAGGED) put(frame, flag, cell, 0, overshoot(amount));
}

/** Lights the covered cell under the mouse, or those that a click on the number there would bear on. */
function drawAids(frame: MineFrame) {
  const { state, ui } = frame;
  const { cells } = state;
  const aimed = ui.byKeys ? ui.cursor : ui.hover;
  for (const cell of cells[aimed] > 0 ? surroundings(state)[aimed] : [aimed]) {
    if (cells[cell] === COVERED) put(frame, glow, cell);
  }
  if (state.start !== null && !state.mines.length) put(frame, star, state.start);
  const hint: Partial<MinesweeperHint> | null = ui.hint;
  for (const cell of hint?.mines ?? []) put(frame, mine, cell, 0, 0.8);
}

export const view: View<MinesweeperState, MinesweeperEffect> = {
  size(state, room) {
    const long = (SHORT_SIDE * state.width) / state.height + 2 * MARGIN;
    const short = SHORT_SIDE + 2 * MARGIN;
    return room.height > room.width ? { width: short, height: long } : { width: long, height: short };
  },

  createScene() {
    const changedAt = new Map<number, number>();

    function ripple(frame: MineFrame, from: number, cells: number[], crossingMs: number) {
      const [fromX, fromY] = centreOf(frame, from);
      for (const cell of cells) {
        const [x, y] = centreOf(frame, cell);
        changedAt.set(cell, frame.now + (Math.hypot(x - fromX, y - fromY) / SHORT_SIDE) * crossingMs);
      }
    }

    return {
      effect(effect, frame) {
        const { state, sparks, theme } = frame;
        const { type, cell } = effect;
        const centre = centreOf(frame, cell);
        if (type === 'open') {
          ripple(frame, cell, effect.opened, OPEN_RIPPLE_MS);
          sparks.burst(...centre, theme.green, 6);
        } else if (state.outcome) {
          ripple(frame, cell, state.mines, END_RIPPLE_MS);
          sparks.burst(...centre, theme.orange, 30);
          if (type === 'explode') sparks.shake(7);
        } else changedAt.set(cell, frame.now);
      },

      draw(frame) {
        const { state, width, height, theme } = frame;
        box(frame.context, 0, 0, width, height, 0, theme.board);
        for (let cell = 0; cell < state.cells.length; cell++) {
          const amount = progress(frame, changedAt.get(cell) ?? -Infinity, POP_MS);
          if (amount === 1) changedAt.delete(cell);
          drawCell(frame, cell, amount);
        }
        if (!state.outcome) drawAids(frame);
        return changedAt.size > 0;
      },
    };
  },
};
