// The parts that a room's screens are made of.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { explain } from '../../src/core/faults.js';
import type { RoomCard } from '../../src/online/protocol.js';
import { CLOSE_ICON, icon } from '../shared/icon.js';
import type { Friends } from './friends.js';
import { termsOf } from './kind.js';

interface DialogParts {
  /** A new name makes a new form, with its fields afresh. */
  name: string;
  heading: string;
  content?: unknown;
  buttons?: unknown;
  /** The lesser ways on, under the buttons. */
  links?: unknown;
  /** For its cross and for Escape. */
  close?(): void;
  submit?(form: HTMLFormElement, by: HTMLElement | null): void;
}

export function renderDialog({ host: { t }, failure, isBusy }: Friends, parts: DialogParts): unknown {
  const { name, heading, content, buttons, links, close, submit } = parts;
  const onSubmit = (event: SubmitEvent & { target: HTMLFormElement }) => {
    event.preventDefault();
    submit?.(event.target, event.submitter);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key === 'Tab' || (event.key === 'Escape' && !close)) return;
    // What is typed here is not for the page's shortcuts, nor Escape for the panel.
    event.stopPropagation();
    if (event.key === 'Escape' && !event.isComposing && !event.repeat) close?.();
  };
  const cross = html`<button
    type="button"
    part="button"
    class="quiet"
    aria-label=${t('dismiss')}
    @click=${close}
  >
    ${icon(CLOSE_ICON)}
  </button>`;
  return keyed(
    name,
    html`<div class="dialog at-${name}" role="dialog" aria-labelledby="room-heading">
      <form tabindex="-1" aria-busy=${isBusy} @submit=${onSubmit} @keydown=${onKey}>
        <div class="head">
          <h2 id="room-heading">${heading}</h2>
          ${close ? cross : nothing}
        </div>
        <div class="body">${content}</div>
        ${failure ? html`<p class="failure remark bad" role="alert">${explain(failure, t)}</p>` : nothing}
        ${buttons ? html`<div class="row actions">${buttons}</div>` : nothing}
        ${links ? html`<div class="row links">${links}</div>` : nothing}
      </form>
    </div>`,
  );
}

/** Without an action it submits the form. The `primary` or `first` one has the focus when its screen comes. */
export const button = (face: unknown, action?: () => unknown, look = '') =>
  html`<button
    type=${action ? 'button' : 'submit'}
    part="button"
    class=${look}
    ?data-first=${/primary|first/.test(look)}
    @click=${action}
  >
    ${face}
  </button>`;

export function renderNote({ host, kind }: Friends, options: RoomCard['options'], card?: RoomCard): unknown {
  const note = kind?.note?.(host.t, options, card);
  return note ? html`<p class="aside">${note}</p>` : nothing;
}

export const renderTerms = (friends: Friends, card: RoomCard) =>
  html`<ul class="room-terms remark">
      ${termsOf(friends.kind!, friends.host.t, card).map((term) => html`<li>${term}</li>`)}
    </ul>
    ${renderNote(friends, card.options, card)}`;
