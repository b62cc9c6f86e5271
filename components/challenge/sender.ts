import { css, html } from 'lit';
import type { Challenge } from '../../src/challenge/challenge.js';
import { writeLink } from '../../src/challenge/code.js';
import { cleanName, MAX_PERSON_NAME } from '../../src/core/names.js';
import type { AddOnHost } from '../game/add-on.js';
import { iconButton } from '../game/frame-view.js';
import { CLOSE_ICON } from '../shared/icon.js';
import { share, type Shared } from '../shared/share.js';
import { storeOf } from '../shared/themed-element.js';

const PLAYER_KEY = 'player';

const NOTES: Record<Shared, string | undefined> = {
  sent: 'challenge.sent',
  copied: 'challenge.copied',
  refused: 'challenge.notSent',
  cancelled: undefined,
};

/** Asks for a name, and hands on the link to a finished round. */
export class Sender {
  #name: string;
  #written?: { link: string; isWhole: boolean };
  #writing?: Promise<unknown>;
  #shared?: Shared;
  readonly #host: AddOnHost;
  readonly #round: Omit<Challenge, 'name'>;
  readonly #message: string;
  readonly #close: () => void;

  /** `message` goes before the link. */
  constructor(host: AddOnHost, round: Omit<Challenge, 'name'>, message: string, close: () => void) {
    const { name } = storeOf(host.element).read<{ name?: unknown }>(PLAYER_KEY) ?? {};
    this.#host = host;
    this.#round = round;
    this.#message = message;
    this.#close = close;
    this.#name = typeof name === 'string' ? name : '';
    this.#write(this.#name);
  }

  render(): unknown {
    const host = this.#host;
    const { t } = host;
    const written = this.#written;
    const notes = [written?.isWhole === false && 'challenge.tooLong', this.#shared && NOTES[this.#shared]];
    return html`<form
      class="card sender"
      aria-label=${t('challenge.offer')}
      @submit=${this.#send}
      @keydown=${this.#keepKey}
    >
      <div class="content">
        <b>${t('challenge.offer')}</b>
        <label class="field"
          ><span>${t('challenge.name')}</span
          ><input
            name="name"
            autocomplete="nickname"
            maxlength=${2 * MAX_PERSON_NAME}
            .defaultValue=${this.#name}
            @input=${({ target }: { target: HTMLInputElement }) => this.#write(target.value)}
        /></label>
        <label class="field"
          ><span>${t('challenge.link')}</span
          ><input
            name="link"
            readonly
            .value=${written?.link ?? ''}
            @focus=${({ target }: { target: HTMLInputElement }) => target.select()}
        /></label>
        <p class="terms" role="status">${notes.flatMap((note) => (note ? t(note) : [])).join(' ')}</p>
      </div>
      <div class="row">
        <button part="button" class="primary">${t('challenge.send')}</button>
        ${iconButton(host, 'dismiss', CLOSE_ICON, this.#close)}
      </div>
    </form>`;
  }

  /** The button rather than the name, which on a phone would bring up the keyboard. */
  focus(): void {
    this.#host.element
      .shadowRoot!.querySelector<HTMLElement>('.sender .primary')
      ?.focus({ preventScroll: true });
  }

  #write(typed: string): void {
    const name = cleanName(typed);
    const writing = writeLink(location.href, { ...this.#round, name }).then((written) => {
      if (writing !== this.#writing) return;
      this.#written = written;
      this.#shared = undefined;
      this.#host.update();
    });
    this.#writing = writing;
    if (name !== this.#name) storeOf(this.#host.element).merge(PLAYER_KEY, { name });
    this.#name = name;
  }

  readonly #send = async (event: Event): Promise<void> => {
    event.preventDefault();
    await this.#writing;
    this.#shared = await share(this.#host.element, `${this.#message}\n${this.#written!.link}`);
    this.#host.update();
  };

  readonly #keepKey = (event: KeyboardEvent): void => {
    // What is typed here is not for the page's shortcuts, nor Escape for the panel.
    if (event.key !== 'Tab') event.stopPropagation();
    if (event.key !== 'Escape') return;
    this.#close();
    this.#host.focus({ preventScroll: true });
  };
}

export const senderStyles = css`
  .sender {
    width: 350px;
  }
  .sender .row {
    flex-wrap: nowrap;
  }
  .sender input[readonly] {
    min-height: 28px;
    border-color: transparent;
    font-size: 12px;
    color: var(--muted);
    text-overflow: ellipsis;
    background: var(--board);
  }
  .sender .terms:empty {
    margin-top: calc(-1 * var(--space));
  }
  @container (max-height: 300px) and (min-width: 420px) {
    .card.sender {
      flex-direction: row;
      width: 560px;
      max-width: 96%;
    }
    .sender .content {
      flex: auto;
      grid-template-columns: 1fr 1fr;
    }
    .sender .content > :not(.field) {
      grid-column: span 2;
    }
    .sender .content > b {
      display: none;
    }
  }
`;
