// Where the rivals go, round a game that must stay playable. All lengths are CSS pixels.
import { zoomOf } from '../../../src/runtime/engine/surface.js';
import type { Size } from '../../../src/runtime/view.js';

/** The game's logical size in a room. */
export type Shape = (room: Size) => Size;

export const STRIP_HEIGHT = 36;
export const CAPTION_HEIGHT = 20;
export const GAP = 6;
/** A rail's clock and the player's own row, and the padding round it. */
const RAIL = { least: 176, head: 78, edge: 8, mostShare: 0.45 };
const RAIL_FROM = { width: 560, height: 290, aspect: 1.1 };
/** A course that scrolls needs its width more than a list does. */
const RAIL_BESIDE_GHOSTS_FROM_WIDTH = 1000;
/** What the game keeps beside and below its picture: for a mouse, and with a pad. */
const CHROME = { mouse: { width: 24, height: 110 }, touch: { width: 260, height: 200 } };
const BOARD = { least: 36, tallestInStrip: 150 };

export interface Grid extends Size {
  columns: number;
}

export interface RaceLayout {
  /** Above the game, or else beside it. */
  height: number;
  width: number;
  /** Of each rival's board, if there is room for them. */
  boards?: Grid;
}

interface Needs {
  box: Size;
  shape: Shape;
  touch: boolean;
  /** How many rivals have a board to show. */
  boards: number;
  hasGhosts: boolean;
}

function pictureIn(shape: Shape, room: Size): Size {
  if (room.width <= 0 || room.height <= 0) return { width: 0, height: 0 };
  const size = shape(room);
  const zoom = zoomOf(size, room);
  return { width: Math.floor(size.width * zoom), height: Math.floor(size.height * zoom) };
}

/** The largest that so many boards can be in an area, each under its caption. */
export function gridOf(count: number, area: Size, shape: Shape): Grid {
  const grids = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const width = (area.width + GAP) / columns - GAP;
    return {
      columns,
      ...pictureIn(shape, { width, height: (area.height + GAP) / rows - GAP - CAPTION_HEIGHT }),
    };
  });
  return grids.sort((one, other) => other.width * other.height - one.width * one.height)[0];
}

const ifLegible = (grid: Grid) => (Math.min(grid.width, grid.height) >= BOARD.least ? grid : undefined);

function beside({ box, shape, touch, boards }: Needs): RaceLayout {
  if (!boards) return { height: 0, width: RAIL.least };
  const own = pictureIn(shape, { ...box, height: box.height - CHROME.mouse.height });
  const spare = box.width - own.width - CHROME[touch ? 'touch' : 'mouse'].width;
  const most = Math.max(RAIL.least, box.width / 4, Math.min(spare, box.width * RAIL.mostShare));
  const area = { width: most - 2 * RAIL.edge, height: box.height - RAIL.head - 2 * RAIL.edge };
  // Nobody's board is larger than the player's own.
  const grid = ifLegible(
    gridOf(boards, { ...area, width: Math.min(area.width, 0.7 * own.width * boards) }, shape),
  );
  const taken = grid ? grid.columns * (grid.width + GAP) - GAP + 2 * RAIL.edge : 0;
  return { height: 0, width: Math.max(RAIL.least, taken), boards: grid };
}

function above({ box, shape, touch, boards }: Needs): RaceLayout {
  const width = box.width - 2 * RAIL.edge;
  const spare =
    box.height - pictureIn(shape, box).height - CHROME[touch ? 'touch' : 'mouse'].height - STRIP_HEIGHT;
  const area = { width, height: Math.min(spare, BOARD.tallestInStrip) };
  const grid = boards ? ifLegible(gridOf(boards, area, shape)) : undefined;
  const taken = grid ? Math.ceil(boards / grid.columns) * (grid.height + CAPTION_HEIGHT + GAP) : 0;
  return { height: STRIP_HEIGHT + taken, width: 0, boards: grid };
}

export function arrangeRace(needs: Needs): RaceLayout {
  const { width, height } = needs.box;
  const leastWidth = needs.hasGhosts ? RAIL_BESIDE_GHOSTS_FROM_WIDTH : RAIL_FROM.width;
  const hasRail = width >= leastWidth && height >= RAIL_FROM.height && width >= RAIL_FROM.aspect * height;
  return (hasRail ? beside : above)(needs);
}
