import type { Controls, Play } from '../../runtime/controls.js';
import { MOVEMENT_KEYS } from '../../runtime/keyboard.js';
import { clamp } from '../shared/numbers.js';
import { MAX_TURN, type AimAction, type AimState } from './engine.js';

// Turns are in thousandths of a radian, at a sensitivity of 1.
const TURN_A_LOCKED_PIXEL = 1.3;
const TURN_A_DRAGGED_PIXEL = 2;
const STICK_TURN_A_MS = 0.9;
/** Keys start slowly, for fine aim, and gather speed. These are for each tick. */
const KEY_TURN = { first: 2.5, gain: 0.3, most: 10 };
/** A press that moves less than this many pixels is a shot. */
const TAP_PIXELS = 6;
/** A tilted stick also presses the arrows, which are ignored for this long. */
const STICK_TICKS = 4;

export const createUi = () => ({
  /** The turn that has been gathered and not yet made. */
  yaw: 0,
  pitch: 0,
  wantsShot: false,
  /** The first click asks for the lock, and is no shot. */
  hasClicked: false,
  keyTicks: 0,
  stickTicks: 0,
  /** How far each pressed pointer has moved. */
  dragged: new Map<number, number>(),
});

export type AimUi = ReturnType<typeof createUi>;
type AimPlay = Play<AimState, AimAction, AimUi>;

function gather({ ui, setting }: AimPlay, right: number, down: number, rate: number): void {
  ui.yaw += right * rate * setting('sensitivity');
  ui.pitch -= down * rate * setting('sensitivity');
}

function axisOf(play: AimPlay, less: string, more: string): number {
  const held = play.held(less, more);
  return held ? (held === less ? -1 : 1) : 0;
}

function gatherKeys(play: AimPlay): void {
  const { ui } = play;
  const right = axisOf(play, 'left', 'right');
  const down = axisOf(play, 'up', 'down');
  ui.keyTicks = right || down ? ui.keyTicks + 1 : 0;
  if (ui.stickTicks) ui.stickTicks--;
  else if (ui.keyTicks)
    gather(play, right, down, Math.min(KEY_TURN.most, KEY_TURN.first + KEY_TURN.gain * ui.keyTicks));
}

export const controls: Controls<AimState, AimAction, AimUi> = {
  keys: { ...MOVEMENT_KEYS, fire: ['Space'] },
  gamepad: { a: 'fire', rt: 'fire', rb: 'fire' },
  pad: { buttons: [{ command: 'fire', text: 'fire' }] },
  pointerLock: true,
  settings: { sensitivity: { min: 0.2, max: 3, step: 0.1, initial: 1 } },

  press(command, { ui }) {
    if (command === 'fire') ui.wantsShot = true;
    else ui.keyTicks = 0;
  },
  reset: ({ ui }) => void Object.assign(ui, createUi()),

  pointer({ phase, id, dx, dy, locked, pressed, touch }, play) {
    const { ui } = play;
    const dragged = ui.dragged.get(id) ?? 0;
    if (phase === 'move' && (locked || pressed))
      gather(play, dx, dy, locked ? TURN_A_LOCKED_PIXEL : TURN_A_DRAGGED_PIXEL);
    const isTap = phase === 'up' && dragged < TAP_PIXELS && (touch || ui.hasClicked);
    if (locked ? phase === 'down' : isTap) ui.wantsShot = true;
    if (phase === 'up') ui.hasClicked = true;
    if (phase === 'move' && pressed) ui.dragged.set(id, dragged + Math.hypot(dx, dy));
    else ui.dragged.delete(id);
  },

  stick(x, y, elapsedMs, play) {
    play.ui.stickTicks = STICK_TICKS;
    // The rate grows with the square of the tilt, which leaves room for fine aim.
    gather(play, x, y, Math.hypot(x, y) * STICK_TURN_A_MS * elapsedMs);
  },

  beforeTick(play) {
    const { ui } = play;
    gatherKeys(play);
    const yaw = Math.round(ui.yaw);
    const pitch = Math.round(ui.pitch);
    // Fractions are kept, so that slow movement adds up.
    ui.yaw -= yaw;
    ui.pitch -= pitch;
    if (yaw || pitch) play.act(['turn', clamp(yaw, -MAX_TURN, MAX_TURN), clamp(pitch, -MAX_TURN, MAX_TURN)]);
    // A click that comes while the rifle cycles waits for it.
    if (ui.wantsShot) ui.wantsShot = !play.act(['fire']);
  },
};
