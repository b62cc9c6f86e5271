import type { GridShape } from '../../runtime/controls.js';
import { formatNumber } from '../../runtime/formats.js';
import type { Frame, Theme, View } from '../../runtime/view.js';
import { lerp, range } from '../shared/numbers.js';
import { box, mix, tile, write } from '../shared/paint.js';
import { easeOut, overshoot, progress } from '../shared/tween.js';
import { type Game2048Effect, type Game2048State } from './engine.js';

const PITCH = 96;
const TILE = 86;
const MARGIN = 6;
const SLIDE_MS = 110;
const POP_MS = 170;
const BURST_FROM = 64;

export const shapeOf = (side: number): GridShape => ({
  columns: side,
  rows: side,
  x: MARGIN,
  y: MARGIN,
  cellWidth: PITCH,
  cellHeight: PITCH,
});

function colourOf(value: number, { orange, red, pink, purple, blue, teal, green, yellow }: Theme): string {
  const ladder = [
    mix(yellow, '#fff', 0.78),
    mix(yellow, '#fff', 0.5),
    mix(orange, yellow, 0.4),
    orange,
    red,
    pink,
    purple,
    blue,
    teal,
    green,
    yellow,
  ];
  return ladder[Math.log2(value) - 1] ?? '#39406b';
}

function drawTile(
  { context, stamp, theme }: Frame<Game2048State>,
  value: number,
  x: number,
  y: number,
  size = 1,
): void {
  context.save();
  if (size !== 1) context.transform(size, 0, 0, size, x * (1 - size), y * (1 - size));
  stamp(`${value}`, x - TILE / 2, y - TILE / 2, TILE, TILE, (ink) => {
    tile(ink, 0, 0, TILE, TILE, 13, colourOf(value, theme));
    const fontSize = Math.min(42, 112 / `${value}`.length);
    write(ink, value, TILE / 2, TILE / 2 - 3, fontSize, value > 2048 ? theme.yellow : '#232036', 800);
  });
  context.restore();
}

export function viewOf(side: number): View<Game2048State, Game2048Effect> {
  const extent = side * PITCH + 2 * MARGIN;
  const centreX = (cell: number) => MARGIN + ((cell % side) + 0.5) * PITCH;
  const centreY = (cell: number) => MARGIN + (Math.floor(cell / side) + 0.5) * PITCH;
  return {
    size: () => ({ width: extent, height: extent }),
    createScene() {
      let move: Game2048Effect | undefined;
      let movedAt = -Infinity;
      return {
        effect(effect, { now, state, sparks, theme, t }) {
          move = effect;
          movedAt = now;
          for (const cell of effect.merged) {
            const value = state.tiles[cell];
            if (value < BURST_FROM) continue;
            sparks.burst(centreX(cell), centreY(cell), colourOf(value, theme), 2 * Math.log2(value));
            sparks.float(`+${formatNumber(t, value)}`, centreX(cell), centreY(cell) - 28);
          }
        },
        draw(frame) {
          const { state, theme, stamp } = frame;
          stamp('board', 0, 0, extent, extent, (ink) => {
            box(ink, 0, 0, extent, extent, 0, theme.board);
            for (const cell of range(side * side)) {
              box(
                ink,
                centreX(cell) - TILE / 2,
                centreY(cell) - TILE / 2,
                TILE,
                TILE,
                13,
                mix(theme.board, theme.muted, 0.14),
              );
            }
          });
          const slid = easeOut(progress(frame, movedAt, SLIDE_MS));
          const popped = progress(frame, movedAt + SLIDE_MS, POP_MS);
          if (move && slid < 1) {
            for (const { from, to, value } of move.slides) {
              drawTile(
                frame,
                value,
                lerp(centreX(from), centreX(to), slid),
                lerp(centreY(from), centreY(to), slid),
              );
            }
            return true;
          }
          state.tiles.forEach((value, cell) => {
            const swell = move?.merged.includes(cell) ? 1 + 0.64 * popped * (1 - popped) : 1;
            if (value)
              drawTile(
                frame,
                value,
                centreX(cell),
                centreY(cell),
                move?.spawned.includes(cell) ? overshoot(popped) : swell,
              );
          });
          return popped < 1;
        },
      };
    },
  };
}
