import type { GamepadButton } from './controls.js';
import type { Input } from './input.js';

/** The buttons of the standard gamepad layout, by index. */
const BUTTONS = 'a b x y lb rb lt rt back start l3 r3 up down left right'.split(' ');

const USUAL_COMMANDS: Record<string, string | undefined> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  a: 'select',
  x: 'mark',
  lb: 'undo',
  rb: 'hint',
  start: 'pause',
  back: 'restart',
};

const PRESS_TILT = 0.5;
const DEAD_ZONE = 0.15;
const MAX_FRAME_MS = 100;

interface Reading {
  buttons: boolean[];
  axes: readonly number[];
}

/**
 * Without the standard mapping, an axis may be a trigger or a pedal that rests at one end, and a button a switch that
 * is left on. So only the first stick counts, and no control counts until it has been seen at rest.
 */
function read({ index, mapping, buttons, axes }: Gamepad, seenAtRest: Set<string>): Reading {
  const pressed = buttons.map(({ pressed }) => pressed);
  if (mapping !== '') return { buttons: pressed, axes };
  const counts = (control: string, isAtRest: boolean) => {
    if (isAtRest) seenAtRest.add(`${index} ${control}`);
    return seenAtRest.has(`${index} ${control}`);
  };
  return {
    buttons: pressed.map((isPressed, button) => counts(`${button}`, !isPressed) && isPressed),
    axes: counts('stick', Math.hypot(...axes.slice(0, 2)) < DEAD_ZONE) ? axes.slice(0, 2) : [],
  };
}

function pressedButtons(pads: Reading[]): Set<string> {
  const pressed = new Set<string>();
  for (const { buttons, axes } of pads) {
    BUTTONS.forEach((name, index) => buttons[index] && pressed.add(name));
    const [x = 0, y = 0] = axes;
    if (Math.max(Math.abs(x), Math.abs(y)) < PRESS_TILT) continue;
    pressed.add(Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up');
  }
  return pressed;
}

function sendSticks({ runner }: Input, { axes }: Reading, elapsedMs: number): void {
  const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = axes;
  const [x, y] = Math.hypot(rightX, rightY) > Math.hypot(leftX, leftY) ? [rightX, rightY] : [leftX, leftY];
  if (runner.status === 'playing' && Math.hypot(x, y) > DEAD_ZONE) runner.session.stick?.(x, y, elapsedMs);
}

/**
 * Gamepads have no events for their buttons, so they are read each frame, until the signal aborts or the last one
 * is unplugged. That includes pauses: it is how Start resumes.
 */
export function pollGamepads(
  view: Window,
  connected: () => Gamepad[],
  currentInput: () => Input | undefined,
  signal: AbortSignal,
): void {
  const seenAtRest = new Set<string>();
  let before = new Set<string>();
  let lastTime = view.performance.now();
  let request = 0;
  const poll = (time: number) => {
    const pads = connected().map((pad) => read(pad, seenAtRest));
    const pressed = pressedButtons(pads);
    const input = currentInput();
    if (pads.length) request = view.requestAnimationFrame(poll);
    if (!input) return;
    const { runner } = input;
    for (const button of before) if (!pressed.has(button)) input.release(`gamepad ${button}`);
    for (const button of pressed) {
      if (before.has(button)) continue;
      // Buttons that games cannot name are simply absent from their maps.
      const command = runner.module.controls?.gamepad?.[button as GamepadButton] ?? USUAL_COMMANDS[button];
      if (button === 'b' && runner.onConfirm) void runner.resume();
      else if (button === 'b' && runner.session.prompt) runner.session.prompt.answers.at(-1)?.[1]();
      else
        input.press(
          `gamepad ${button}`,
          command,
          button === 'a' || (button === 'start' && runner.status !== 'playing'),
        );
    }
    for (const pad of pads) sendSticks(input, pad, Math.min(time - lastTime, MAX_FRAME_MS));
    before = pressed;
    lastTime = time;
  };
  request = view.requestAnimationFrame(poll);
  signal.addEventListener('abort', () => view.cancelAnimationFrame(request));
}
