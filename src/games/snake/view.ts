import type { Frame, View } from '../../runtime/view.js';
import { drawSprite } from '../shared/sprite.js';
import { overshoot, progress } from '../shared/tween.js';
import { CELL, HEAD_SIZE, paintApple, paintHead, paintMeadow } from './art.js';
import { drawBody } from './body.js';
import { cellAhead, type SnakeEffect, type SnakeState } from './engine.js';
import { beside, between, centre, HEIGHT, WIDTH, type Point } from './places.js';

const POP_MS = 260;
/** The head makes this share of a turn as soon as it is asked for, though the body waits for its step. */
const GLANCE = 0.3;

function drawHead(frame: Frame<SnakeState>, amount: number, isDazed: boolean): void {
  const { state, theme } = frame;
  const { body, food } = state;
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
  const mood = isDazed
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

export const viewOn = <S extends SnakeState>(
  drawGround: (frame: Frame<S>) => void,
  isDazed = (state: S) => state.outcome === 'lost',
): View<S, SnakeEffect> => ({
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
        drawGround(frame);
        if (state.food >= 0) {
          const { x, y } = centre(state.food);
          const size = Math.round(CELL * overshoot(progress(frame, grownAt, POP_MS)));
          const bob = frame.calm ? 0 : Math.sin(frame.now / 220);
          stamp(`apple ${size}`, x - size / 2, y - size / 2 + bob, size, size, (ink) => {
            ink.scale(size / CELL, size / CELL);
            paintApple(ink, theme);
          });
        }
        const amount = state.outcome ? 1 : Math.min(1, (state.ticksSinceStep + alpha) / state.ticksPerStep);
        drawBody(frame, amount);
        drawHead(frame, amount, isDazed(state));
      },
    };
  },
});

export const view = viewOn(({ backdrop, theme }) => backdrop('meadow', (ink) => paintMeadow(ink, theme)));
