import type { Frame, View } from '../../runtime/view.js';
import { lerp } from '../shared/numbers.js';
import { drawSprite } from '../shared/sprite.js';
import { overshoot, progress } from '../shared/tween.js';
import { CELL, HEAD_SIZE, paintApple, paintHead, paintMeadow } from './art.js';
import { cellAhead, COLUMNS, ROWS, type SnakeEffect, type SnakeState } from './engine.js';

const WIDTH = COLUMNS * CELL;
const HEIGHT = ROWS * CELL;
const BODY_WIDTH = 21;
const POP_MS = 260;
/** The head makes this share of a turn as soon as it is asked for, though the body waits for its step. */
const GLANCE = 0.3;

type Point = { x: number; y: number };

const centre = (cell: number): Point => ({
  x: ((cell % COLUMNS) + 0.5) * CELL,
  y: (Math.floor(cell / COLUMNS) + 0.5) * CELL,
});

/** The copy of `to` that lies next to `from`, which is off the board where the snake wraps. */
const beside = (from: Point, to: Point): Point => ({
  x: to.x - Math.round((to.x - from.x) / WIDTH) * WIDTH,
  y: to.y - Math.round((to.y - from.y) / HEIGHT) * HEIGHT,
});

const between = (from: Point, to: Point, amount: number): Point => ({
  x: lerp(from.x, to.x, amount),
  y: lerp(from.y, to.y, amount),
});

/** Traces from the head to the tail, each of them `amount` of the way through the last step. */
function traceBody(context: CanvasRenderingContext2D, cells: number[], amount: number): void {
  context.beginPath();
  for (let index = 1; index < cells.length; index++) {
    // Only the ends and the bends need a point.
    if (index > 1 && cells[index - 1] - cells[index] === cells[index] - cells[index + 1]) continue;
    const from = centre(cells[index - 1]);
    const to = centre(cells[index]);
    const next = beside(from, to);
    const start = index === 1 ? 1 - amount : 0;
    const end = index === cells.length - 1 ? 1 - amount : 1;
    const wraps = next.x !== to.x || next.y !== to.y;
    const add = (method: 'moveTo' | 'lineTo', { x, y }: Point) => context[method](x, y);
    if (index === 1) add('moveTo', between(from, next, start));
    add('lineTo', between(from, next, end));
    if (wraps) {
      add('moveTo', between(beside(to, from), to, start));
      add('lineTo', between(beside(to, from), to, end));
    }
  }
}

function drawSnake(frame: Frame<SnakeState>, amount: number): void {
  const { context, state, theme } = frame;
  const { body, food } = state;
  traceBody(context, [...body, state.trail], amount);
  context.lineCap = context.lineJoin = 'round';
  const stroke = (colour: string, width: number) => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  };
  stroke('#10204a55', BODY_WIDTH + 3);
  stroke(theme.blue, BODY_WIDTH);
  context.setLineDash([1, CELL / 2 - 1]);
  stroke('#ffffff70', 7);

  const [head, neck, throat] = body.slice(0, 3).map(centre);
  const angleOf = (from: Point, to: Point) =>
    Math.atan2(beside(from, to).y - from.y, beside(from, to).x - from.x);
  const before = angleOf(throat, neck);
  const heading = angleOf(neck, head);
  const [asked] = state.queue;
  const next = asked ? angleOf(head, centre(cellAhead(body[0], asked))) : heading;
  const turned =
    Math.sin(heading - before) * Math.min(1, GLANCE + amount * 2) + Math.sin(next - heading) * GLANCE;
  const apple = centre(food);
  const mood =
    state.outcome === 'lost'
      ? 'dazed'
      : Math.hypot(apple.x - head.x, apple.y - head.y) < 3 * CELL
        ? 'hungry'
        : 'calm';
  // Crossing an edge, the head shows on both sides of the board.
  const places = [between(neck, beside(neck, head), amount)];
  if (Math.hypot(head.x - neck.x, head.y - neck.y) > CELL)
    places.push(between(beside(head, neck), head, amount));
  const angle = before + (turned * Math.PI) / 2;
  for (const { x, y } of places)
    drawSprite(frame, mood, x, y, HEAD_SIZE, (ink) => paintHead(ink, theme, mood), angle);
}

export const view: View<SnakeState, SnakeEffect> = {
  opaque: true,
  size: () => ({ width: WIDTH, height: HEIGHT }),
  createScene() {
    let grownAt = -POP_MS;
    return {
      effect({ type, cell }, { sparks, theme, now }) {
        const { x, y } = centre(cell);
        sparks.burst(x, y, type === 'eat' ? theme.red : theme.yellow, 12);
        if (type === 'crash') return sparks.shake(5);
        sparks.float('+1', x, y - 12);
        grownAt = now;
      },
      draw(frame) {
        const { state, theme, stamp, alpha } = frame;
        frame.backdrop('meadow', (ink) => paintMeadow(ink, theme));
        if (state.food >= 0) {
          const { x, y } = centre(state.food);
          const size = Math.round(CELL * overshoot(progress(frame, grownAt, POP_MS)));
          const bob = frame.calm ? 0 : Math.sin(frame.now / 220);
          stamp(`apple ${size}`, x - size / 2, y - size / 2 + bob, size, size, (ink) => {
            ink.scale(size / CELL, size / CELL);
            paintApple(ink, theme);
          });
        }
        drawSnake(
          frame,
          state.outcome ? 1 : Math.min(1, (state.ticksSinceStep + alpha) / state.ticksPerStep),
        );
      },
    };
  },
};
