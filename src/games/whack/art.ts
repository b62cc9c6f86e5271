import type { Size, Theme } from '../../runtime/view.js';
import { INK, oval, scatter } from '../shared/art-scenery.js';
import { box, disc, gradient, mix, shape, tile, write } from '../shared/paint.js';
import { HEADER } from './controls.js';

type Context = CanvasRenderingContext2D;

const soil = ({ dark }: Theme) => (dark ? '#5d4538' : '#b98355');

/** A lawn mown in stripes, under a fence with sunflowers. */
export function paintGarden(
  context: Context,
  theme: Theme,
  { width, height }: Size,
  rowHeight: number,
): void {
  const { dark } = theme;
  const grass = mix(theme.green, dark ? '#0c1620' : '#e6f58e', dark ? 0.74 : 0.45);
  const paint = dark ? '#566083' : '#fffaf0';
  box(
    context,
    0,
    0,
    width + 1,
    HEADER,
    0,
    gradient(context, 0, HEADER, ...(dark ? ['#111838', '#2b3868'] : ['#8fd0f3', '#dcf3f7'])),
  );
  box(context, 0, 44, width + 1, 5, 0, mix(paint, '#246', 0.2));
  for (let x = 4; x < width; x += 19) shape(context, `M${x} 64V38l6-7 6 7v26`, paint);
  box(context, 0, HEADER - 4, width + 1, height, 0, grass);
  for (let top = HEADER; top < height - rowHeight / 2; top += 2 * rowHeight)
    box(context, 0, top, width + 1, rowHeight, 0, dark ? '#ffffff08' : '#ffffff26');
  scatter(70, width, height - HEADER, (x, y, index) => {
    if (index % 5)
      shape(context, `M${x} ${y + HEADER}l-2-4m5 4 1-6`, mix(grass, dark ? theme.green : '#175', 0.25), 1.5);
    else disc(context, x, y + HEADER, 2, dark ? '#ffe98a80' : '#fffd');
  });
  for (const [x, y] of [
    [20, 26],
    [46, 38],
    [width - 46, 36],
    [width - 20, 24],
  ]) {
    shape(context, `M${x} ${y}V60m0-6 6-4`, mix(theme.green, '#042', 0.4), 2.5);
    for (let petal = 0; petal < 9; petal++)
      disc(context, x + 8 * Math.cos(petal * 0.7), y + 8 * Math.sin(petal * 0.7), 3.6, theme.yellow);
    disc(context, x, y, 5.5, '#6b4226');
  }
}

/** The far side of a hole, whose mouth is centred on the origin. */
export function paintHole(context: Context, theme: Theme): void {
  oval(context, 0, 5, 37, 15, '#0002');
  oval(context, 0, 1, 34, 15, mix(soil(theme), '#000', 0.12));
  oval(context, 0, 0, 26, 10, '#2a1a17');
  oval(context, 0, 3, 23, 7, '#150c0c');
}

/** The near side, which hides the foot of a mole. */
export function paintRim(context: Context, theme: Theme): void {
  shape(context, 'M-34 0h8C-24 10 24 10 26 0h8C36 22-36 22-34 0', soil(theme));
  for (const [x, y] of [
    [-27, 6],
    [-15, 11],
    [17, 10],
    [28, 4],
  ])
    oval(context, x, y, 4, 2.6, mix(soil(theme), '#fff', 0.16));
}

export function paintKey(context: Context, theme: Theme, key: string, lit: boolean): void {
  if (lit) tile(context, -11, -10, 22, 22, 6, theme.yellow);
  write(context, key, 0, lit ? 0 : 1, lit ? 15 : 9, lit ? INK : '#fffc', 800);
}

export type Mood = 'cheeky' | 'dazed';

/** A mole in a miner's helmet, standing in the hole at the origin. */
export function paintMole(context: Context, theme: Theme, mood: Mood): void {
  const dazed = mood === 'dazed';
  shape(context, 'M-21 12v-36a21 22 0 0 1 42 0v36', gradient(context, -46, 12, '#a08478', '#6d554f'));
  oval(context, 0, 3, 13, 12, '#d9bfa8');
  oval(context, 0, -16, 11, 8, '#f3dcc6');
  for (const side of [-1, 1]) {
    const x = 9 * side;
    if (dazed) shape(context, `M${x - 2.5}-29l5 5m0-5-5 5`, INK, 1.8);
    else {
      oval(context, x, -26, 2.8, 3.4, INK);
      disc(context, x + 1, -27.3, 1, '#fff');
    }
    shape(context, `M${x}-17l${15 * side}-3M${x}-15l${15 * side} 2`, '#2a1a1790', 0.9);
    oval(context, 15 * side, dazed ? -6 : -1, 6, 4.5, '#f5b3ac');
  }
  if (dazed) oval(context, 0, -11, 3.2, 3.6, '#8c2f3c');
  else {
    box(context, -3, -14, 6, 6, 1.5, '#fff');
    shape(context, 'M-6-15q6 3 12 0', INK, 1.2);
  }
  oval(context, 0, -20, 5, 3.6, theme.pink);
  if (dazed) context.rotate(0.22);
  context.translate(dazed ? -6 : 0, -34);
  shape(context, 'M-18 0a18 16 0 0 1 36 0', gradient(context, -16, 0, theme.yellow, theme.orange));
  shape(context, 'M-20 0h40', mix(theme.orange, '#620', 0.2), 3.5);
  disc(context, 0, -8, 5.4, '#5a6078');
  disc(context, 0, -8, 3.8, dazed ? '#889' : '#fffbe0');
}

/** Its grip is on the origin, and its head to the left. */
export function paintMallet(context: Context, theme: Theme): void {
  shape(context, 'M0 0h-44', '#7a4a2b', 7);
  shape(context, 'M0 0h-44', '#dca96b', 4.5);
  tile(context, -58, -18, 24, 36, 6, theme.red);
  for (const y of [-20, 13]) box(context, -60, y, 28, 7, 3, '#fff3e0');
}
