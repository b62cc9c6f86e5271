import type { GridShape } from '../../runtime/controls.js';
import type { Theme } from '../../runtime/view.js';
import { range } from '../shared/numbers.js';
import { box, disc, gradient, mix, shape } from '../shared/paint.js';
import { SIZE } from './lines.js';

export const PITCH = 26;
const MARGIN = 5;
/** The board's front edge, seen below its face. */
const LIP = 7;
export const WIDTH = SIZE * PITCH + 2 * MARGIN;
export const HEIGHT = WIDTH + LIP;
const STAR_POINTS = [48, 56, 112, 168, 176];
const GRAIN_LINES = 70;

export const SHAPE: GridShape = {
  columns: SIZE,
  rows: SIZE,
  x: MARGIN,
  y: MARGIN,
  cellWidth: PITCH,
  cellHeight: PITCH,
};

export const centreX = (cell: number): number => MARGIN + ((cell % SIZE) + 0.5) * PITCH;
export const centreY = (cell: number): number => centreX(Math.floor(cell / SIZE));

export function paintBoard(ink: CanvasRenderingContext2D, { orange, yellow, dark }: Theme): void {
  const wood = mix(mix(orange, yellow, 0.55), dark ? '#5d4a44' : '#ead9c0', dark ? 0.62 : 0.55);
  const line = mix(wood, '#2b1708', 0.66);
  box(ink, 0, 0, WIDTH, HEIGHT, 0, mix(wood, '#3a1c08', 0.38));
  box(ink, 0, -20, WIDTH, WIDTH + 20, 12, gradient(ink, 0, WIDTH, mix(wood, '#fff', 0.14), wood));
  for (const grain of range(GRAIN_LINES)) {
    const x = (grain * WIDTH) / GRAIN_LINES + 3 * Math.sin(grain * grain);
    const bend = 16 * Math.sin(grain / 6);
    shape(
      ink,
      `M${x} 0c${bend} 130 ${-bend} 260 0 ${WIDTH}`,
      grain % 3 ? '#6b38080a' : '#ffffff10',
      1 + (grain % 4),
    );
  }

  const first = centreX(0);
  const length = (SIZE - 1) * PITCH;
  const rules = range(SIZE).map(
    (index) => `M${first} ${centreX(index)}h${length}M${centreX(index)} ${first}v${length}`,
  );
  shape(ink, rules.join(''), line, 0.8);
  shape(ink, `M${first} ${first}h${length}v${length}h${-length}z`, line, 1.7);
  for (const cell of STAR_POINTS) disc(ink, centreX(cell), centreY(cell), 3, line);
}
