// What people say to each other, and the line on which a room shows what has just happened.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { REACTIONS, type Reaction } from '../../src/online/protocol.js';
import type { AddOnHost } from '../game/add-on.js';
import { icon } from '../shared/icon.js';
import { FACES, SMILE_ICON } from './icons.js';
import type { Visit } from './visit.js';

const face = (reaction: Reaction) =>
  html`<svg class="face" viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="12" r="11.5" />
    <path d=${FACES[reaction]} />
  </svg>`;

/** It takes no press, and the frame's live region reads it out. It covers no heading to repeat the list of people. */
export function renderNotice({ notice, view, host }: Visit, showsPeople: boolean): unknown {
  const place = host.fit.slotted ? 'under-bar' : '';
  if (view.connection === 'lost')
    return html`<p class="room-notice lost ${place}">
      <i class="spinner"></i>${host.t('room.reconnecting')}
    </p>`;
  if (!notice || (notice.isListed && showsPeople)) return nothing;
  const { words, reaction } = notice;
  return keyed(
    notice,
    html`<p class="room-notice ${place}" aria-hidden="true">
      ${reaction ? face(reaction) : nothing}${words(host.t)}
    </p>`,
  );
}

/** A button in the HUD, and the tray that it opens. */
export class Reactions {
  #isOpen = false;
  readonly #host: AddOnHost;

  constructor(host: AddOnHost) {
    this.#host = host;
  }

  renderButton(): unknown {
    const label = this.#host.t('room.react');
    return html`<button
      part="button"
      class="quiet"
      aria-label=${label}
      title=${label}
      aria-haspopup="dialog"
      aria-expanded=${this.#isOpen}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${() => (this.#isOpen ? this.#close() : this.#open())}
    >
      ${icon(SMILE_ICON)}
    </button>`;
  }

  renderTray(visit: Visit): unknown {
    if (!this.#isOpen) return nothing;
    const { t } = this.#host;
    const renderChoice = (reaction: Reaction) => {
      const send = () => {
        void visit.attempt(visit.room.react(reaction));
        this.#close();
      };
      return html`<button part="button" @click=${send}>
        ${face(reaction)}${t(`room.reaction.${reaction}`)}
      </button>`;
    };
    return html`<div
      class="tray"
      role="dialog"
      tabindex="-1"
      aria-label=${t('room.react')}
      @focusout=${this.#noteFocus}
      @keydown=${this.#noteKey}
    >
      ${REACTIONS.map(renderChoice)}
    </div>`;
  }

  async #open(): Promise<void> {
    const { element } = this.#host;
    this.#isOpen = true;
    element.requestUpdate();
    await element.updateComplete;
    element.shadowRoot!.querySelector<HTMLElement>('.tray button')?.focus({ preventScroll: true });
  }

  /** Moving the focus out is what closes it. */
  #close(): void {
    this.#host.focus({ preventScroll: true });
  }

  readonly #noteFocus = ({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: Node }): void => {
    // Focus only ever goes to a node.
    this.#isOpen = currentTarget.contains(relatedTarget as Node | null);
    this.#host.element.requestUpdate();
  };

  readonly #noteKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    this.#close();
  };
}
