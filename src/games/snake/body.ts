// The body is stamped a straight run at a time. Stroked as one path, a long snake costs more than the rest of a frame.
import type { Frame, Theme } from '../../runtime/view.js';
import { box, disc, mix } from '../shared/paint.js';
import { CELL, grassColour } from './art.js';
import type { SnakeState } from './engine.js';
import { beside, centre } from './places.js';

type SnakeFrame = Frame<SnakeState>;

const RADIUS = 10.5;
const OUTLINE = 1.5;
const SPOT_RADIUS = 3.7;
/** It divides a cell, so that the spots are as far along in every run. */
const SPOT_SPACING = CELL / 2;
/** The margin of every picture, around the line that it follows. */
const REACH = 13;

/** It leaves the cell centre `x`, `y` for the head, and the snake covers it from `start` to `end`. */
interface Run {
  x: number;
  y: number;
  /** One of them is 1 or -1, and the other 0. */
  across: number;
  down: number;
  start: number;
  end: number;
}

/** `cells` go from the head to the cell that the tail is leaving, and both ends are `moved` into their step. */
export function runsOf(cells: number[], moved: number): Run[] {
  const runs: Run[] = [];
  const last = cells.length - 1;
  for (let front = 0, back = 1; back <= last; back++) {
    const step = cells[back - 1] - cells[back];
    // The moving ends are runs of their own, which leaves few lengths to paint.
    if (!step || (front && back < last - 1 && step === cells[back] - cells[back + 1])) continue;
    const from = centre(cells[back]);
    const to = centre(cells[back - 1]);
    const next = beside(from, to);
    const across = Math.sign(next.x - from.x);
    const down = Math.sign(next.y - from.y);
    const start = back === last ? moved : 0;
    const end = front ? (back - front) * CELL : moved;
    runs.push({ x: from.x, y: from.y, across, down, start, end });
    if (next.x !== to.x || next.y !== to.y) runs.push({ ...beside(to, from), across, down, start, end });
    front = back;
  }
  return runs;
}

type PaintAlong = (ink: CanvasRenderingContext2D, length: number, theme: Theme) => void;

const paintTube = (ink: CanvasRenderingContext2D, length: number, radius: number, colour: string) =>
  box(ink, -radius, -radius, length + 2 * radius, 2 * radius, radius, colour);

/** Each is painted to the right of the origin. */
const LAYERS = {
  outline: (ink, length, theme) =>
    paintTube(ink, length, RADIUS + OUTLINE, mix(grassColour(theme), '#10204a', 0.33)),
  skin: (ink, length, theme) => paintTube(ink, length, RADIUS, theme.blue),
  spots(ink, length) {
    for (let x = 0; x <= length; x += SPOT_SPACING) disc(ink, x, 0, SPOT_RADIUS, '#ffffff70');
  },
} satisfies Record<string, PaintAlong>;

function drawLayer(frame: SnakeFrame, layer: keyof typeof LAYERS, run: Run, start: number, end: number) {
  const { across, down } = run;
  const length = Math.round(end - start);
  const middle = (start + end) / 2;
  const width = (across ? length : 0) + 2 * REACH;
  const height = (down ? length : 0) + 2 * REACH;
  const x = run.x + across * middle - width / 2;
  const y = run.y + down * middle - height / 2;
  frame.stamp(`${layer} ${width} ${height}`, x, y, width, height, (ink) => {
    ink.translate(REACH, REACH);
    if (down) ink.rotate(Math.PI / 2);
    LAYERS[layer](ink, length, frame.theme);
  });
}

/** Draws the snake `amount` of the way through its last step. */
export function drawBody(frame: SnakeFrame, amount: number): void {
  const { body, trail } = frame.state;
  const moved = amount * CELL;
  const runs = runsOf([...body, trail], moved);
  for (const run of runs) drawLayer(frame, 'outline', run, run.start, run.end);
  for (const run of runs) drawLayer(frame, 'skin', run, run.start, run.end);
  for (const run of runs) {
    const first = run.start || moved % SPOT_SPACING;
    const gaps = Math.ceil((run.end - first) / SPOT_SPACING) - 1;
    if (gaps >= 0) drawLayer(frame, 'spots', run, first, first + gaps * SPOT_SPACING);
  }
}
