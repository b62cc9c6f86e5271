import { nextFloat, seedRandom } from '../../../../core/random.js';
import type { Theme } from '../../../../runtime/view.js';
import { box, disc, gradient, mix, shape } from '../../../shared/paint.js';
import { CELL } from '../../art.js';
import { centre, HEIGHT, WIDTH } from '../../places.js';

type Context = CanvasRenderingContext2D;

const LEAVES_PER_CELL = 5;
const LIP = 4;

export function paintFence(context: Context, { dark }: Theme): void {
  const [rail, post] = dark ? ['#8a6240', '#b98a5c'] : ['#a8713f', '#7d4f27'];
  const around = `M0 0H${WIDTH}V${HEIGHT}H0z`;
  shape(context, around, '#0002', 14);
  shape(context, around, rail, 9);
  const paintPost = (x: number, y: number) => box(context, x - 6, y - 6, 12, 12, 3.5, post);
  for (let x = 0; x <= WIDTH; x += CELL) for (const y of [0, HEIGHT]) paintPost(x, y);
  for (let y = 0; y <= HEIGHT; y += CELL) for (const x of [0, WIDTH]) paintPost(x, y);
}

export function paintStone(context: Context, { dark }: Theme): void {
  const [light, shade] = dark ? ['#aab1c4', '#636b82'] : ['#a9afbf', '#666e84'];
  shape(context, 'M1 25a14 4 0 1 0 28 0a14 4 0 1 0-28 0', '#0003');
  shape(context, 'M2 21Q1 9 9 5q7-4 13 0 7 5 6 17-1 5-13 5T2 21', gradient(context, 3, 27, light, shade));
  shape(context, 'M7 13q1-5 6-6', '#fff8', 2);
  shape(context, 'M20 12l-2 5 3 4', '#0003', 1.3);
}

/** Each maze has its turn of the seasons' colours. Neighbouring cells join into one hedge. */
export function paintHedges(context: Context, theme: Theme, cells: number[], level: number): void {
  const { green, teal, orange, purple, pink, yellow, dark } = theme;
  const season = Math.floor((level - 1) / 3) % 4;
  const leaf = mix([green, teal, orange, purple][season], '#0b2418', dark ? 0.42 : 0.36);
  const places = cells.map(centre);
  const paintLayer = (drop: number, colour: string) => {
    for (const { x, y } of places) {
      const has = (across: number, down: number) =>
        places.some((other) => other.x === x + across * CELL && other.y === y + down * CELL);
      const width = CELL - 2 + (has(1, 0) ? CELL : 0);
      const height = CELL - 2 - LIP + (has(0, 1) ? CELL : 0);
      const [left, top] = [x - CELL / 2 + 1, y - CELL / 2 + 1 + drop];
      box(context, left, top, width, has(1, 1) && has(0, 1) ? height : CELL - 2 - LIP, 8, colour);
      box(context, left, top, CELL - 2, height, 8, colour);
    }
  };
  paintLayer(LIP, mix(leaf, '#000', 0.35));
  paintLayer(0, leaf);
  const random = seedRandom(`hedge ${level}`);
  for (const { x, y } of places) {
    const somewhere = () => [x + nextFloat(random, -10, 10), y + nextFloat(random, -10, 6)] as const;
    for (let count = 0; count < LEAVES_PER_CELL; count++)
      disc(context, ...somewhere(), nextFloat(random, 2, 3.6), count % 2 ? '#ffffff22' : '#00000018');
    if (nextFloat(random) < 0.25) disc(context, ...somewhere(), 1.8, ['#fff', yellow, '#fff', pink][season]);
  }
}
