import { pollGamepads } from './gamepad.js';
import type { Input } from './input.js';

function connectedGamepads({ navigator }: Window): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page's permissions policy forbids them.
  }
}

/** Listens to keyboard and gamepad until the signal aborts, which it must when the game loses focus. */
export function listenToDevices(
  view: Window,
  signal: AbortSignal,
  currentInput: () => Input | undefined,
  takeKey: (event: KeyboardEvent) => boolean | undefined,
): void {
  const onKey = (event: KeyboardEvent) => {
    if (!takeKey(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // Capturing on the window comes before every shortcut that the page has on its document or elements.
  for (const type of ['keydown', 'keyup'] as const)
    view.addEventListener(type, onKey, { capture: true, signal });

  let polling: AbortController | undefined;
  const poll = () => {
    polling?.abort();
    if (signal.aborted || !connectedGamepads(view).length) return;
    pollGamepads(view, () => connectedGamepads(view), currentInput, (polling = new AbortController()).signal);
  };
  view.addEventListener('gamepadconnected', poll, { signal });
  signal.addEventListener('abort', poll);
  poll();
}
