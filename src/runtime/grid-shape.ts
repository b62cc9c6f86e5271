import type { GridShape } from './controls.js';

export interface Point {
  x: number;
  y: number;
}

/** Returns -1 off the board. */
export function cellAt({ columns, rows, transposed }: GridShape, column: number, row: number): number {
  if (column < 0 || row < 0 || column >= columns || row >= rows) return -1;
  return transposed ? column * rows + row : row * columns + column;
}

export const placeOf = (
  { columns, rows, transposed }: GridShape,
  cell: number,
): [column: number, row: number] =>
  transposed ? [Math.floor(cell / rows), cell % rows] : [cell % columns, Math.floor(cell / columns)];

/** Returns -1 off the board. */
export const cellUnder = (shape: GridShape, { x, y }: Point): number =>
  cellAt(shape, Math.floor((x - shape.x) / shape.cellWidth), Math.floor((y - shape.y) / shape.cellHeight));

export function centreOf(shape: GridShape, cell: number): Point {
  const [column, row] = placeOf(shape, cell);
  return { x: shape.x + (column + 0.5) * shape.cellWidth, y: shape.y + (row + 0.5) * shape.cellHeight };
}

/** Outlines a cell. An `edge` makes the line stand out on any colour. */
export function ring(
  context: CanvasRenderingContext2D,
  shape: GridShape,
  cell: number,
  colour: string,
  width: number,
  edge?: string,
): void {
  const { x, y } = centreOf(shape, cell);
  const [across, down] = [shape.cellWidth - width, shape.cellHeight - width];
  context.beginPath();
  context.roundRect(x - across / 2, y - down / 2, across, down, shape.cellWidth / 6);
  if (edge) Object.assign(context, { strokeStyle: edge, lineWidth: width * 2 }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
}
