import type { SoundName } from '../../runtime/sound.js';
import type { HandEvent } from '../types.js';
import { isLate, type TableState } from './state.js';
import { eventsSince } from './words.js';

const SOUNDS: Partial<Record<HandEvent['type'], SoundName>> = {
  blind: 'move',
  board: 'move',
  show: 'move',
  check: 'tick',
  call: 'place',
  bet: 'place',
  raise: 'place',
};

/** The one sound that a change deserves, if any. */
export function soundOf(before: TableState | undefined, state: TableState): SoundName | undefined {
  const { projection } = state;
  if (isLate(state) && !isLate(before)) return 'wrong';
  const last = eventsSince(before?.projection, projection).at(-1);
  if (!last) return;
  if (projection.seat !== null && projection.seats[projection.seat].won) return 'clear';
  return projection.legal ? 'collect' : SOUNDS[last.type];
}
