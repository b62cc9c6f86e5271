import { hostOf } from '../runtime/dom.js';

const STYLE =
  'position:absolute;inset:0;display:flex;align-items:center;justify-content:center;overflow:hidden;margin:0;outline:0';

/**
 * The box that a canvas plugin fills. Plugins look for it round `document.activeElement` and style it from the page,
 * neither of which reaches into a shadow root. So it lies in the document itself, and is shown on the stage through a
 * slot in each shadow root between the two.
 */
export class PluginBox {
  readonly element = document.createElement('div');
  /** The slots and the box, each with the parent that it belongs in. */
  readonly #parents = new Map<Element, Element>();
  readonly #removals = new MutationObserver(() => this.#putBack());
  readonly #stage: HTMLElement;
  #hasFocus = false;

  constructor(stage: HTMLElement) {
    const { element } = this;
    this.#stage = stage;
    // With an id of its own, a page that morphs its DOM will not take the box for one of its own elements.
    element.id = element.slot = `mg-plugin-${Math.random().toString(36).slice(2)}`;
    element.tabIndex = 0;
    element.style.cssText = STYLE;
    element.addEventListener('focusin', () => (this.#hasFocus = true));
    // Focus that went because the box was removed comes back with it.
    element.addEventListener('focusout', () =>
      queueMicrotask(() => (this.#hasFocus = !element.isConnected || element.matches(':focus-within'))),
    );
    this.place();
  }

  /** Follows the stage to where it now is. */
  place(): void {
    const name = this.element.slot;
    this.remove();
    let parent: Element = this.#stage;
    for (let host = hostOf(parent); host; host = hostOf(parent)) {
      this.#parents.set(Object.assign(document.createElement('slot'), { name, slot: name }), parent);
      parent = host;
    }
    this.#parents.set(this.element, parent);
    let slot: Element | HTMLSlotElement | undefined;
    for (const [child, parent] of this.#parents) {
      parent.append(child);
      // A root that assigns its slots by hand ignores their names.
      if (slot && 'assign' in slot) slot.assign(child);
      slot = child;
      this.#removals.observe(parent, { childList: true });
    }
  }

  remove(): void {
    this.#removals.disconnect();
    for (const child of this.#parents.keys()) child.remove();
    this.#parents.clear();
  }

  /** Morphing, as by Turbo or Idiomorph, removes each child that the page's new HTML lacks. */
  #putBack(): void {
    const lost = [...this.#parents].filter(([child, parent]) => child.parentNode !== parent);
    for (const [child, parent] of lost) parent.append(child);
    // The page may have given the focus to something else meanwhile.
    const { activeElement, body } = this.element.ownerDocument;
    if (lost.length && this.#hasFocus && activeElement === body) this.element.focus({ preventScroll: true });
  }
}
