import { formatNumber } from '../../runtime/formats.js';
import type { Frame, View } from '../../runtime/view.js';
import { centreOf } from '../../runtime/grid-shape.js';
import { stampScaled } from '../shared/sprite.js';
import { lerp } from '../shared/numbers.js';
import { box, write } from '../shared/paint.js';
import { easeOut, progress } from '../shared/tween.js';
import { BAR, colourOf, heightOf, paintGem, paintTray, shapeOf, WIDTH } from './art.js';
import { aimOf, type Match3Ui } from './controls.js';
import { groupAt, pointsFor, targetOf, type Match3Effect, type Match3State } from './engine.js';

const POP_MS = 160;
/** The time to fall one row. From rest, four rows take twice as long. */
const FALL_MS = 130;
const COLUMN_STAGGER_MS = 25;
const SETTLED_MS = 950;

type Match3Frame = Frame<Match3State, Match3Ui>;

/** The points so far, and paler, what the previewed group would add. */
function drawBar({ context, state, theme, t }: Match3Frame, points: number, gain: number): void {
  const target = targetOf(state.level);
  for (const [value, opacity] of [
    [points + gain, 0.3],
    [points, 0.6],
  ]) {
    const width = BAR.height + (BAR.width - BAR.height) * Math.min(1, value / target);
    context.globalAlpha = opacity;
    if (value) box(context, BAR.x, BAR.y, width, BAR.height, 12, theme.accent);
  }
  context.globalAlpha = 1;
  write(
    context,
    `${formatNumber(t, state.points)}${gain ? ` + ${formatNumber(t, gain)}` : ''} / ${formatNumber(t, target)}`,
    WIDTH / 2,
    BAR.y + 12,
    14,
    theme.text,
  );
}

/** How many rows the gem that is now in a cell has come down. A new board falls in from above. */
function rowsFallen({ type, group, before: { columns } }: Match3Effect, cell: number, rows: number): number {
  if (type === 'level') return rows;
  const gaps = group.filter((gap) => (gap - cell) % columns === 0).sort((a, b) => b - a);
  return gaps.reduce((fallen, gap) => (gap >= cell - fallen * columns ? fallen + 1 : fallen), 0);
}

export const view: View<Match3State, Match3Effect, Match3Ui> = {
  size: ({ board }) => ({ width: WIDTH, height: heightOf(board) }),
  createScene() {
    let move: Match3Effect | undefined;
    let movedAt = -Infinity;
    return {
      effect(effect, { now, sparks, theme, state, t }) {
        const { type, group, before } = (move = effect);
        const places = group.map((cell) => centreOf(shapeOf(before), cell));
        movedAt = now;
        for (const { x, y } of places) sparks.burst(x, y, colourOf(theme, before.cells[group[0]]), 5);
        sparks.float(`+${formatNumber(t, pointsFor(group.length))}`, places[0].x, places[0].y);
        sparks.shake(Math.min(6, group.length / 4));
        if (type === 'level') sparks.float(t('levelUp', { level: state.level }), WIDTH / 2, 80, theme.yellow);
      },
      draw(frame) {
        const { context, state, theme, stamp, ui, now } = frame;
        const { board } = state;
        const grid = shapeOf(board);
        const side = grid.cellWidth;
        const popped = progress(frame, movedAt, POP_MS);
        const aimed = popped < 1 || state.outcome ? [] : groupAt(board, aimOf(ui));
        const group = aimed.length > 1 ? aimed : [];
        let isMoving = popped < 1;
        const drawGem = (gem: number, x: number, y: number, scale: number) =>
          stampScaled(frame, `gem${gem}`, { x, y }, side, (ink) => paintGem(ink, theme, gem), scale);

        stamp(`tray${board.cells.length}`, 0, 0, WIDTH, frame.height, (ink) => paintTray(ink, theme, board));
        // One outline round the whole group: every edge first, then the insides over them.
        for (const [reach, colour] of [
          [side / 2 + 3, theme.accent],
          [side / 2 + 0.5, theme.dark ? '#565070' : '#fff'],
        ] as const) {
          for (const cell of group) {
            const { x, y } = centreOf(grid, cell);
            box(context, x - reach, y - reach, 2 * reach, 2 * reach, reach - side / 2, colour);
          }
        }
        board.cells.forEach((gem, cell) => {
          if (!gem) return;
          const { x, y } = centreOf(grid, cell);
          const rows = move && now < movedAt + SETTLED_MS ? rowsFallen(move, cell, grid.rows) : 0;
          const delay = move?.type === 'level' ? (cell % grid.columns) * COLUMN_STAGGER_MS : 0;
          const fallen = rows ? progress(frame, movedAt + POP_MS / 2 + delay, FALL_MS * Math.sqrt(rows)) : 1;
          const top = y - rows * side * (1 - fallen * fallen);
          isMoving ||= fallen < 1;
          if (top > grid.y) drawGem(gem, x, top, group.includes(cell) ? 1.06 : 1);
        });
        if (move && popped < 1) {
          for (const cell of move.group) {
            const { x, y } = centreOf(shapeOf(move.before), cell);
            drawGem(move.before.cells[cell], x, y, (1 - popped) * (1 + 2 * popped));
          }
        }
        const gained = move?.type === 'clear' ? pointsFor(move.group.length) : 0;
        drawBar(frame, lerp(state.points - gained, state.points, easeOut(popped)), pointsFor(group.length));
        return isMoving;
      },
    };
  },
};
