import type { ReactiveController } from 'lit';
import { hostOf, windowOf } from '../../src/runtime/dom.js';
import { isElement } from '../../src/runtime/elements.js';

const CONTROLS = 'button, a, input, select, textarea, label, summary, [tabindex]';

/** The second half of a double click, or a press that was already on its way, lands within this. */
export const LATE_MS = 450;
/** A player who is tapping away at a board taps again within this. */
const RHYTHM_MS = 1200;
/** How far apart two presses "on the same spot" may be, in CSS pixels. */
const MOUSE_SLOP = 6;
const FINGER_SLOP = 32;

interface Press {
  x: number;
  y: number;
  time: number;
  control: Element;
  wording: string;
  /** A press on the same spot before this time is meant for the same thing. */
  until: number;
}

/** A template may keep one button for "Run" and "Cancel". One whose figures change is still the same button. */
const wordingOf = (control: Element) =>
  control.matches('button') ? control.textContent.replace(/\P{L}/gu, '') : '';

function pressOf(event: PointerEvent): Press | undefined {
  const control = event
    .composedPath()
    .filter(isElement)
    .find((element) => element.matches(CONTROLS));
  if (!control) return;
  // Each window counts from its own start, and an element may move between them.
  const time = windowOf(control).performance.timeOrigin + event.timeStamp;
  const until = time + (control.matches('.playing .stage') ? RHYTHM_MS : LATE_MS);
  return { x: event.x, y: event.y, time, control, wording: wordingOf(control), until };
}

/** Whether what is pressed now has come to lie where something else was pressed. */
function hasReplaced({ control, wording }: Press, earlier: Press): boolean {
  if (control === earlier.control) return wording !== earlier.wording;
  const root = hostOf(control)?.shadowRoot ?? control.ownerDocument;
  return control.contains(root.elementFromPoint(earlier.x, earlier.y));
}

/**
 * A gesture belongs to what it began on. Nothing in the element takes a press that was meant for what was there before:
 * the end of a tap that began on something else, the second half of a double click, or a press that came just too late
 * for a control that went by itself. Keys, and presses anywhere else, are heard at once.
 */
export class PressGuard implements ReactiveController {
  /** The last press that was let through. */
  #last?: Press;
  #hasSeenClick = false;
  #gesture?: { began: Press; isStray: boolean };
  /** Where the fleeting controls lay before this update. */
  #watched: DOMRect[] = [];
  #vacated?: { boxes: DOMRect[]; until: number };
  readonly #root: ShadowRoot;
  readonly #fleeting?: string;

  /** `fleeting` selects what an update of this element may take away unasked, while a finger is making for it. */
  constructor(root: ShadowRoot, fleeting?: string) {
    this.#root = root;
    this.#fleeting = fleeting;
    const screen = (event: Event) => {
      // Only a `pointerdown` is asked for more than a mouse event has.
      if (!this.#isStray(event as PointerEvent)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    for (const type of ['pointerdown', 'mousedown', 'click']) root.addEventListener(type, screen, true);
  }

  hostUpdate(): void {
    this.#watched = this.#findFleeting().map((control) => control.getBoundingClientRect());
  }

  hostUpdated(): void {
    const { performance } = windowOf(this.#root);
    if (this.#findFleeting().length) this.#vacated = undefined;
    else if (this.#watched.length)
      this.#vacated = { boxes: this.#watched, until: performance.timeOrigin + performance.now() + LATE_MS };
  }

  #findFleeting(): Element[] {
    return this.#fleeting ? [...this.#root.querySelectorAll(this.#fleeting)] : [];
  }

  #isStray(event: PointerEvent): boolean {
    const press = pressOf(event);
    if (!press) return false;
    if (event.type === 'pointerdown') {
      const slop = event.pointerType === 'mouse' ? MOUSE_SLOP : FINGER_SLOP;
      const isStray = this.#isRepeat(press, slop) || this.#isLate(press);
      this.#gesture = { began: press, isStray };
      if (!isStray) this.#last = press;
      return isStray;
    }
    const gesture = this.#gesture;
    // A click without a pointer comes from a key or from assistive technology.
    if (!gesture || !event.detail) return false;
    // The first half of this double click was on what the element showed before it had loaded, such as the panel's bar.
    const isOrphan = event.detail > 1 && !this.#hasSeenClick;
    if (event.type === 'click') [this.#gesture, this.#hasSeenClick] = [undefined, true];
    gesture.began.until = Math.max(gesture.began.until, press.until);
    return isOrphan || gesture.isStray || hasReplaced(press, gesture.began);
  }

  #isRepeat(press: Press, slop: number): boolean {
    const last = this.#last;
    if (!last || press.time > last.until) return false;
    return Math.hypot(press.x - last.x, press.y - last.y) <= slop && hasReplaced(press, last);
  }

  #isLate({ x, y, time }: Press): boolean {
    const { boxes = [], until = 0 } = this.#vacated ?? {};
    return (
      time <= until && boxes.some((box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom)
    );
  }
}
