import { hostOf, windowOf } from '../../src/runtime/dom.js';
import { focusedIn, isElement } from '../../src/runtime/elements.js';
import { StyledElement } from './styled-element.js';

const isStop = (element: HTMLElement) =>
  element.tabIndex >= 0 &&
  !element.matches(':disabled, [type=radio]:not(:checked)') &&
  element.checkVisibility({ visibilityProperty: true });

const stopsIn = ({ shadowRoot }: Element): HTMLElement[] =>
  [...(shadowRoot?.querySelectorAll<HTMLElement>('*') ?? [])].flatMap((element) =>
    isStop(element) ? element : stopsIn(element),
  );

/**
 * A dialog's focus trap looks for tab stops in the page, and sees none inside a shadow root. So while Tab is pressed
 * outside the element, or at its first or last stop, it shows itself as one. A lasting `tabindex` would upset
 * hydration, and have the trap wrap round before the stops inside had had their turn.
 */
export function showToFocusTraps(element: HTMLElement, signal: AbortSignal): void {
  // Inside the panel or the Center, its stops are theirs.
  if (hostOf(element) instanceof StyledElement) return;
  const root = element.shadowRoot!;
  let isShown = false;
  let entrance: HTMLElement | undefined;
  let resent: Event | undefined;
  let timer: ReturnType<typeof setTimeout>;

  const withdraw = () => {
    if (!isShown) return;
    isShown = false;
    clearTimeout(timer);
    const focused = focusedIn(root);
    element.removeAttribute('tabindex');
    // Chromium blurs whatever is inside an element that loses its `tabindex`.
    if (isElement(focused)) focused.focus({ preventScroll: true });
  };

  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Tab' || event === resent) return;
    withdraw();
    const stops = stopsIn(element);
    if (event.shiftKey) stops.reverse();
    const focused = focusedIn(root);
    if (element.hasAttribute('tabindex') || !stops.length || (focused && focused !== stops.at(-1))) return;
    isShown = true;
    element.tabIndex = 0;
    if (focused) {
      // Some traps go by the key's innermost target, so the page hears this one from the element itself.
      event.stopImmediatePropagation();
      if (!element.dispatchEvent((resent = new KeyboardEvent(event.type, event)))) event.preventDefault();
      withdraw();
    } else {
      entrance = stops[0];
      timer = setTimeout(withdraw);
    }
  };
  windowOf(element).addEventListener('keydown', onKey, { capture: true, signal });
  element.addEventListener('focus', () => isShown && !root.activeElement && entrance?.focus(), { signal });
}
