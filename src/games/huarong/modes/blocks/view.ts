import { centreOf, type Point } from '../../../../runtime/grid-shape.js';
import type { Frame, View } from '../../../../runtime/view.js';
import { lerp, range } from '../../../shared/numbers.js';
import { box, disc, shape } from '../../../shared/paint.js';
import { easeOut, progress } from '../../../shared/tween.js';
import { cornerOf, GRID, HEIGHT, paintBlock, paintTray, SIDE, WIDTH } from './art.js';
import { blockAt, CELLS, pathOf, SIZES } from './board.js';
import { hintedSlide, placeOver, type BlocksUi } from './controls.js';
import type { BlocksEffect, BlocksState } from './engine.js';

const SLIDE_MS = 140;
const ESCAPE_MS = 600;
/** How far out of the gate the general steps when he is free. */
const ESCAPE = 34;

function along(points: Point[], amount: number): Point {
  const place = amount * (points.length - 1);
  const [from, to] = [points[Math.floor(place)], points[Math.ceil(place)]];
  return { x: lerp(from.x, to.x, place % 1), y: lerp(from.y, to.y, place % 1) };
}

/** Dots on the free cells that a block can go to. */
function drawPlaces({ context, state }: Frame<BlocksState, BlocksUi>, index: number): void {
  for (const cell of range(CELLS)) {
    if (blockAt(state.blocks, cell) >= 0 || placeOver(state, state.blocks[index], cell) === undefined)
      continue;
    const { x, y } = centreOf(GRID, cell);
    disc(context, x, y, 15, '#fff3');
    disc(context, x, y, 8, '#fff');
  }
}

function drawHint({ context, state: { blocks }, ui }: Frame<BlocksState, BlocksUi>): void {
  const [from, to] = hintedSlide(ui) ?? [];
  const block = blocks.find(({ at }) => at === from);
  if (!block) return;
  const [across, down] = SIZES[block.kind].map((cells) => (cells * SIDE) / 2);
  const points = pathOf(blocks, block, to!).map(cornerOf);
  const [before, end] = points.slice(-2);
  const [dx, dy] = [end.x - before.x, end.y - before.y].map((step) => 12 * Math.sign(step));
  const line = points.map(({ x, y }) => `${x + across} ${y + down}`).join(' ');
  const arrow = `M${line}m${-dx - dy} ${-dy - dx}l${dx + dy} ${dy + dx} ${dy - dx} ${dx - dy}`;
  shape(context, arrow, '#141626', 10);
  shape(context, arrow, '#fff', 5);
}

export const view: View<BlocksState, BlocksEffect, BlocksUi> = {
  size: () => ({ width: WIDTH, height: HEIGHT }),
  createScene() {
    let slide: { block: number; points: Point[]; since: number; ms: number } | undefined;
    return {
      effect({ block, path }, { now, ui, state, sparks, theme }) {
        const corners = path.map(cornerOf);
        const points = ui.drag?.block === block ? [ui.drag.corner, corners.at(-1)!] : corners;
        slide = { block, points, since: now, ms: SLIDE_MS * Math.sqrt(points.length - 1) };
        if (!state.outcome) return;
        for (const step of range(5)) sparks.burst(WIDTH / 2 + (step - 2) * 40, HEIGHT - 60, theme.yellow, 16);
      },
      draw(frame) {
        const { context, state, theme, stamp, ui } = frame;
        const slid = slide ? progress(frame, slide.since, slide.ms) : 1;
        const escaped = slide && state.outcome ? progress(frame, slide.since + slide.ms, ESCAPE_MS) : 1;
        const held = state.outcome ? -1 : (ui.drag?.block ?? ui.chosen);
        stamp('gate', 0, 0, WIDTH, HEIGHT, (ink) => paintTray(ink, theme));
        // The cursor is on one cell, but a key pushes the whole block.
        const aimed = ui.byKeys && !state.outcome ? blockAt(state.blocks, ui.cursor) : -1;
        if (held >= 0) drawPlaces(frame, held);
        state.blocks.forEach(({ kind, at }, index) => {
          const [width, height] = SIZES[kind].map((cells) => cells * SIDE);
          const sliding = slide?.block === index && slid < 1 && along(slide.points, easeOut(slid));
          const { x, y } = ui.drag?.block === index ? ui.drag.corner : sliding || cornerOf(at);
          const out = kind === 'general' && state.outcome === 'won' ? ESCAPE * easeOut(escaped) : 0;
          if (index === held) box(context, x - 2, y - 2, width + 4, height + 4, 16, '#fff');
          else if (index === aimed) box(context, x - 1, y - 1, width + 2, height + 2, 15, '#fffa');
          stamp(kind, x, y + out, width, height, (ink) => paintBlock(ink, theme, kind));
        });
        drawHint(frame);
        return slid < 1 || escaped < 1;
      },
    };
  },
};
