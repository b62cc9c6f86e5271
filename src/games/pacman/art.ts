import type { Theme } from '../../runtime/view.js';
import { STEPS, type Direction } from '../../core/grid.js';
import { box, disc, gradient, mix, shape } from '../shared/paint.js';
import type { Mind } from './ghosts.js';
import { COLUMNS, columnOf, rowOf, ROWS, type Maze } from './maze.js';

type Context = CanvasRenderingContext2D;

export const CELL = 24;
export const SPRITE = 38;

const INK = '#1c2033';
const WALL_COLOURS = ['blue', 'green', 'purple', 'teal', 'pink'] as const;
const FRIGHTENED_BLUE = '#3550e0';

/** A colour and a headpiece tell the minds apart: horns, long ears, a feeler and a curl. */
const GHOSTS = {
  hunter: ['red', 'M-8-5-9-13-3-9M8-5 9-13 3-9'],
  ambusher: ['pink', 'M-4-8q-5-8-2-8t3 8M4-8q5-8 2-8t-3 8'],
  flanker: ['teal', 'M0-9v-4m-1-1.5a1 1 0 1 0 2 0a1 1 0 1 0-2 0'],
  drifter: ['orange', 'M-2-9q-1-7 7-6-4 2-2 6'],
} as const;

export function paintMaze(context: Context, theme: Theme, { isWall }: Maze, tint: number): void {
  const colour = theme[WALL_COLOURS[tint % WALL_COLOURS.length]];
  const floor = theme.dark ? mix(colour, '#090b18', 0.94) : mix(colour, '#fffdf6', 0.93);
  box(context, 0, 0, COLUMNS * CELL, ROWS * CELL, 0, floor);
  // Each piece of wall is a thick line from its cell to the walls to its right and below.
  const trace = (drop: number) => {
    let path = '';
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      const from = `M${(columnOf(cell) + 0.5) * CELL} ${(rowOf(cell) + 0.5) * CELL + drop}`;
      if (!isWall(cell)) continue;
      const [right, below] = [columnOf(cell) < COLUMNS - 1 && isWall(cell + 1), isWall(cell + COLUMNS)];
      path += `${from}h${right ? CELL : 0}`;
      if (below) path += `${from}v${CELL}`;
      // Two more fill a block of four.
      if (right && below && isWall(cell + COLUMNS + 1)) path += `${from}m0 8h${CELL}m0 8h${-CELL}`;
    }
    return path;
  };
  shape(context, trace(2), mix(colour, 'transparent', 0.86), 19);
  shape(context, trace(1.5), mix(colour, '#000', theme.dark ? 0.55 : 0.25), 14);
  shape(context, trace(-1), colour, 14);
  shape(context, trace(-1), mix(colour, theme.dark ? '#0d1030' : '#fff', theme.dark ? 0.68 : 0.3), 10.5);
}

export function paintDot(context: Context, theme: Theme): void {
  disc(context, CELL / 2, CELL / 2, 2.7, theme.dark ? '#ffe7b0' : mix(theme.orange, '#830', 0.25));
}

export function paintPellet(context: Context, theme: Theme, glow: number): void {
  disc(context, 0, 0, 7.5 + glow, mix(theme.yellow, 'transparent', 0.7));
  shape(context, 'M0-7 6-2 0 7-6-2z', theme.orange, 2);
  shape(context, 'M0-7 6-2 0 7-6-2z', theme.yellow);
  shape(context, 'M0-7 2.5-2 0 7-2.5-2z', '#fffa');
}

/** A round hatchling with a crest. `gape` is half the angle of its mouth; at π nothing is left. */
export function paintMuncher(context: Context, theme: Theme, heading: Direction, gape: number): void {
  const [across, down] = STEPS[heading];
  // Mirrored rather than upside down when it faces left.
  context.transform(across, down, -down, Math.abs(across), 0, 0);
  const isWhole = gape < 1.2;
  if (isWhole) shape(context, 'M-3-9-4-13M-6-7l-4-4M-8-4l-4-1', theme.orange, 3);
  context.beginPath();
  context.arc(0, 0, 10.5, gape, -gape);
  context.lineTo(isWhole ? -2 : 0, 0);
  context.closePath();
  context.fillStyle = gradient(context, -10, 10, mix(theme.yellow, '#fff', 0.3), theme.yellow);
  context.strokeStyle = mix(theme.orange, '#630', 0.3);
  context.lineJoin = 'round';
  context.fill();
  context.stroke();
  if (!isWhole) return;
  disc(context, -4.5, 2.5, 2.2, mix(theme.red, 'transparent', 0.5));
  disc(context, -1, -5.3, 3, '#fff');
  disc(context, -0.2, -5.3, 1.8, INK);
}

export type Look = 'normal' | 'frightened' | 'fading' | 'eaten';

/** A floating jelly with trailing legs, which `step` swings. */
export function paintGhost(
  context: Context,
  theme: Theme,
  mind: Mind,
  look: Look,
  heading: Direction,
  step: number,
): void {
  const [name, headpiece] = GHOSTS[mind];
  const colour = look === 'normal' ? theme[name] : look === 'fading' ? '#b9c4ff' : FRIGHTENED_BLUE;
  const [across, down] = STEPS[heading];
  if (look !== 'eaten') {
    const shade = mix(colour, '#000', 0.18);
    const swing = step ? 2 : -2;
    shape(context, [-6, 0, 6].map((x) => `M${x} 4q${swing} 3 ${-swing / 2} 6`).join(''), shade, 3.6);
    shape(context, headpiece, shade, 2.4);
    shape(context, headpiece, shade);
    shape(
      context,
      'M-11 2a11 12 0 0 1 22 0q0 5-11 5t-11-5',
      gradient(context, -10, 7, mix(colour, '#fff', 0.3), colour),
    );
  }
  if (look === 'frightened' || look === 'fading')
    return shape(context, 'M-6-5l3 2-3 2M6-5 3-3l3 2M-3 4q3-3 6 0', look === 'fading' ? INK : '#fff', 1.6);
  for (const x of [-4, 4]) {
    disc(context, x + across, down - 2, 3.9, '#0004');
    disc(context, x + across, down - 2, 3.4, '#fff');
    disc(context, x + 2.4 * across, 2.4 * down - 2, 1.8, INK);
  }
}
