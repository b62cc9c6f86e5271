import { isElement, windowOf } from '../../src/runtime/dom.js';

const STARTS = ['pointerdown', 'mousedown', 'touchstart'];
const MOVES = ['pointermove', 'mousemove', 'touchmove'];
const ENDS = ['pointerup', 'mouseup', 'touchend', 'pointercancel', 'touchcancel'];

/**
 * Keeps a press from the page's listeners, such as a carousel's, if it is on a field or `isOurs` says so. It is kept
 * whole or not at all: a carousel that heard only its start or only its end would take it for a swipe. The click passes.
 * `kept` is given each move and end that the page did not get.
 */
export function keepSwipes(
  element: HTMLElement,
  signal: AbortSignal,
  isOurs: (press: PointerEvent) => boolean,
  kept?: (event: Event) => void,
): void {
  let isKept = false;
  const capturing = { capture: true, signal };
  windowOf(element).addEventListener('pointerdown', ({ isPrimary }) => (isKept &&= !isPrimary), capturing);
  const decide = (press: PointerEvent) => {
    const [target] = press.composedPath();
    isKept ||= isOurs(press) || (isElement(target) && target.matches('input'));
  };
  // Before and after the game has had the press, which may end a round or begin one.
  element.addEventListener('pointerdown', decide, capturing);
  element.addEventListener('pointerdown', decide, { signal });

  const keep = (event: Event) => {
    const isHover = MOVES.includes(event.type) && 'buttons' in event && !event.buttons;
    if (!isKept || isHover) return;
    event.stopPropagation();
    if (!STARTS.includes(event.type)) kept?.(event);
  };
  for (const type of [...STARTS, ...MOVES, ...ENDS])
    element.addEventListener(type, keep, { passive: true, signal });
}
