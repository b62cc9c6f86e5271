import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { checkOrCall } from '../../src/holdem/betting.js';
import type { Projection, PublicPlayer } from '../../src/holdem/projection.js';
import { layOut, type Layout } from '../../src/holdem/table/layout.js';
import { soundOf, type TableState } from '../../src/holdem/table/state.js';
import { Words } from '../../src/holdem/table/words.js';
import { windowOf } from '../../src/runtime/dom.js';
import { commandOf, type Keymap } from '../../src/runtime/keyboard.js';
import type { SeatControls } from '../../src/runtime/room-session.js';
import type { TextValues } from '../../src/runtime/language.js';
import type { SessionHost } from '../../src/runtime/session.js';
import { saveSettings } from '../../src/runtime/settings.js';
import { define } from '../shared/define.js';
import { Disclosure, disclosureStyles } from '../shared/disclosure.js';
import { forcedColourStyles } from '../shared/forced-colours.js';
import { icon } from '../shared/icon.js';
import type { PortraitSource } from '../shared/portrait.js';
import { PressGuard } from '../shared/press-guard.js';
import { sliderStyles } from '../shared/slider.js';
import { StyledElement } from '../shared/styled-element.js';
import { sharedStyles } from '../shared/styles.js';
import { outliveTranslators } from '../shared/translators.js';
import { cardStyles } from './cards.js';
import { chipStyles } from './chip-styles.js';
import { Coach } from './coach.js';
import { presetAmount, renderDock, TABLE_KEYS } from './dock.js';
import { feltStyles } from './felt-styles.js';
import { renderFelt, type Company } from './felt.js';
import { panelStyles } from './panel-styles.js';
import { renderLog, renderStandings, type Afterwards } from './panels.js';
import { reviewStyles, type MatchReview } from './review.js';
import { tableStyles } from './table-styles.js';

const DECK_KEY = 'options:holdem';
const COACH_ICON = 'M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6';
const LOG_ICON = 'M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1';
/** Sentences stay in the live region for a while, so that a screen reader that lags still finds them. */
const KEPT_SENTENCES = 12;

const modeOf = (state?: TableState) => (state?.projection.phase === 'finished' ? 'standings' : !!state?.away);

/**
 * Shows one seat's projection and asks for moves. It knows no rule and no secret, and fills the box that it is given.
 * @internal
 */
export class HoldemTable extends StyledElement {
  static override properties: PropertyDeclarations = {
    state: { attribute: false },
    portraitOf: { attribute: false },
  };

  static override styles = [
    sharedStyles,
    disclosureStyles,
    sliderStyles,
    cardStyles,
    feltStyles,
    chipStyles,
    tableStyles,
    panelStyles,
    reviewStyles,
    forcedColourStyles,
  ];

  declare state?: TableState;
  /** Without them the table is a viewer, and has no moves. */
  controls?: SeatControls;
  company?: Company;
  /** Finds a picture that the snapshot only names. */
  declare portraitOf?: (player: PublicPlayer) => PortraitSource | undefined;

  readonly #host: SessionHost;
  readonly #afterwards?: () => Afterwards;
  #words!: Words;
  #translate?: SessionHost['t'];
  #fourColour: boolean;
  #observer?: ResizeObserver;
  /** The room for the felt. The seats are drawn even where it cannot be measured. */
  #room = { width: 360, height: 280 };
  #laidOut?: { key: string; layout: Layout };
  readonly #adviser = new Coach(this);
  readonly #coach = new Disclosure(this);
  readonly #log = new Disclosure(this);
  readonly #downloads = new Disclosure(this);
  #shown?: Projection;
  #previous?: Projection;
  #told?: TableState;
  #sentences: { text: string }[] = [];
  /** The size picked for this turn's raise. */
  #raiseTo = 0;
  #refocus = false;

  /** `afterwards` gives what the final standings offer, in the present language. */
  constructor(host: SessionHost, afterwards?: () => Afterwards) {
    super();
    this.#host = host;
    this.#afterwards = afterwards;
    this.#fourColour = host.store.read<{ fourColour?: unknown }>(DECK_KEY)?.fourColour === true;
  }

