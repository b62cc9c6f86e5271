import type { ReactiveController } from 'lit';
import { isElement } from '../../src/runtime/elements.js';

/**
 * When an update removes the control that has the focus, the focus goes to what took its place: an element marked
 * `data-first`, or else a button, in the nearest box that is left (which may itself be so marked). It never takes focus that was not ours.
 */
export class FocusKeeper implements ReactiveController {
  readonly #root: ShadowRoot;
  #path: Element[] = [];

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  hostUpdate(): void {
    this.#path = [];
    for (let box = this.#root.activeElement; box; box = box.parentElement) this.#path.push(box);
  }

  hostUpdated(): void {
    if (this.#root.activeElement) return;
    for (const box of this.#path.filter(({ isConnected }) => isConnected)) {
      const next = box.matches('[data-first]')
        ? box
        : (box.querySelector('[data-first]') ?? box.querySelector('button'));
      if (isElement(next)) return next.focus();
    }
  }
}
