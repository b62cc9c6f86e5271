import { nextFloat, seedRandom } from '../../core/random.js';
import type { Translate } from '../../runtime/language.js';
import type { Theme } from '../../runtime/view.js';
import { range } from '../shared/numbers.js';
import { box, disc, gradient, mix, shape, tile, write, writeWithin } from '../shared/paint.js';
import { COLUMNS, EMPTY, ROWS, RUBBLE, shapeOf, type Kind } from './pieces.js';

type Context = CanvasRenderingContext2D;

export const CELL = 24;
export const WELL_X = 76;
export const WELL_WIDTH = COLUMNS * CELL;
export const WIDTH = 2 * WELL_X + WELL_WIDTH;
/** Half a row shows above the well, so that a stack which has outgrown it can be seen to. */
export const FLOOR_Y = (ROWS + 0.5) * CELL;
export const HEIGHT = FLOOR_Y + 10;
export const HOLD_BOX = { x: 6, y: 12, width: 62, height: 72 };
export const NEXT_X = WIDTH - HOLD_BOX.x - HOLD_BOX.width;
export const PREVIEW_PITCH = 42;
const PREVIEW_CELL = 13;

const COLOURS = {
  I: 'teal',
  O: 'yellow',
  T: 'purple',
  S: 'green',
  Z: 'red',
  J: 'blue',
  L: 'orange',
} as const;

/** A row's letters are all kinds, once the empty places and the rubble are left out. */
export const colourOf = (theme: Theme, letter: string): string =>
  letter === RUBBLE ? '#8b8aa3' : theme[COLOURS[letter as Kind]];

function paintBlock(context: Context, x: number, y: number, colour: string): void {
  tile(context, x + 0.5, y + 0.5, CELL - 1, CELL - 1, 4.5, colour);
  box(context, x + 5, y + 5, CELL - 10, CELL - 11.5, 2.5, '#ffffff30');
  shape(context, `M${x + 3.5} ${y + 9}v-3q0-2.5 2.5-2.5h3`, '#fff9', 1.3);
}

export function paintRow(context: Context, theme: Theme, row: string): void {
  [...row].forEach((letter, column) => {
    if (letter !== EMPTY) paintBlock(context, column * CELL, 0, colourOf(theme, letter));
  });
}

export type Look = 'solid' | 'ghost' | 'glow';

/** The block that it turns about is in the middle of five cells each way. */
export function paintPiece(context: Context, theme: Theme, kind: Kind, turn: number, look: Look): void {
  const colour = colourOf(theme, kind);
  for (const [across, up] of shapeOf(kind, turn)) {
    const [x, y] = [(2 + across) * CELL, (2 - up) * CELL];
    if (look === 'solid') paintBlock(context, x, y, colour);
    else if (look === 'glow') box(context, x + 0.5, y + 0.5, CELL - 1, CELL - 1, 4.5, '#fff');
    else {
      box(context, x + 2, y + 2, CELL - 4, CELL - 4, 4, mix(colour, 'transparent', 0.82));
      Object.assign(context, { strokeStyle: mix(colour, theme.text, 0.15), lineWidth: 1.5 }).stroke();
    }
  }
}

/** A small piece, centred in a picture as wide as the hold box and `PREVIEW_PITCH` high. */
export function paintPreview(context: Context, theme: Theme, kind: Kind): void {
  context.translate(HOLD_BOX.width / 2, PREVIEW_PITCH / 2);
  context.scale(PREVIEW_CELL / CELL, PREVIEW_CELL / CELL);
  context.translate((kind === 'I' || kind === 'O' ? -3 : -2.5) * CELL, (kind === 'I' ? -2.5 : -2) * CELL);
  paintPiece(context, theme, kind, 0, 'solid');
}

/** A town of blocks under an evening sky. */
function paintTown(context: Context, { dark, purple, blue, pink, orange, yellow }: Theme): void {
  const shade = dark ? '#0d0f22' : '#fff';
  const sky = [mix(blue, shade, dark ? 0.86 : 0.55), mix(purple, shade, 0.62), mix(pink, shade, 0.5), orange];
  box(context, 0, 0, WIDTH, HEIGHT, 0, gradient(context, 0, HEIGHT + 60, ...sky));
  const random = seedRandom('town');
  for (let star = 0; star < 110; star++)
    disc(
      context,
      nextFloat(random, 0, WIDTH),
      nextFloat(random, 0, 360),
      nextFloat(random, 0.4, 1.2),
      '#fff9',
    );
  disc(context, WIDTH - 38, 352, 27, '#fff2');
  disc(context, WIDTH - 38, 352, 18, mix(yellow, '#fff', 0.7));
  for (const isNear of [false, true]) {
    const wall = mix(purple, dark ? '#0d0f22' : '#39336e', (isNear ? 0.55 : 0) + (dark ? 0.35 : 0.05));
    for (let x = isNear ? -2 : -14; x < WIDTH; x += 25) {
      const top = HEIGHT - nextFloat(random, 40, 90) - (isNear ? 0 : 50);
      box(context, x, top, 24, 200, 3, wall);
      for (const pane of range(isNear ? 16 : 0)) {
        const light = nextFloat(random) < 0.45 ? yellow : '#fff2';
        box(context, x + 5 + (pane % 2) * 9, top + 7 + (pane >> 1) * 11, 5, 6, 1, light);
      }
    }
  }
}

export const glassOf = (theme: Theme): string =>
  mix(theme.dark ? theme.board : theme.cell, 'transparent', 0.05);

export function paintStage(context: Context, theme: Theme, t: Translate, previews: number): void {
  const glass = glassOf(theme);
  paintTown(context, theme);
  box(context, WELL_X - 3, -9, WELL_WIDTH + 6, FLOOR_Y + 12, 8, glass);
  Object.assign(context, { strokeStyle: theme.purple, lineWidth: 1.5 }).stroke();
  for (const column of range(COLUMNS)) {
    for (const row of range(ROWS)) {
      const shade = `#8888bb${column % 2 ? 14 : 20}`;
      box(context, WELL_X + column * CELL + 1, FLOOR_Y - (row + 1) * CELL + 1, CELL - 2, CELL - 2, 4, shade);
    }
  }
  const { y, width, height } = HOLD_BOX;
  for (const [text, x, extra] of [
    ['hold', HOLD_BOX.x, 0],
    ['next', NEXT_X, previews - 1],
  ] as const) {
    box(context, x, y, width, height + extra * PREVIEW_PITCH, 10, glass);
    writeWithin(width - 8, context, t(text), x + width / 2, y + 14, 12, theme.muted);
  }
}

export function paintBadge(context: Context, colour: string, title: string, count: number): void {
  tile(context, 0, 0, HOLD_BOX.width, 44, 10, colour);
  writeWithin(HOLD_BOX.width - 8, context, title, HOLD_BOX.width / 2, 11, 11, '#1c2033');
  write(context, `×${count}`, HOLD_BOX.width / 2, 28, 17, '#1c2033', 800);
}