  /** Acts on a key, and says whether it was the table's. */
  takeKey(event: KeyboardEvent): boolean {
    if (event.type !== 'keydown' || event.ctrlKey || event.metaKey || event.altKey) return false;
    const open = [this.#coach, this.#log, this.#downloads].find(({ isOpen }) => isOpen);
    const focused = this.shadowRoot?.activeElement;
    if (event.key === 'Escape') {
      if (this.#review?.isOpen) return (this.#showReview(false), true);
      open?.close();
      return !!open;
    }
    if (event.key === 'Enter' || event.key === ' ') {
      const control = focused?.closest<HTMLElement>('button, [type=checkbox]') ?? this.#find('.away button');
      if (!control || !(this.state?.running || modeOf(this.state) === 'standings')) return false;
      if (!event.repeat) control.click();
      return true;
    }
    const command = commandOf(event, this.#keys);
    const isStep = command === 'less' || command === 'more';
    const isPanel = command === 'log' || command === 'coach';
    const scrolls = isStep && focused?.matches('.disclosed');
    if (!command || scrolls || !this.state?.running) return false;
    if (modeOf(this.state) && !isPanel) return false;
    if (isStep || !event.repeat) this.command(command);
    return true;
  }

  openCoach(): void {
    if (this.state?.running && this.controls && !this.#coach.isOpen) this.#toggle(this.#coach, this.#log);
  }

  /** Does what a key or a button of the dock stands for, if that is possible now. */
  command(name: string): void {
    const { state, controls } = this;
    if (!state?.running) return;
    const { projection } = state;
    const { legal, bigBlind } = projection;
    const amount = this.#amount;
    if (name === 'log') this.#toggle(this.#log, this.#coach);
    else if (!controls) return;
    else if (name === 'coach') {
      if (this.#hasCoach) this.#toggle(this.#coach, this.#log);
    } else if (name === 'return') void controls.returnToTable?.();
    else if (name === 'next') void controls.next?.();
    else if (!legal) return;
    else if (name === 'fold') void controls.act({ type: 'fold' });
    else if (name === 'call') void controls.act(checkOrCall(legal));
    else if (name === 'raise' && amount) void controls.act({ type: 'raise', to: amount });
    else if (name === 'less' || name === 'more')
      this.#setAmount(amount + (name === 'more' ? bigBlind : -bigBlind));
    else this.#setAmount(presetAmount(projection, name) ?? amount);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { state } = this;
    const { t } = this.#host;
    const reword = (key: string, values?: TextValues) => t(this.company?.wording[key] ?? key, values);
    if (this.#translate !== t) this.#words = new Words(Object.assign(reword, { language: t.language }));
    this.#translate = t;
    if (!state) return;
    if (state.projection.turn !== this.#shown?.turn) this.#raiseTo = 0;
    if (state.projection !== this.#shown) [this.#previous, this.#shown] = [this.#shown, state.projection];
    // The focus must not leave with the controls that are about to go: a game pauses when it does.
    this.#refocus =
      changed.has('state') && modeOf(changed.get('state')) !== modeOf(state) && this.matches(':focus-within');
    if (this.#refocus) this.#find('.table')?.focus({ preventScroll: true });
    if (state === this.#told || state.running === false) return;
    const news = this.#words.news(this.#told, state).map((text) => ({ text }));
    this.#sentences = [...this.#sentences.slice(-KEPT_SENTENCES), ...news];
    const sound = soundOf(this.#told, state);
    if (sound) this.#host.sound(sound);
    this.#told = state;
  }

  protected override firstUpdated(): void {
    outliveTranslators(this);
    if (this.company) this.addStyles(this.company.styles);
    // The next hand is also dealt by itself, after a while.
    this.addController(new PressGuard(this.shadowRoot!, '[data-command=next]'));
    this.#measure();
  }

  protected override updated(): void {
    if (this.#refocus) this.#find('[data-first]')?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const { state, controls } = this;
    if (!state) return nothing;
    const { projection } = state;
    const words = this.#words;
    const portraitOf = (player: PublicPlayer) =>
      this.portraitOf?.(player) ?? player.portrait ?? player.agent?.id;
    const scene = {
      projection,
      previous: this.#previous,
      layout: this.#layoutFor(projection),
      words,
      company: this.company,
      portraitOf,
    };
    const isFinished = modeOf(state) === 'standings';
    const review = this.#review;
    if (review?.isOpen) return this.#renderReview(review);
    return html`<div
      class="table ${this.#fourColour ? 'four-colour' : ''} ${controls || isFinished ? '' : 'viewer'}"
      role="group"
      aria-label=${words.t('table')}
      tabindex="-1"
    >
      <div class="room" ${ref(this.#watchRoom)}>${renderFelt(scene)}${this.company?.renderNote(words)}</div>
      ${isFinished ? renderStandings(scene, this.#afterwards?.() ?? {}, this.#downloads, () => this.#showReview(true)) : this.#renderDock(state)}
      <div class="unseen" role="log">
        ${repeat(
          this.#sentences,
          (line) => line,
          ({ text }) => html`<p>${text}</p>`,
        )}
      </div>
    </div>`;
  }

  get #review(): MatchReview | undefined {
    return modeOf(this.state) === 'standings' ? this.#afterwards?.().review : undefined;
  }

  #renderReview(review: MatchReview) {
    const content = review.render(this.#words, () => this.#showReview(false));
    return html`<div class="table ${this.#fourColour ? 'four-colour' : ''}">${content}</div>`;
  }

  #showReview(isOpen: boolean): void {
    // The focus must not leave the game with the button that was pressed.
    this.#host.stage.focus({ preventScroll: true });
    if (isOpen) this.#review?.open(() => this.requestUpdate());
    else this.#review?.close();
    this.requestUpdate();
    void this.updateComplete.then(() => this.#find(isOpen ? '[data-first]' : '[data-review]')?.focus());
  }

  #renderDock(state: TableState) {
    const { controls } = this;
    const words = this.#words;
    const { projection } = state;
    const chooseDeck = (fourColour: boolean) => {
      this.#fourColour = fourColour;
      saveSettings(this.#host.store, DECK_KEY, { fourColour });
      this.requestUpdate();
    };
    const tool = (disclosure: Disclosure, name: string, path: string, content: () => unknown) =>
      disclosure.render({
        label: html`${icon(path)}<span>${words.t(name)}</span>`,
        name: words.t(name),
        content,
      });
    const panel = this.company?.panel;
    const dock = {
      state,
      words,
      keys: this.#keys,
      amount: this.#amount,
      controls,
      setAmount: (amount: number) => this.#setAmount(amount),
      command: (name: string) => this.command(name),
    };
    return html`<div class="side dock" part="dock">
      ${controls ? renderDock(dock) : nothing}
      <div class="tools">
        ${controls && this.#hasCoach ? tool(this.#coach, 'coach', COACH_ICON, () => this.#adviser.render(words, projection)) : nothing}
        ${panel && tool(this.#coach, panel.name, panel.icon, () => panel.render(words))}
        ${tool(this.#log, 'log', LOG_ICON, () => renderLog(words, projection, this.#fourColour, chooseDeck))}
      </div>
    </div>`;
  }

  /** A coach that the page has opened in spite of its lock can still be closed. */
  get #hasCoach(): boolean {
    return !this.company && (this.#coach.isOpen || !this.#host.locks.has('hint'));
  }

  #toggle(panel: Disclosure, other: Disclosure): void {
    other.close(false);
    panel.toggle();
  }

  readonly #watchRoom = (room?: Element) => {
    this.#observer?.disconnect();
    if (room) (this.#observer = new (windowOf(this).ResizeObserver)(() => this.#measure())).observe(room);
  };

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#find('.room') ?? {};
    if (width && height) this.#room = { width, height };
    this.requestUpdate();
  }

  #layoutFor({ seats, seat }: Projection): Layout {
    const { width, height } = this.#room;
    const key = `${[width, height, seats.length, seat]}`;
    if (this.#laidOut?.key !== key)
      this.#laidOut = { key, layout: layOut(width, height, seats.length, seat !== null) };
    return this.#laidOut.layout;
  }

  get #keys(): Keymap {
    // A session's host is always a game element, which has this property.
    const { keymap } = this.#host.element as { keymap?: Keymap };
    return { ...keymap, ...TABLE_KEYS, ...keymap };
  }

  get #amount(): number {
    const { min = 0, max = 0 } = this.state?.projection.legal?.raise ?? {};
    return Math.max(min, Math.min(max, this.#raiseTo));
  }

  #setAmount(to: number): void {
    if (this.state?.running) this.#raiseTo = to;
    this.requestUpdate();
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }
}

define('mg-holdem-table', HoldemTable);
