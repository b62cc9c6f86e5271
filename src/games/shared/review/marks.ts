import { centreOf } from '../../../runtime/grid-shape.js';
import type { GridShape } from '../../../runtime/controls.js';
import type { Frame } from '../../../runtime/view.js';
import { disc, shape, write } from '../paint.js';
import { drawStone, type Colour } from '../stones.js';
import type { Verdict } from './verdicts.js';

const INK = '#141626';
/** Signs as in chess, so that colour is not the only signal. */
export const FAULT_SIGNS = { mistake: '?', blunder: '??' };

/** Shows the move that is about to be played, and beside a mistake the better one. */
export function drawMarks(
  frame: Frame<unknown>,
  grid: GridShape,
  mover: Colour,
  played: number,
  { fault, best }: Partial<Verdict> = {},
): void {
  const { context, theme } = frame;
  const size = grid.cellWidth;
  const mark = (cell: number, rim: string) => {
    const { x, y } = centreOf(grid, cell);
    disc(context, x, y, size * 0.56, INK);
    disc(context, x, y, size * 0.53, rim);
    drawStone(frame, mover, x, y - size * 0.02, size * 0.88);
    return { x, y };
  };
  if (!fault || best === undefined) return void mark(played, theme.blue);
  const colour = fault === 'blunder' ? theme.red : theme.orange;
  const [wrong, right] = [mark(played, colour), mark(best, theme.green)];
  const unit = size / 10;
  disc(context, wrong.x, wrong.y, 3 * unit, colour);
  write(context, FAULT_SIGNS[fault], wrong.x, wrong.y, 4.6 * unit, INK, 800);
  disc(context, right.x, right.y, 3 * unit, theme.green);
  shape(
    context,
    `M${right.x - 1.6 * unit} ${right.y}l${1.1 * unit} ${1.2 * unit} ${2.1 * unit} ${-2.4 * unit}`,
    INK,
    unit * 0.85,
  );
}
