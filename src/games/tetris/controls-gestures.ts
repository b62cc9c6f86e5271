import type { Pointer } from '../../runtime/controls.js';
import { CELL, HOLD_BOX } from './art.js';
import type { TetrisPlay } from './controls.js';

/** Distances are in logical units. */
const TAP_REACH = 10;
const TAP_MS = 350;
const FLICK_REACH = 36;
const FLICK_MS = 110;

export interface Gesture {
  id: number;
  /** The piece that it began on. A finger left down must not throw the next one. */
  spawned: number;
  /** Movement not yet turned into cells. */
  across: number;
  down: number;
  path: { x: number; y: number; time: number }[];
}

/** Only the stronger direction counts, so that a crooked flick stays in its column. */
function drag(gesture: Gesture, { dx, dy }: Pointer, play: TetrisPlay): void {
  if (Math.abs(dx) >= Math.abs(dy)) gesture.across += dx;
  else gesture.down = Math.max(0, gesture.down + dy);
  while (Math.abs(gesture.across) > CELL * 0.7) {
    const moved = play.act(['move', gesture.across < 0 ? 'left' : 'right']);
    gesture.across = moved ? gesture.across - Math.sign(gesture.across) * CELL : 0;
    gesture.down = 0;
  }
  for (; gesture.down >= CELL; gesture.down -= CELL) play.act(['move', 'down']);
}

function lift({ path }: Gesture, play: TetrisPlay): void {
  const [start] = path;
  const { x, y, time } = path.at(-1)!;
  const recent = path.find((point) => time - point.time <= FLICK_MS)!;
  const rise = recent.y - y;
  if (Math.abs(rise) > Math.max(FLICK_REACH, Math.abs(x - recent.x))) play.act([rise > 0 ? 'hold' : 'drop']);
  else if (
    time - start.time < TAP_MS &&
    path.every((point) => Math.hypot(point.x - start.x, point.y - start.y) < TAP_REACH)
  ) {
    const isOnHold = x < HOLD_BOX.x + HOLD_BOX.width && y < HOLD_BOX.y + HOLD_BOX.height;
    play.act(isOnHold ? ['hold'] : ['rotate', 'right']);
  }
}

/** Drag to move, tap to rotate, flick down to drop and up to hold. */
export function followPointer(pointer: Pointer, play: TetrisPlay): void {
  const { phase, id, x, y } = pointer;
  const { ui, state } = play;
  if (phase === 'down') ui.gesture = { id, spawned: state.spawned, across: 0, down: 0, path: [] };
  const { gesture } = ui;
  if (gesture?.id !== id) return;
  if (phase === 'up' || phase === 'cancel') ui.gesture = undefined;
  if (gesture.spawned !== state.spawned) return;
  gesture.path.push({ x, y, time: performance.now() });
  if (phase === 'move') drag(gesture, pointer, play);
  else if (phase === 'up') lift(gesture, play);
}
