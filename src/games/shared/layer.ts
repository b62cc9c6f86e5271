import type { Frame, Painter } from '../../runtime/view.js';

/** Scenery with a grid of things on it that change seldom, such as bricks or dots. */
export interface Layer {
  /** A new value has everything painted again, as for the next level. */
  edition: number;
  /** What is in each cell; 0 is nothing. */
  cells: readonly number[];
  areaOf(cell: number): readonly [x: number, y: number, width: number, height: number];
  /** Covers the whole picture. */
  paintScenery: Painter;
  /** The origin is at the cell's top left. Stay inside the cell. */
  paintCell(context: CanvasRenderingContext2D, content: number, cell: number): void;
}

interface Sheet {
  ink: CanvasRenderingContext2D;
  edition: number;
  scenery: CanvasPattern;
  shown: number[];
}

/** By `backdrop`, which stands for the canvas: its cached pictures outlive a scene. */
const sheets = new WeakMap<object, Sheet>();

function beginSheet(ink: CanvasRenderingContext2D, { edition, paintScenery }: Layer): Sheet {
  paintScenery(ink);
  return { ink, edition, scenery: ink.createPattern(ink.canvas, null)!, shown: [] };
}

function update(sheet: Sheet, layer: Layer): void {
  const { ink } = sheet;
  if (sheet.edition !== layer.edition) Object.assign(sheet, beginSheet(ink, layer));
  layer.cells.forEach((content, cell) => {
    if (content === (sheet.shown[cell] ?? 0)) return;
    const [x, y, width, height] = layer.areaOf(cell);
    const scale = ink.getTransform().a;
    // Wiping whole device pixels leaves no fringe.
    const [left, top, right, bottom] = [x, y, x + width, y + height].map((edge) => Math.round(edge * scale));
    ink.save();
    ink.resetTransform();
    ink.fillStyle = sheet.scenery;
    ink.fillRect(left, top, right - left, bottom - top);
    ink.setTransform(scale, 0, 0, scale, left, top);
    if (content) layer.paintCell(ink, content, cell);
    ink.restore();
    sheet.shown[cell] = content;
  });
}

/** Draws the layer as the backdrop, in which only the cells that changed are painted again. */
export function drawLayer({ backdrop }: Pick<Frame<unknown>, 'backdrop'>, layer: Layer): void {
  const sheet = sheets.get(backdrop);
  if (sheet) update(sheet, layer);
  // This runs after any resize, new theme or seek, and a game at rest draws no second frame.
  backdrop('layer', (ink) => {
    const fresh = beginSheet(ink, layer);
    sheets.set(backdrop, fresh);
    update(fresh, layer);
  });
}
