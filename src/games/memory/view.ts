import type { GridShape } from '../../runtime/controls.js';
import type { Size, View } from '../../runtime/view.js';
import { centreOf } from '../../runtime/grid-shape.js';
import { stampScaled } from '../shared/sprite.js';
import { clamp } from '../shared/numbers.js';
import { box, mix } from '../shared/paint.js';
import { progress } from '../shared/tween.js';
import { paintBack, paintFace, paintSymbol } from './art.js';
import { isFaceUp, isFound, type MemoryEffect, type MemoryState } from './engine.js';

const CELL = 84;
const MARGIN = 8;
const FLIP_MS = 220;
/** How long two cards that differ stay on show, unless another is turned first. */
const MISS_MS = 1100;
const CLEAR_MS = 450;

export function shapeOf({ cards }: MemoryState, { width, height }: Size): GridShape {
  const columns = (width - 2 * MARGIN) / CELL;
  const rows = cards.length / columns;
  return {
    columns,
    rows,
    x: MARGIN,
    y: MARGIN,
    cellWidth: CELL,
    cellHeight: CELL,
    transposed: width > height,
  };
}

export const view: View<MemoryState, MemoryEffect> = {
  size({ cards, columns }, room) {
    const [short, long] = [columns, cards.length / columns].map((count) => count * CELL + 2 * MARGIN);
    return room.width > room.height ? { width: long, height: short } : { width: short, height: long };
  },
  createScene() {
    /** How far each card has turned, from 0 (face down) to 1. */
    const turns: number[] = [];
    const foundAt: number[] = [];
    let missed: number[] = [];
    let missedAt = 0;
    let drawnAt = 0;
    return {
      effect({ type, cells }, frame) {
        missed = type === 'miss' ? cells : [];
        missedAt = frame.now;
        for (const cell of type === 'match' ? cells : []) {
          const { x, y } = centreOf(shapeOf(frame.state, frame), cell);
          foundAt[cell] = frame.now;
          frame.sparks.burst(x, y, frame.theme.yellow, 14);
        }
      },
      draw(frame) {
        const { context, state, theme, stamp, now, ui, width, height } = frame;
        const grid = shapeOf(state, frame);
        const step = frame.calm ? 1 : (now - drawnAt) / FLIP_MS;
        if (now > missedAt + MISS_MS) missed = [];
        let isMoving = missed.length > 0;
        drawnAt = now;
        stamp('table', 0, 0, width, height, (ink) =>
          box(ink, 0, 0, width, height, 0, mix(theme.board, theme.accent, 0.14)),
        );
        state.cards.forEach((symbol, cell) => {
          const place = centreOf(grid, cell);
          const goal = isFaceUp(state, cell) || missed.includes(cell) ? 1 : 0;
          const last = turns[cell] ?? goal;
          const turn = (turns[cell] = clamp(goal, last - step, last + step));
          const cleared = isFound(state, cell)
            ? progress(frame, (foundAt[cell] ?? -Infinity) + FLIP_MS, CLEAR_MS)
            : 0;
          isMoving ||= turn !== goal || (isFound(state, cell) && cleared < 1);
          // A found card swells and is gone; its symbol stays behind, faint until the round is won.
          if (cleared) {
            context.globalAlpha = state.outcome ? 1 : 0.4;
            stampScaled(frame, `symbol${symbol}`, place, CELL, (ink) => paintSymbol(ink, theme, symbol));
          }
          const showsFace = turn > 0.5;
          const lift = 0.5 * turn * (1 - turn) + 0.2 * cleared + (cell === ui.hover && !turn ? 0.04 : 0);
          context.globalAlpha = 1 - cleared * cleared;
          stampScaled(
            frame,
            showsFace ? `face${symbol}` : 'back',
            place,
            CELL,
            (ink) => (showsFace ? paintFace(ink, theme, symbol) : paintBack(ink, theme)),
            1 + lift,
            Math.abs(Math.cos(turn * Math.PI)),
          );
        });
        return isMoving;
      },
    };
  },
};
