import type { Theme, THEME_COLOURS } from '../../runtime/view.js';
import { box, disc, mix, shape, tile } from '../shared/paint.js';
import { CELL, COLUMNS, CRACKED, ROWS, STEEL, WATER } from './field.js';
import type { Power } from './state.js';

type Context = CanvasRenderingContext2D;

export const WIDTH = COLUMNS * CELL;
export const HEIGHT = ROWS * CELL;

export const INK = '#262b3d';
/** Meadow, desert and snow. */
const GROUNDS = ['green', 'yellow', 'blue'] as const;

const BRICKS = [
  [1, 1, 14],
  [16, 1, 15],
  [9, 11, 14],
  [1, 11, 7],
  [1, 21, 14],
  [24, 11, 7],
  [16, 21, 15],
];

export type Colour = (typeof THEME_COLOURS)[number];
export type Model = { colour: Colour; width: number; turret: string; gun: string };

/** Each has its own outline, pointing up. */
export const MODELS: Record<string, Model> = {
  player: { colour: 'teal', width: 26, turret: 'M0 8a6 6 0 1 0-.1 0', gun: 'M0 0v-15' },
  scout: { colour: 'orange', width: 20, turret: 'M0-4 5 7H-5z', gun: 'M0 0v-13' },
  gunner: { colour: 'red', width: 25, turret: 'M-5-3H5V7H-5z', gun: 'M0 0v-17' },
  heavy: { colour: 'purple', width: 30, turret: 'M-4-5h8l4 6-4 7h-8l-4-7z', gun: 'M-3 0v-15M3 0v-15' },
};

export const BADGES: Record<Power, Badge> = {
  shield: ['teal', 'M0-6 5-4q0 8-5 10-5-2-5-10z'],
  rapid: ['orange', 'M-5 0 0-5 5 0M-5 5 0 0 5 5'],
  freeze: ['blue', 'M0-6V6M-5-3 5 3M5-3-5 3'],
  life: ['pink', 'M-5 0H5M0-5V5'],
};

export function paintGround(context: Context, theme: Theme, wave: number): void {
  const tint = theme[GROUNDS[(wave - 1) % GROUNDS.length]];
  const ground = theme.dark ? mix(tint, '#11141f', 0.87) : mix(tint, '#f7f5e8', 0.76);
  box(context, 0, 0, WIDTH, HEIGHT, 0, ground);
  for (let tuft = 0; tuft < 60; tuft++) {
    const path = `M${(tuft * tuft * 37) % WIDTH} ${(tuft * 71) % HEIGHT}l-2-3m5 3 1-4`;
    shape(context, path, mix(ground, tint, 0.4), 1.4);
  }
  for (let line = CELL; line < WIDTH; line += CELL)
    shape(context, `M${line} 0V${HEIGHT}M0 ${line}H${WIDTH}`, '#8882', 1);
}

export function paintTerrain(context: Context, theme: Theme, ground: number): void {
  if (ground === WATER) {
    box(context, 0.5, 0.5, 31, 31, 4, mix(theme.blue, theme.board, theme.dark ? 0.5 : 0.2));
    shape(context, 'M5 11q3 3 6 0 3 3 6 0M15 22q3 3 6 0 3 3 6 0', '#fff8', 1.5);
  } else if (ground === STEEL) {
    tile(context, 1, 1, 30, 30, 5, '#8792ab');
    tile(context, 9, 8, 14, 14, 3, '#b9c1d3');
    shape(context, 'M5 5h0M27 5h0M5 25h0M27 25h0', '#0005', 2.4);
  } else {
    const clay = theme.dark ? '#b86850' : '#de8862';
    if (ground !== CRACKED) box(context, 1, 1, 30, 30, 3, '#7a4430');
    // A cracked wall has lost every other brick.
    BRICKS.forEach(([x, y, width], index) => {
      if (ground !== CRACKED || index % 2 === 0) tile(context, x, y, width, 9, 2, clay);
    });
  }
}

/** `tread` is how far the tracks have rolled, from 0 to 3. */
export function paintTank(context: Context, theme: Theme, model: Model, tread: number): void {
  const { colour: name, width, turret, gun } = model;
  const colour = theme[name];
  const left = -width / 2;
  box(context, left - 1.5, -14, width + 3, 29, 6, '#0002');
  for (const x of [left, -left - 6]) {
    box(context, x, -13, 6, 27, 3, '#414861');
    for (let y = tread - 11; y < 12; y += 4) box(context, x + 1, y, 4, 1.2, 0, '#fff5');
  }
  tile(context, left + 4, -11, width - 8, 23, 4, mix(colour, '#000', 0.1));
  shape(context, gun, INK, 5);
  shape(context, gun, '#dfe4f0', 2.6);
  shape(context, turret, mix(colour, '#000', 0.5), 3);
  shape(context, turret, mix(colour, '#fff', 0.3));
  disc(context, 0, 2, 2.5, model === MODELS.player ? '#fff' : INK);
}

export type Badge = readonly [colour: Colour, sign: string];

export function paintCrate(context: Context, theme: Theme, [colour, sign]: Badge): void {
  box(context, -12, -12, 24, 24, 7, '#fff');
  tile(context, -10.5, -10.5, 21, 21, 6, theme[colour]);
  shape(context, sign, '#fff', 2.2);
}

export function paintShell(context: Context, theme: Theme, hostile: boolean): void {
  shape(context, 'M-3 0 0 14 3 0', mix(hostile ? theme.red : theme.yellow, 'transparent', 0.4));
  disc(context, 0, 0, 4, hostile ? theme.red : INK);
  disc(context, 0, 0, hostile ? 2 : 2.8, hostile ? '#fff' : theme.yellow);
}

export function paintBubble(context: Context, colour: string): void {
  disc(context, 0, 0, 20, mix(colour, 'transparent', 0.75));
  shape(context, 'M0 20a20 20 0 1 0-.1 0', colour, 1.5);
}

/** `age` runs from 0 to 1. */
export function paintBlast(context: Context, theme: Theme, age: number): void {
  [theme.red, theme.orange, theme.yellow].forEach((colour, ring) => {
    for (let puff = 0; puff < 7; puff++) {
      const reach = (8 + 18 * age) * (1 - ring / 3);
      const angle = puff * 0.9 + ring;
      disc(
        context,
        reach * Math.cos(angle),
        reach * Math.sin(angle),
        (12 - 2 * ring) * (1 - age * age),
        colour,
      );
    }
  });
}
