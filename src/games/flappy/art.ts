import type { Theme } from '../../runtime/view.js';
import { eye, oval, scatter } from '../shared/art-scenery.js';
import { box, disc, gradient, mix, shape } from '../shared/paint.js';
import { PIPE_WIDTH } from './engine.js';

type Context = CanvasRenderingContext2D;

export const TOWN = { width: 640, height: 170 };
export const HEDGE = { width: 400, height: 54 };
export const WALL_WIDTH = 480;
export const PIPE_LENGTH = 320;
const COLLAR = 22;

export const skyColours = ({ dark }: Theme): string[] =>
  dark ? ['#0d1233', '#22306a', '#64508e'] : ['#6cc0ee', '#b8e5f5', '#fdf0d5'];

/** Far hills with a windmill, and a street of gabled houses whose lamps are lit at night. */
export function paintTown(context: Context, theme: Theme): void {
  const hazy = (colour: string, amount: number) =>
    mix(colour, theme.dark ? '#262a5a' : '#dceff0', theme.dark ? amount + 0.25 : amount);
  const hill = hazy(theme.teal, 0.62);
  shape(context, 'M0 171V90q60 0 110-26t130 6 150-4 130 6 121 18v81', hill);
  shape(context, 'M136 60l5-32h10l5 32', hill);
  shape(context, 'M130 12l32 32m0-32-32 32', hill, 4);
  const walls = [theme.orange, theme.blue, theme.pink, theme.yellow, theme.purple];
  for (let house = 0; house < 12; house++) {
    if (house % 6 === 2) continue;
    const x = house * 52 + 10;
    const y = 92 + ((house * 17) % 29);
    box(context, x + 30, y - 20, 6, 18, 1, hazy(theme.red, 0.55));
    box(context, x, y, 44, 90, 0, hazy(walls[house % 5], 0.58));
    shape(context, `M${x - 4} ${y + 1}l${house % 3 ? '26-22 26 22' : '9-16h34l9 16'}`, hazy(theme.red, 0.45));
    for (let pane = 0; pane < 4; pane++) {
      const lamp = (house + pane) % 3 ? '#ffd98ac0' : '#0003';
      box(context, x + 9 + (pane % 2) * 18, y + 9 + (pane >> 1) * 18, 8, 11, 3, theme.dark ? lamp : '#fffb');
    }
  }
}

const leafColour = (theme: Theme, light: number) =>
  theme.dark
    ? mix(theme.green, '#0d1a33', 0.8 - light)
    : mix(mix(theme.green, '#175', 0.3), '#e8f8b0', 0.15 + light);

export function paintHedge(context: Context, theme: Theme): void {
  for (const row of [0, 1]) {
    for (let bush = 0; bush <= 10; bush++)
      disc(
        context,
        bush * 40,
        38 + row * 18 + ((bush * (7 - row * 4)) % 10),
        28 - row * 3,
        leafColour(theme, row * 0.14),
      );
  }
  scatter(14, HEDGE.width - 8, 22, (x, y, index) =>
    disc(context, x + 4, y + 26, 2, index % 2 ? '#fffb' : theme.pink),
  );
}

/** The ground: turf on a stone wall. */
export function paintWall(context: Context, theme: Theme, depth: number): void {
  const stone = theme.dark ? '#413d63' : '#e9cfa3';
  box(context, 0, 0, WALL_WIDTH + 1, depth + 1, 0, mix(stone, '#402030', 0.22));
  for (let row = 0; row * 20 < depth; row++) {
    for (let block = 0; block <= 12; block++)
      box(
        context,
        block * 40 - (row % 2) * 20 + 1,
        row * 20 + 11,
        38,
        18,
        5,
        mix(stone, '#402030', (((block % 12) * 7 + row * 5) % 4) * 0.035),
      );
  }
  const turf = `M0 0v11${'q10 9 20 0'.repeat(WALL_WIDTH / 20 + 1)}V0`;
  shape(context, turf, leafColour(theme, 0.3));
  box(context, 0, 0, WALL_WIDTH + 1, 2, 0, mix(leafColour(theme, 0), '#000', 0.25));
}

/** A copper-collared pipe with ivy on it, its mouth at the top. */
export function paintPipe(context: Context, theme: Theme): void {
  const rounded = (colour: string) => {
    const fill = context.createLinearGradient(0, 0, PIPE_WIDTH, 0);
    fill.addColorStop(0, mix(colour, '#013', 0.15));
    fill.addColorStop(0.28, mix(colour, '#fff', 0.3));
    fill.addColorStop(0.55, colour);
    fill.addColorStop(1, mix(colour, '#013', 0.5));
    return fill;
  };
  const metal = mix(theme.teal, '#035', 0.28);
  box(context, 3, 4, PIPE_WIDTH - 6, PIPE_LENGTH, 0, rounded(metal));
  for (const top of [0, 130, 250]) {
    const height = top ? 10 : COLLAR;
    box(context, 3, top + height, PIPE_WIDTH - 6, 4, 0, '#0003');
    box(
      context,
      top ? 1 : 0,
      top,
      PIPE_WIDTH - (top ? 2 : 0),
      height,
      4,
      rounded(mix(theme.orange, '#a63', 0.3)),
    );
    for (let x = 9; x < PIPE_WIDTH; x += 14) disc(context, x, top + height / 2, 1.8, '#4a200a80');
  }
  for (const top of [44, 170]) {
    shape(context, `M55 ${top}C30 ${top + 6} 40 ${top + 44} 5 ${top + 54}`, '#0c4a34', 2);
    for (const [x, y] of [
      [46, 3],
      [35, 17],
      [28, 36],
      [13, 50],
    ])
      shape(
        context,
        `M${x} ${top + y}q${x % 2 ? '-12 1-10-10 11 0 10 10' : '12-1 10 10-11 0-10-10'}`,
        mix(theme.green, '#ef9', 0.4),
      );
  }
}

const WINGS = ['M-4 4q-2-14-16-13-2 14 16 13', 'M-3 4q-6-8-17-1 7 10 17 1', 'M-3 2q-14-2-14 13Q-3 16-3 2'];

/** A robin in a flying cap. It faces right, centred on the origin. */
export function paintBird(context: Context, theme: Theme, wing: number, dazed: boolean): void {
  const shade = mix(theme.red, '#402', 0.35);
  context.scale(1.1, 1.1);
  shape(context, 'M-12 0l-9-5m9 7h-9', shade, 4.5);
  disc(context, 0, 0, 16.2, shade);
  disc(context, 0, 0, 15, gradient(context, -15, 15, mix(theme.red, '#fff', 0.15), theme.red));
  oval(context, 4, 9, 8, 5, '#fff1dc');
  shape(context, 'M-15-5A16 16 0 0 1 12-11Q0-12-4-3q-5 3-11-2', '#7a4a2b');
  shape(context, 'M-13-8q6-6 14-6', '#3d2415', 2.5);
  oval(context, 4, -14, 5.5, 4, theme.yellow);
  oval(context, 4, -14, 3.6, 2.4, '#c9f0ff');
  shape(context, 'M13-2l9 3.5-9 4.5q-3-4 0-8', theme.yellow);
  eye(context, 6, -3, 5.4, dazed);
  shape(context, WINGS[wing], shade);
}
