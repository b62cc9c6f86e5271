import { listenToDevices } from '../../src/runtime/devices.js';
import { windowOf } from '../../src/runtime/dom.js';
import { isElement } from '../../src/runtime/elements.js';
import { showToFocusTraps } from '../shared/focus-traps.js';
import { keepSwipes } from '../shared/swipes.js';
import { whileConnected } from '../shared/themed-element.js';
import type { FrameView } from './frame-view.js';

type Game = Pick<FrameView, 'element' | 'runner' | 'input' | 'fit' | 'focus'>;

/** A field or a button among the element's own children keeps the keys that it needs, as the frame's do. */
function slottedTarget(event: Event): Element | null {
  const [target] = event.composedPath();
  return isElement(target) ? target : null;
}

/** Shares input with the page. A game hears keyboard and gamepad while the focus is in it, and pauses when it leaves. */
export class GameFocus {
  #listening?: AbortController;
  readonly #game: Game;

  constructor(game: Game) {
    const { element } = (this.#game = game);
    whileConnected(element, (signal) => {
      element.addEventListener('focusin', () => this.#gain(), { signal });
      element.addEventListener('focusout', (event) => this.#lose(event), { signal });
      signal.addEventListener('abort', () => this.#stopListening());
      keepSwipes(
        element,
        signal,
        () => game.runner?.status === 'playing',
        (event) => this.#relay(event),
      );
      showToFocusTraps(element, signal);
    });
  }

  get isWithin(): boolean {
    return !!this.#listening;
  }

  #gain(): void {
    const game = this.#game;
    const focused = () => game.element.shadowRoot!.activeElement;
    if (!this.#listening) {
      listenToDevices(
        windowOf(game.element),
        (this.#listening = new AbortController()).signal,
        () => game.input,
        (event) =>
          this.#closesSheet(event) ||
          (!focused()?.closest('[role=dialog]') &&
            game.input?.key(event, focused() ?? slottedTarget(event), !!game.element.drawer)) ||
          (game.element.ownerDocument !== document && this.#relay(event)),
      );
    }
    // A press on the pause screen must find its button still there when it is let go.
    if (!focused()?.closest('.overlay, button')) game.runner?.setPaused('blur', false);
  }

  /**
   * A canvas plugin may listen on the document that loaded it, so it gets a copy of what does not arrive there: a drag
   * that is kept from the page, or a key in another window. Returns true if it cancels the copy.
   */
  #relay(event: Event): boolean {
    if (!this.#game.runner?.module.ownKeys) return false;
    const copy: Event = Reflect.construct(event.constructor, [event.type, event]);
    return !document.dispatchEvent(Object.defineProperty(copy, 'target', { value: event.target }));
  }

  #closesSheet({ type, key }: KeyboardEvent): boolean {
    const game = this.#game;
    if (type !== 'keydown' || key !== 'Escape' || !game.fit.isUnfolded) return false;
    game.focus({ preventScroll: true });
    game.fit.unfold(false);
    return true;
  }

  #lose({ relatedTarget }: FocusEvent): void {
    const game = this.#game;
    const ours = [game.element, game.runner?.session.focusTarget];
    if (isElement(relatedTarget) && ours.some((element) => element?.contains(relatedTarget))) return;
    this.#stopListening();
    // Removal and collapse take the focus away too, and are the truer reason; by the next microtask they are known.
    queueMicrotask(() => this.isWithin || game.runner?.setPaused('blur', true));
  }

  #stopListening(): void {
    this.#listening?.abort();
    this.#listening = undefined;
  }
}
