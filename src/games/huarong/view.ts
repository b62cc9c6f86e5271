import { nextFloat, seedRandom } from '../../core/random.js';
import type { GridShape } from '../../runtime/controls.js';
import type { Theme, View } from '../../runtime/view.js';
import { centreOf } from '../../runtime/grid-shape.js';
import { stampScaled } from '../shared/sprite.js';
import { lerp } from '../shared/numbers.js';
import { box, disc, gradient, mix, shape, tile, write } from '../shared/paint.js';
import { easeOut, progress } from '../shared/tween.js';
import { GAP, lineTo, type HuarongEffect, type HuarongState } from './engine.js';

type Context = CanvasRenderingContext2D;

const BOARD = 400;
const RIM = 20;
const SLIDE_MS = 130;
const CHEER_MS = 320;
const CHEER_STAGGER_MS = 35;
/** How far the tiles under the mouse lean towards the gap, as a share of a cell. */
const LEAN = 0.04;
const INK = '#3d2614';

export function shapeOf({ side }: HuarongState): GridShape {
  const cell = (BOARD - 2 * RIM) / side;
  return { columns: side, rows: side, x: RIM, y: RIM, cellWidth: cell, cellHeight: cell };
}

/** Wavy lines of wood grain over a square from the origin. */
export function paintGrain(context: Context, seed: string, size: number, colour: string): void {
  const random = seedRandom(seed);
  for (let y = 0; y < size; y += nextFloat(random, 4, 13)) {
    const bend = nextFloat(random, -5, 5);
    shape(
      context,
      `M0 ${y}q${size / 4} ${bend} ${size / 2} 0t${size / 2} 0`,
      colour,
      nextFloat(random, 0.5, 1.8),
    );
  }
}

export const woodOf = ({ orange, dark }: Theme): string => mix(orange, '#3a1c10', dark ? 0.72 : 0.45);

function paintTray(context: Context, theme: Theme): void {
  const wood = woodOf(theme);
  const inside = BOARD - 2 * RIM + 6;
  box(context, 0, 0, BOARD, BOARD, 0, gradient(context, 0, BOARD, mix(wood, '#fff', 0.1), wood));
  box(context, RIM - 3, RIM - 1.5, inside, inside, 14, '#fff3');
  box(context, RIM - 3, RIM - 3, inside, inside, 14, mix(wood, '#000', 0.55));
  paintGrain(context, 'tray', BOARD, '#00000018');
  for (const x of [11, BOARD - 11]) {
    for (const y of [11, BOARD - 11])
      disc(context, x, y, 3.5, gradient(context, y - 4, y + 9, theme.yellow, wood));
  }
}

/** A tile in place is green, and has a tick for those who cannot see that. */
function paintTile(context: Context, theme: Theme, number: number, isInPlace: boolean): void {
  const ink = isInPlace ? '#0c3a22' : INK;
  tile(
    context,
    -47.5,
    -47.5,
    95,
    95,
    12,
    isInPlace ? theme.green : mix(theme.orange, theme.dark ? '#d8caa6' : '#fbf0cf', 0.76),
  );
  write(context, number, 0, -1.5, 42, '#fff8', 800);
  write(context, number, 0, -3, 42, ink, 800);
  if (isInPlace) shape(context, 'M24-33l4 4 8-9', ink, 3.5);
  context.globalCompositeOperation = 'source-atop';
  context.translate(-50, -50);
  paintGrain(context, `${number}`, 100, '#6b3a1012');
}

export const view: View<HuarongState, HuarongEffect> = {
  size: () => ({ width: BOARD, height: BOARD }),
  createScene() {
    let push: HuarongEffect | undefined;
    let pushedAt = -Infinity;
    return {
      effect(effect, { now, state, sparks, theme }) {
        push = effect;
        pushedAt = now;
        state.tiles.forEach((number, cell) => {
          const { x, y } = centreOf(shapeOf(state), cell);
          if (state.outcome) sparks.burst(x, y, theme.yellow, 8);
          else if (number === cell + 1 && effect.cells.includes(cell)) sparks.burst(x, y, theme.green, 6);
        });
      },
      draw(frame) {
        const { state, theme, stamp, ui } = frame;
        const { tiles, outcome } = state;
        const grid = shapeOf(state);
        const slid = easeOut(progress(frame, pushedAt, SLIDE_MS));
        const leaning = outcome || ui.byKeys ? [] : [...lineTo(state, ui.hover), ui.hover];
        let isMoving = slid < 1;
        stamp('tray', 0, 0, BOARD, BOARD, (ink) => paintTray(ink, theme));
        tiles.forEach((number, cell) => {
          if (number === GAP) return;
          const isSliding = slid < 1 && push!.cells.includes(cell);
          const here = centreOf(grid, cell);
          const there = centreOf(
            grid,
            isSliding ? cell + push!.step : (leaning[leaning.indexOf(cell) - 1] ?? cell),
          );
          const away = isSliding ? 1 - slid : LEAN;
          const cheer = outcome
            ? progress(frame, pushedAt + SLIDE_MS + cell * CHEER_STAGGER_MS, CHEER_MS)
            : 1;
          const isInPlace = number === cell + 1;
          isMoving ||= cheer < 1;
          stampScaled(
            frame,
            `${number} ${isInPlace}`,
            { x: lerp(here.x, there.x, away), y: lerp(here.y, there.y, away) },
            grid.cellWidth,
            (ink) => paintTile(ink, theme, number, isInPlace),
            1 - 0.6 * cheer * (1 - cheer),
          );
        });
        return isMoving;
      },
    };
  },
};
