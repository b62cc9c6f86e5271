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

function pressedButtons(pads: Gamepad[]): Set<string> {
  const pressed = new Set<string>();
  for (const { buttons, axes } of pads) {
    BUTTONS.forEach((name, index) => buttons[index]?.pressed && pressed.add(name));
    const [x = 0, y = 0] = axes;
    if (Math.max(Math.abs(x), Math.abs(y)) < PRESS_TILT) continue;
    pressed.add(Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up');
  }
  return pressed;
}

function sendSticks({ runner }: Input, { axes }: Gamepad, elapsedMs: number): void {
  const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = axes;
  const [x, y] = Math.hypot(rightX, rightY) > Math.hypot(leftX, leftY) ? [rightX, rightY] : [leftX, leftY];
  if (runner.status === 'playing' && Math.hypot(x, y) > DEAD_ZONE) runner.session.stick?.(x, y, elapsedMs);
}

/**
 * Gamepads have no events for their buttons, so they are read each frame, until the signal aborts or the last one
 * is unplugged. That includes pauses: it is how Start resumes.
 */
export function pollGamepads(
  connected: () => Gamepad[],
  currentInput: () => Input | undefined,
  signal: AbortSignal,
): void {
  let before = new Set<string>();
  let lastTime = performance.now();
  let request = 0;
  const poll = (time: number) => {
    const pads = connected();
    const pressed = pressedButtons(pads);
    const input = currentInput();
    if (pads.length) request = requestAnimationFrame(poll);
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
  request = requestAnimationFrame(poll);
  signal.addEventListener('abort', () => cancelAnimationFrame(request));
}
