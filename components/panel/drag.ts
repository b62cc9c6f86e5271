const DRAG_FROM_PIXELS = 4;

/** Follows a pressed pointer. `done` is called only if it really moved. */
export function drag(press: PointerEvent, move: (event: PointerEvent) => void, done: () => void): void {
  const handle = press.currentTarget;
  if (!(handle instanceof HTMLElement) || press.button) return;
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
