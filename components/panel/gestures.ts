const DRAG_FROM_PIXELS = 4;

/** A pointer or the focus that only passes over something is gone again by then. */
const REST_MS = 50;

export type Press = PointerEvent & { currentTarget: HTMLElement };

/** Follows a pressed pointer. `done` is called only if it really moved. */
export function drag(press: Press, move: (event: PointerEvent) => void, done: () => void): void {
  const handle = press.currentTarget;
  if (press.button) return;
  // A dialog of the page would take it for a press outside, and close.
  press.stopPropagation();
  let moved = false;
  handle.setPointerCapture(press.pointerId);
  handle.onpointermove = (event) => {
    moved ||= Math.hypot(event.x - press.x, event.y - press.y) > DRAG_FROM_PIXELS;
    if (moved) move(event);
  };
  handle.onlostpointercapture = () => {
    handle.onpointermove = null;
    if (moved) done();
  };
}

/** What a key means to one of the panel's controls, which then takes it from the page. Shortcuts pass. */
export function takeKey(
  event: KeyboardEvent,
  meanings: Record<string, number | undefined>,
): number | undefined {
  const meaning = meanings[event.key];
  if (!meaning || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  return meaning;
}

/** A listener for `pointerenter` and `focus`. It calls back if either rests on the control: a sign of intent. */
export const onRest =
  (rested: () => void) =>
  ({ type, currentTarget: control }: Event & { currentTarget: HTMLElement }): void => {
    // A focus that does not show was not steered there: it came with a click elsewhere.
    if (type === 'focus' && !control.matches(':focus-visible')) return;
    const timer = setTimeout(rested, REST_MS);
    control.addEventListener(type === 'focus' ? 'blur' : 'pointerleave', () => clearTimeout(timer), {
      once: true,
    });
  };
