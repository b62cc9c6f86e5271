import type { Direction } from '../../core/grid.js';
import type { Pointer } from '../controls.js';
import { hostOf } from '../dom.js';
import { isElement } from '../elements.js';
import type { Display } from './display.js';

const SWIPE_CSS_PIXELS = 22;

const PHASES = {
  pointerdown: 'down',
  pointermove: 'move',
  pointerup: 'up',
  pointercancel: 'cancel',
} as const;

export interface PointerListener {
  isListening(): boolean;
  pointer(pointer: Pointer, event: PointerEvent): void;
  /** `isFirst` is false when the same drag has swiped before, and has now turned. */
  swipe(direction: Direction, isFirst: boolean): void;
}

interface Track {
  x: number;
  y: number;
  /** Where the present swipe began. Only pressed pointers have one. */
  anchor?: { x: number; y: number; direction?: Direction };
}

/** `offsetX` is measured in the target's own space, so the host's transforms and zoom cannot misplace a click. */
function locate(event: PointerEvent, stage: HTMLElement, { board, surface }: Display) {
  // Unlike the offsets of elements, those of an event still include CSS zoom.
  const cssZoom = stage.currentCSSZoom || 1;
  let x = event.offsetX / cssZoom - board.offsetLeft;
  let y = event.offsetY / cssZoom - board.offsetTop;
  for (let node: unknown = event.target; isElement(node) && node !== stage; node = node.offsetParent) {
    x += node.offsetLeft;
    y += node.offsetTop;
  }
  return { x: x / surface.zoom, y: y / surface.zoom };
}

function take(stage: HTMLElement, pointerId: number): void {
  stage.focus({ preventScroll: true });
  try {
    stage.setPointerCapture(pointerId);
  } catch {
    // Under pointer lock, even one still being granted, the stage gets every event anyway.
  }
}

/** Reports pointers on the stage in logical units, and the swipes that they make. */
export function listenToPointers(
  stage: HTMLElement,
  display: Display,
  signal: AbortSignal,
  listener: PointerListener,
): void {
  const tracks = new Map<number, Track>();

  const hear = (event: PointerEvent, phase: Pointer['phase']) => {
    const id = event.pointerId;
    const last = tracks.get(id);
    tracks.delete(id);
    if (!listener.isListening()) return;
    const locked = isLocked(stage);
    const { x, y } = locate(event, stage, display);
    const anchor: Track['anchor'] = phase === 'down' ? { x, y } : last?.anchor;
    if (phase === 'down' || phase === 'move') tracks.set(id, { x, y, anchor });
    else if (!anchor) return;
    if (phase === 'down') take(stage, id);

    const dx = locked ? event.movementX : x - (last?.x ?? x);
    const dy = locked ? event.movementY : y - (last?.y ?? y);
    listener.pointer(
      { phase, id, x, y, dx, dy, locked, pressed: !!anchor, touch: event.pointerType === 'touch' },
      event,
    );

    if (!anchor || phase === 'cancel') return;
    const [across, down] = [x - anchor.x, y - anchor.y];
    if (Math.hypot(across, down) * display.surface.zoom < SWIPE_CSS_PIXELS) return;
    const direction =
      Math.abs(across) > Math.abs(down) ? (across > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up';
    if (direction !== anchor.direction) listener.swipe(direction, !anchor.direction);
    Object.assign(anchor, { x, y, direction });
  };

  for (const [type, phase] of Object.entries(PHASES)) {
    // The keys of PHASES are all pointer events.
    stage.addEventListener(type, (event) => hear(event as PointerEvent, phase), { signal });
  }
  // A press in a running game starts no drag, selection or autoscroll, and opens no menu, even if it ends the round.
  let tookPress = false;
  const refuse = (event: Event) => {
    tookPress = listener.isListening() || (tookPress && event.type === 'contextmenu');
    if (tookPress) event.preventDefault();
  };
  for (const type of ['contextmenu', 'mousedown']) stage.addEventListener(type, refuse, { signal });
}

/** Passes the stage the moves of a mouse or pen elsewhere in the page, while the game has the focus. */
export function followBeyond(stage: HTMLElement, signal: AbortSignal, isListening: () => boolean): void {
  const passOn = (event: PointerEvent) => {
    const { pointerId, pointerType, clientX, clientY } = event;
    if (!isListening() || pointerType === 'touch' || !stage.matches(':focus')) return;
    if (event.composedPath().includes(stage)) return;
    // The copy stays in the shadow root, and the browser works out its offsets through any transform.
    stage.dispatchEvent(new PointerEvent('pointermove', { pointerId, pointerType, clientX, clientY }));
  };
  stage.ownerDocument.addEventListener('pointermove', passOn, { signal, capture: true, passive: true });
}

export function isLocked(stage: HTMLElement): boolean {
  return hostOf(stage)?.shadowRoot?.pointerLockElement === stage;
}
