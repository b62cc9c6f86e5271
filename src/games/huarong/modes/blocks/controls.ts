import { DIRECTIONS, neighbour } from '../../../../core/grid.js';
import type { Controls, Grid, Play } from '../../../../runtime/controls.js';
import type { Ui } from '../../../../runtime/game.js';
import { cellUnder, type Point } from '../../../../runtime/grid-shape.js';
import { clamp } from '../../../shared/numbers.js';
import { cornerOf, GRID, SIDE } from './art.js';
import { blockAt, cellsOf, COLUMNS, coveredBy, reachOf, ROWS, type Block } from './board.js';
import type { BlocksAction, BlocksState } from './engine.js';

/** A block that is let go this far towards its next place goes there, so that a flick is enough. In cells. */
const FLICK = 0.25;

export interface BlocksUi {
  /** The index of the block that waits to be told where to go, or -1. */
  chosen: number;
  /** The block under a pressed pointer: where it was gripped, from its corner, and where that corner now is. */
  drag?: { pointer: number; block: number; grip: Point; corner: Point };
}

type BlocksPlay = Play<BlocksState, BlocksAction, BlocksUi>;

const placesFor = ({ blocks }: BlocksState, block: Block): number[] => reachOf(block, coveredBy(blocks));

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The nearest place in which a block would cover a cell, if it can get to one. */
export const placeOver = (state: BlocksState, block: Block, cell: number): number | undefined =>
  placesFor(state, block).find((at) => cellsOf({ ...block, at }).includes(cell));

/** A hint names the block by its corner, and outlines the cells that it should go to. */
export const hintedSlide = ({ hint }: Ui): [from: number, to: number] | undefined =>
  hint?.because && [hint.cell!, hint.because[0]];

function slide({ ui, act }: BlocksPlay, { at }: Block, to: number): boolean {
  const hasMoved = act(['slide', at, to]);
  // A tap is a grip too, whose release would pull the block back.
  if (hasMoved) Object.assign(ui, { chosen: -1, drag: undefined });
  return hasMoved;
}

/** The point nearest to `wanted` on the tracks between a block's places. */
function alongTracks(places: number[], wanted: Point): Point {
  const points = places.flatMap((from) =>
    [from, neighbour(from, 'right', COLUMNS, ROWS), from + COLUMNS]
      .filter((to) => places.includes(to))
      .map((to) => {
        const [start, end] = [cornerOf(from), cornerOf(to)];
        return { x: clamp(wanted.x, start.x, end.x), y: clamp(wanted.y, start.y, end.y) };
      }),
  );
  return points.sort((a, b) => distance(a, wanted) - distance(b, wanted))[0];
}

export const grid: Grid<BlocksState, BlocksAction, BlocksUi> = {
  shape: () => GRID,
  label({ blocks }, cell, t) {
    const block = blocks[blockAt(blocks, cell)];
    return t(block ? `blocks.${block.kind}` : 'empty');
  },
  select(cell, play) {
    const { state, ui } = play;
    const index = blockAt(state.blocks, cell);
    const block = state.blocks[ui.chosen];
    // A drag within one cell is no tap, and ends by itself.
    const dragged = ui.drag && state.blocks[ui.drag.block];
    if (dragged && distance(ui.drag!.corner, cornerOf(dragged.at)) >= FLICK * SIDE) return;
    if (block && index < 0) slide(play, block, placeOver(state, block, cell) ?? block.at);
    else if (block && index === ui.chosen) {
      const [from, to] = hintedSlide(ui) ?? [];
      const [, ...others] = placesFor(state, block);
      ui.chosen = -1;
      if (from === block.at) slide(play, block, to!);
      else if (others.length === 1) slide(play, block, others[0]);
    } else ui.chosen = index;
  },
};

export const controls: Controls<BlocksState, BlocksAction, BlocksUi> = {
  keys: { 'push.up': ['KeyW'], 'push.left': ['KeyA'], 'push.down': ['KeyS'], 'push.right': ['KeyD'] },
  press(command, play) {
    const { state, ui } = play;
    const direction = DIRECTIONS.find((way) => command === `push.${way}`);
    const block = state.blocks[blockAt(state.blocks, ui.cursor)];
    if (direction && block && slide(play, block, neighbour(block.at, direction, COLUMNS, ROWS)))
      ui.cursor = neighbour(ui.cursor, direction, COLUMNS, ROWS);
  },
  reset: ({ ui }) => (ui.drag = undefined),
  pointer({ phase, id, x, y }, play) {
    const { state, ui } = play;
    const { drag } = ui;
    if (phase === 'down') {
      const block = blockAt(state.blocks, cellUnder(GRID, { x, y }));
      if (block < 0) return;
      const corner = cornerOf(state.blocks[block].at);
      ui.drag = { pointer: id, block, corner, grip: { x: x - corner.x, y: y - corner.y } };
    } else if (drag?.pointer === id) {
      const block = state.blocks[drag.block];
      const places = placesFor(state, block);
      if (phase === 'move') {
        drag.corner = alongTracks(places, { x: x - drag.grip.x, y: y - drag.grip.y });
        return;
      }
      const away = (at: number) => distance(cornerOf(at), drag.corner);
      if (phase === 'up' && away(block.at) >= FLICK * SIDE && places.length > 1)
        slide(play, block, places.slice(1).sort((a, b) => away(a) - away(b))[0]);
      ui.drag = undefined;
    }
  },
};
