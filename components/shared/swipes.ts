import { windowOf } from '../../src/runtime/dom.js';
import { isElement } from '../../src/runtime/elements.js';

const PARTS_OF_A_PRESS = [
  ...['pointerdown', 'pointermove', 'pointerup', 'pointercancel'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
  ...['mousedown', 'mousemove', 'mouseup'],
];

/**
 * Keeps a press from the page's listeners, such as a carousel's, if it is on a field or `isOurs` says so. It is kept
 * whole or not at all: a carousel that heard only its start or only its end would take it for a swipe. The click passes.
 * `kept` is given each event that the page did not get.
 */
export function keepSwipes(
  element: HTMLElement,
  signal: AbortSignal,
  isOurs: (press: PointerEvent) => boolean,
  kept?: (event: Event) => void,
): void {
  let isKept = false;
  const capturing = { capture: true, signal };
  const forget = ({ isPrimary, isTrusted }: PointerEvent) => (isKept &&= !(isPrimary && isTrusted));
  windowOf(element).addEventListener('pointerdown', forget, capturing);
  let wasOurs = false;
  const begin = (press: PointerEvent) => {
    const [target] = press.composedPath();
    wasOurs = isKept || isOurs(press) || (isElement(target) && target.matches('input'));
    // If something inside stops the start, the page must not hear the rest either.
    isKept = true;
  };
  element.addEventListener('pointerdown', begin, capturing);
  // By now the press may have ended a round, or begun one.
  element.addEventListener('pointerdown', (press) => (isKept = wasOurs || isOurs(press)), { signal });

  const keep = (event: Event) => {
    const isHover = event.type.endsWith('move') && 'buttons' in event && !event.buttons;
    if (!isKept || isHover) return;
    event.stopPropagation();
    kept?.(event);
  };
  for (const type of PARTS_OF_A_PRESS) element.addEventListener(type, keep, { passive: true, signal });
}
