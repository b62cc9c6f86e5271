import { html, nothing, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isElement } from '../../src/runtime/elements.js';
import { emit } from '../../src/runtime/events.js';
import { forcedColourStyles } from '../shared/forced-colours.js';
import { CLOSE_ICON, icon } from '../shared/icon.js';
import { LATE_MS } from '../shared/press-guard.js';
import { sharedStyles } from '../shared/styles.js';
import { schemeOf } from '../shared/themed-element.js';
import type { Notice } from './messages.js';
import { noticeStyles } from './notice-styles.js';
import { pickerWording } from './offered.js';
import { detailOf, findIn, positionOf, showInTopLayer, sideOf, type Panel } from './panel.js';

const ICONS = {
  done: 'm5 13 4 4L19 7',
  failed: 'M12 3 2 21h20zM12 10v4M12 18h0',
  plain: 'M6 17v-6a6 6 0 0 1 12 0v6M4 17h16M11 21h2',
};
const DEFAULT_TEXTS = { done: 'wait.done', failed: 'wait.failed' };

/** Shows the panel's notice, in the drawer or beside the bar, and its offer of a game. Neither takes the focus. */
export class Notices implements ReactiveController {
  #shown: unknown[] = [];
  /** A press before this time was on its way before there was anything to read. */
  #readAt = 0;
  #cameFrom: EventTarget | null = null;
  readonly #panel: Panel;

  private constructor(panel: Panel) {
    this.#panel = panel;
    panel.addStyles(sharedStyles, noticeStyles, forcedColourStyles);
    panel.addController(this);
  }

  static async open(panel: Panel): Promise<Notices> {
    await panel.language.use(pickerWording);
    return new Notices(panel);
  }

  hostUpdated(): void {
    const { notice, offers } = this.#panel.messages;
    const shown = [notice, offers.size > 0];
    if (shown.some((message, index) => message && message !== this.#shown[index]))
      this.#readAt = performance.now() + LATE_MS;
    // The Game Center's game is not the panel's `current`, but it too must not run on unwatched.
    if (notice && notice !== this.#shown[0])
      void findIn(this.#panel, 'mg-game-center')?.shadowRoot?.querySelector('mg-game')?.pause();
    this.#shown = shown;
    showInTopLayer(findIn(this.#panel, '.bubbles'), true);
  }

  /** The player is going back to the page, which is all that a notice asks for. */
  leave(): void {
    if (performance.now() >= this.#readAt) void this.#panel.messages.give();
  }

  renderBesideBar(): unknown {
    const panel = this.#panel;
    const { notice, offers } = panel.messages;
    if (!notice && !offers.size) return nothing;
    const noteFocus = ({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: Node }) => {
      if (!(isElement(relatedTarget) && currentTarget.contains(relatedTarget)))
        this.#cameFrom = relatedTarget;
    };
    const giveFocusBack = () => {
      if (!findIn(panel, '.bubbles:focus-within')) return;
      const cameFrom = this.#cameFrom;
      (isElement(cameFrom) ? cameFrom : findIn(panel, '.launcher'))?.focus({ preventScroll: true });
    };
    // A dialog of the page would take a press here for one outside, and close.
    return html`<div
      class="themed bubbles ${sideOf(panel)}"
      popover="manual"
      lang=${panel.language.tag}
      .style="${schemeOf(panel)}--at:${positionOf(panel)}%"
      @focusin=${noteFocus}
      @pointerdown=${(event: Event) => event.stopPropagation()}
    >
      ${this.renderNotice(giveFocusBack)}${this.#renderOffer(giveFocusBack)}
    </div>`;
  }

  /** `moveFocus` is called as the notice goes. */
  renderNotice(moveFocus: () => void): unknown {
    const { messages, language } = this.#panel;
    const { notice } = messages;
    if (!notice) return nothing;
    const { outcome } = notice;
    const text = notice.text ?? (outcome && language.t(DEFAULT_TEXTS[outcome]));
    const action = notice.action ?? (outcome && language.t('wait.action'));
    const dismiss = () => {
      moveFocus();
      void messages.give();
    };
    const act = () => {
      dismiss();
      void this.#act({ text, action });
    };
    // A new element for each notice, so that the same words are announced, and seen to arrive, again.
    return keyed(
      notice,
      html`<div part="notice" class="note ${outcome ?? 'plain'}">
        ${icon(ICONS[outcome ?? 'plain'])}${this.#renderContent(text, action, act, dismiss)}
      </div>`,
    );
  }

  #renderOffer(moveFocus: () => void): unknown {
    const panel = this.#panel;
    const { offers } = panel.messages;
    const { t } = panel.language;
    const [wait] = offers;
    if (!wait) return nothing;
    const dismiss = () => {
      moveFocus();
      offers.clear();
      panel.requestUpdate();
    };
    const play = () => {
      dismiss();
      void panel.show();
    };
    return html`<div part="offer" class="note">
      ${this.#renderContent(wait.offer ?? t('wait.offer'), t('wait.play'), play, dismiss)}
    </div>`;
  }

  #renderContent(text: string | undefined, label: string | undefined, act: () => void, dismiss: () => void) {
    // A press leaves the focus in the game, or in the page's text field.
    const keepFocus = (event: Event) => event.preventDefault();
    const main = html`<button class="primary" @mousedown=${keepFocus} @click=${this.#onceRead(act)}>
      ${label}
    </button>`;
    return html`<p dir="auto" .textContent=${text}></p>
      ${label ? main : nothing}
      <button
        class="quiet"
        aria-label=${this.#panel.language.t('dismiss')}
        @mousedown=${keepFocus}
        @click=${this.#onceRead(dismiss)}
      >
        ${icon(CLOSE_ICON)}
      </button>`;
  }

  /** Someone who is still tapping away has not looked yet, however long they keep it up. */
  #onceRead(respond: () => void) {
    return ({ isTrusted }: Event): void => {
      if (isTrusted && performance.now() < this.#readAt) this.#readAt = performance.now() + LATE_MS;
      else respond();
    };
  }

  /** The event comes once the drawer has let go of the focus, so that a listener can place it. */
  async #act(words: Notice): Promise<void> {
    const panel = this.#panel;
    await panel.hide();
    await panel.current?.updateComplete;
    emit(panel, 'mg-action', { ...detailOf(panel), ...words });
  }
}
