import { isElement } from '../../src/runtime/elements.js';

function scrolls(box: HTMLElement, across: number, down: number): boolean {
  const isAcross = Math.abs(across) > Math.abs(down);
  if (isAcross && box.matches('input')) return true;
  const { overflowX, overflowY } = getComputedStyle(box);
  const [overflow, step, before, room] = isAcross
    ? [overflowX, across, box.scrollLeft, box.scrollWidth - box.clientWidth]
    : [overflowY, down, box.scrollTop, box.scrollHeight - box.clientHeight];
  return /auto|scroll/.test(overflow) && (step < 0 ? before : room - before) >= 1;
}

/** Cancels a scroll that nothing in the drawer has room for. */
function contain(event: Event, across: number, down: number): void {
  const path = event.composedPath();
  const boxes = path.slice(0, path.indexOf(event.currentTarget!)).filter(isElement);
  if (event.cancelable && !boxes.some((box) => scrolls(box, across, down))) event.preventDefault();
}

/**
 * A listener for the drawer's `touchstart`, `touchmove` and `wheel` that keeps the page behind it still.
 * `overscroll-behavior` would not do: Safari applies it only to a box whose content overflows.
 */
export function holdPageStill() {
  let start: Touch | undefined;
  const handleEvent = (event: TouchEvent | WheelEvent) => {
    if ('deltaY' in event) {
      // Slide decks turn on the wheel, and a dialog's scroll lock cancels it.
      event.stopPropagation();
      if (!event.ctrlKey) contain(event, event.deltaX, event.deltaY);
      return;
    }
    const [touch, second] = event.touches;
    // A pinch zooms, and one finger then moves the view.
    const isZooming = second || (event.view?.visualViewport?.scale ?? 1) > 1;
    if (event.type === 'touchstart') start = touch;
    else if (start && !isZooming)
      contain(event, start.clientX - touch.clientX, start.clientY - touch.clientY);
  };
  return { handleEvent, passive: false };
}
