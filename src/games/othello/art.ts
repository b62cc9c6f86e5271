import type { GridShape } from '../../runtime/controls.js';
import type { Theme } from '../../runtime/view.js';
import { range } from '../shared/numbers.js';
import { box, disc, gradient, mix, write } from '../shared/paint.js';
import { SIZE } from './engine.js';

export const PITCH = 46;
export const RIM = 18;
const TALLY = 54;
const FELT = SIZE * PITCH;
export const WIDTH = FELT + 2 * RIM;
export const HEIGHT = TALLY + FELT + RIM + 4;

export const SHAPE: GridShape = {
  columns: SIZE,
  rows: SIZE,
  x: RIM,
  y: TALLY,
  cellWidth: PITCH,
  cellHeight: PITCH,
};

export const centreX = (cell: number): number => RIM + ((cell % SIZE) + 0.5) * PITCH;
export const centreY = (cell: number): number => TALLY + (Math.floor(cell / SIZE) + 0.5) * PITCH;

/** Green baize in a darker frame, with the files and ranks that moves are named by. */
export function paintTable(ink: CanvasRenderingContext2D, { green, teal, dark }: Theme): void {
  const baize = mix(mix(green, teal, 0.2), '#03231c', dark ? 0.46 : 0.26);
  const frame = mix(baize, '#06141c', 0.5);
  box(ink, 0, 0, WIDTH, HEIGHT, 0, gradient(ink, 0, HEIGHT, mix(frame, '#fff', 0.1), frame));
  box(ink, RIM - 2, TALLY - 2, FELT + 4, FELT + 4, 8, '#0004');
  for (const cell of range(SIZE * SIZE)) {
    const isLight = (cell + (cell >> 3)) % 2;
    const top = centreY(cell) - PITCH / 2 + 1;
    const face = gradient(
      ink,
      TALLY,
      HEIGHT,
      mix(baize, '#fff', isLight ? 0.12 : 0.07),
      mix(baize, '#000', isLight ? 0 : 0.07),
    );
    box(ink, centreX(cell) - PITCH / 2 + 1, top, PITCH - 2, PITCH - 2, 5, face);
  }
  for (const x of [2, 6])
    for (const y of [2, 6]) disc(ink, RIM + x * PITCH, TALLY + y * PITCH, 3.5, mix(frame, '#000', 0.2));
  for (const line of range(SIZE)) {
    write(ink, 'abcdefgh'[line], centreX(line), HEIGHT - 12, 10, '#fffa', 600);
    write(ink, line + 1, RIM / 2 - 1, centreY(line * SIZE), 10, '#fffa', 600);
  }
}
