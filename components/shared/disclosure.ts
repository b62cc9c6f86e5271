import { css, html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { windowOf } from '../../src/runtime/dom.js';
import { isElement } from '../../src/runtime/elements.js';

const CONTROLS = 'a, button, input, label, select, summary, textarea, [contenteditable]';

export interface DisclosureView {
  /** The face of the button. */
  label: unknown;
  /** The button's name, where its face is only an icon. */
  name?: string;
  /** Called only while it is open. */
  content(): unknown;
  /** Classes for the box: `up` opens above the button, `end` lines up with its right edge. */
  classes?: string;
}

/** A button and the panel that it opens. A press outside or Escape dismisses it, and the focus goes back. */
export class Disclosure implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #closed?: () => void;
  readonly #button = createRef<HTMLButtonElement>();
  #listening?: AbortController;

  /** `closed` is the place to drop whatever was half done inside, such as a confirmation. */
  constructor(host: ReactiveControllerHost & HTMLElement, closed?: () => void) {
    this.#host = host;
    this.#closed = closed;
    host.addController(this);
  }

  get isOpen(): boolean {
    return !!this.#listening;
  }

  toggle(): void {
    if (this.isOpen) return this.close();
    const options = { capture: true, signal: (this.#listening = new AbortController()).signal };
    windowOf(this.#host).addEventListener('pointerdown', (event) => this.#onPress(event), options);
    windowOf(this.#host).addEventListener('keydown', (event) => this.#onKey(event), options);
    this.#focus();
    this.#host.requestUpdate();
  }

  close(returnFocus = true): void {
    if (!this.#listening) return;
    this.#listening.abort();
    this.#listening = undefined;
    if (returnFocus) this.#focus();
    this.#closed?.();
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    if (!this.#button.value?.isConnected) this.close(false);
  }

  hostDisconnected(): void {
    this.close(false);
  }

  render({ label, name, content, classes = '' }: DisclosureView) {
    return html`<div class="disclosure ${classes}">
      <button
        ${ref(this.#button)}
        type="button"
        aria-expanded=${this.isOpen}
        aria-label=${name ?? nothing}
        title=${name ?? nothing}
        @click=${() => this.toggle()}
      >
        ${label}
      </button>
      ${this.isOpen ? html`<div class="disclosed" tabindex="0">${content()}</div>` : nothing}
    </div>`;
  }

  #focus(): void {
    this.#button.value?.focus({ preventScroll: true });
  }

  #onPress(event: Event): void {
    const path = event.composedPath();
    const box = this.#button.value?.parentElement;
    if (box && path.includes(box)) return;
    this.close();
    // The press goes on to move the focus. A control may keep it; from bare page it comes back.
    if (path.some((target) => isElement(target) && target.matches(CONTROLS))) return;
    const pressed = (click: Event) => click.composedPath()[0] === path[0] && this.#focus();
    windowOf(this.#host).addEventListener('click', pressed, { capture: true, once: true });
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    // Once the focus has gone elsewhere in the page, the key and the focus are the page's.
    const isOurs =
      event.composedPath().includes(this.#host) || event.target === this.#host.ownerDocument.body;
    this.close(isOurs);
    if (!isOurs) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

export const disclosureStyles = css`
  .disclosure {
    position: relative;
  }
  .disclosed {
    position: absolute;
    z-index: 10;
    top: calc(100% + 6px);
    left: 0;
    display: grid;
    gap: 8px;
    width: max-content;
    max-width: min(300px, 92cqw);
    max-height: 62cqh;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.75);
    overflow: auto;
    white-space: normal;
    color: var(--text);
    background: var(--surface);
    box-shadow: 0 10px 32px #0006;
  }
  .disclosure.up > .disclosed {
    top: auto;
    bottom: calc(100% + 6px);
  }
  .disclosure.end > .disclosed {
    right: 0;
    left: auto;
  }
`;
