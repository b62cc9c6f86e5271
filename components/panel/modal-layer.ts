import { html } from 'lit';
import { windowOf } from '../../src/runtime/dom.js';
import { keepSwipes } from '../shared/swipes.js';
import { whileConnected } from '../shared/themed-element.js';
import { findIn, showInTopLayer, type Panel } from './panel.js';

/**
 * While the page has a modal dialog open, nothing outside that takes a click or the focus. The drawer then becomes a
 * modal above it, and the page's dialog waits, hearing nothing that would dismiss it.
 */
export class ModalLayer {
  readonly #panel: Panel;

  constructor(panel: Panel) {
    this.#panel = panel;
    whileConnected(panel, (signal) => {
      keepSwipes(panel, signal, ({ pointerType }) => this.isRaised || pointerType === 'touch');
      // Radix hears Escape before the drawer does, and leaves alone only one that has been cancelled.
      const claimEscape = (event: KeyboardEvent) =>
        event.key === 'Escape' &&
        this.isRaised &&
        findIn(panel, '.drawer:focus-within') &&
        event.preventDefault();
      windowOf(panel).addEventListener('keydown', claimEscape, { capture: true, signal });
      signal.addEventListener('abort', () => this.lower());
    });
  }

  get isRaised(): boolean {
    return !!this.#dialog?.open;
  }

  get #dialog(): HTMLDialogElement | null {
    return findIn(this.#panel, 'dialog');
  }

  /** Gives the drawer the focus. If the page refuses it or takes it back, a modal is open, whoever made it. */
  enter(drawer: HTMLElement): void {
    // The selector sees a slotted plugin, but nothing while the window is in the background.
    const hasFocus = () =>
      drawer.matches(':focus-within') || drawer.contains(this.#panel.shadowRoot!.activeElement);
    if (!hasFocus()) drawer.focus();
    if (hasFocus() || !drawer.checkVisibility()) return;
    this.lower();
    // The top layer stacks in the order of showing.
    showInTopLayer(drawer, false);
    this.#dialog?.showModal();
    showInTopLayer(drawer, true);
    drawer.focus();
  }

  lower(): void {
    this.#dialog?.close();
  }

  render(drawer: unknown): unknown {
    const panel = this.#panel;
    const hide = (event: Event) => event.target === event.currentTarget && panel.hide();
    return html`<dialog aria-label=${panel.language.t('games')} @click=${hide} @cancel=${hide}>
      ${drawer}
    </dialog>`;
  }
}
