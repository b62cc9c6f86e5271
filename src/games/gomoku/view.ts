import type { Frame, View } from '../../runtime/view.js';
import { lerp } from '../shared/numbers.js';
import { disc, shape } from '../shared/paint.js';
import { aimedCell, drawStone, EMPTY } from '../shared/stones.js';
import { easeOut, progress } from '../shared/tween.js';
import { centreX, centreY, HEIGHT, paintBoard, PITCH, WIDTH } from './art.js';
import type { GomokuEffect, GomokuState } from './engine.js';

const STONE = 28;
const DROP_MS = 140;
const RIPPLE_MS = 420;
const WIN_MS = 700;

type GomokuFrame = Frame<GomokuState>;

/** A band under a winning row, drawn from one end as far as `reach`. */
function drawBand({ context, theme }: GomokuFrame, row: number[], reach: number): void {
  const [from, to] = [row[0], row[row.length - 1]];
  const path = `M${centreX(from)} ${centreY(from)}L${lerp(centreX(from), centreX(to), reach)} ${lerp(centreY(from), centreY(to), reach)}`;
  shape(context, path, '#fff', PITCH + 9);
  shape(context, path, theme.red, PITCH + 5);
}

export const view: View<GomokuState, GomokuEffect> = {
  size: () => ({ width: WIDTH, height: HEIGHT }),
  createScene() {
    let placedAt = -Infinity;
    return {
      effect(_, { now, state, sparks, theme }) {
        placedAt = now;
        if (state.outcome === 'lost') return;
        for (const cell of state.rows.flat()) sparks.burst(centreX(cell), centreY(cell), theme.yellow, 8);
      },
      draw(frame) {
        const { context, state, stamp, theme } = frame;
        const { cells, last, rows } = state;
        const rippled = progress(frame, placedAt, RIPPLE_MS);
        const won = rows.length ? progress(frame, placedAt, WIN_MS) : 1;
        const drawAt = (cell: number, scale = 1) =>
          drawStone(frame, cells[cell] || state.turn, centreX(cell), centreY(cell), STONE, scale);

        stamp('board', 0, 0, WIDTH, HEIGHT, (ink) => paintBoard(ink, theme));
        if (rippled < 1) {
          context.globalAlpha = 0.7 * (1 - rippled);
          disc(context, centreX(last), centreY(last), PITCH * (0.4 + 0.7 * easeOut(rippled)), '#fff');
          context.globalAlpha = 1;
        }
        for (const row of rows) drawBand(frame, row, easeOut(won));
        const winners = rows.flat();
        cells.forEach((stone, cell) => stone && cell !== last && !winners.includes(cell) && drawAt(cell));
        for (const cell of winners) drawAt(cell, 1 + 0.8 * won * (1 - won));
        if (last >= 0) {
          drawAt(last, lerp(1.5, 1, easeOut(progress(frame, placedAt, DROP_MS))));
          stamp('last', centreX(last) - 4, centreY(last) - 4, 8, 8, (ink) => disc(ink, 4, 4, 3.6, theme.red));
        }

        const aimed = aimedCell(frame);
        context.globalAlpha = 0.55;
        if (cells[aimed] === EMPTY) drawAt(aimed);
        return rippled < 1 || won < 1;
      },
    };
  },
};
