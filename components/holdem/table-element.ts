import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { checkOrCall } from '../../src/holdem/betting.js';
import type { Projection, PublicPlayer } from '../../src/holdem/projection.js';
import { layOut, type Layout } from '../../src/holdem/table/layout.js';
import { soundOf, type TableState } from '../../src/holdem/table/state.js';
import type { Words } from '../../src/holdem/table/words.js';
import { windowOf } from '../../src/runtime/dom.js';
import { commandOf, type Keymap } from '../../src/runtime/keyboard.js';
import { define } from '../shared/define.js';
import { Disclosure, disclosureStyles } from '../shared/disclosure.js';
import { forcedColourStyles } from '../shared/forced-colours.js';
import { icon } from '../shared/icon.js';
import { StyledElement } from '../shared/styled-element.js';
import { sharedStyles } from '../shared/styles.js';
import { outliveTranslators } from '../shared/translators.js';
import type { TableActions } from './actions.js';
import { cardStyles } from './cards.js';
import { chipStyles } from './chip-styles.js';
import { Coach } from './coach.js';
import { presetAmount, renderDock, TABLE_KEYS } from './dock.js';
import { feltStyles } from './felt-styles.js';
import { renderFelt } from './felt.js';
import { panelStyles } from './panel-styles.js';
import { renderLog, renderStandings } from './panels.js';
import type { PortraitSource } from '../shared/portrait.js';
import { PressGuard } from '../shared/press-guard.js';
import { sliderStyles } from '../shared/slider.js';
import { tableStyles } from './table-styles.js';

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
    words: { attribute: false },
    actions: { attribute: false },
    fourColour: { attribute: false },
    keymap: { attribute: false },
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
    forcedColourStyles,
  ];

  declare state?: TableState;
  declare words?: Words;
  declare actions?: TableActions;
  declare fourColour?: boolean;
  declare keymap?: Keymap;
  /** Finds a picture that the snapshot only names. */
  declare portraitOf?: (player: PublicPlayer) => PortraitSource | undefined;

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

  /** Acts on a key, and says whether it was the table's. */
  takeKey(event: KeyboardEvent): boolean {
    if (event.type !== 'keydown' || event.ctrlKey || event.metaKey || event.altKey) return false;
    const open = [this.#coach, this.#log, this.#downloads].find(({ isOpen }) => isOpen);
    const focused = this.shadowRoot?.activeElement;
    if (event.key === 'Escape') {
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
    if (!command || scrolls || !this.state?.running || !this.actions?.act) return false;
    if (modeOf(this.state) && !isPanel) return false;
    if (isStep || !event.repeat) this.command(command);
    return true;
  }

  openCoach(): void {
    if (!this.#coach.isOpen) this.command('coach');
  }

  /** Does what a key or a button of the dock stands for, if that is possible now. */
  command(name: string): void {
    const { state, actions } = this;
    if (!state?.running) return;
    const { projection } = state;
    const { legal, bigBlind } = projection;
    const amount = this.#amount;
    if (name === 'coach' || name === 'log') {
      (name === 'log' ? this.#coach : this.#log).close(false);
      (name === 'log' ? this.#log : this.#coach).toggle();
    } else if (name === 'return') actions?.returnToTable?.();
    else if (name === 'next') actions?.next?.();
    else if (!legal) return;
    else if (name === 'fold') actions?.act?.({ type: 'fold' });
    else if (name === 'call') actions?.act?.(checkOrCall(legal));
    else if (name === 'raise' && amount) actions?.act?.({ type: 'raise', to: amount });
    else if (name === 'less' || name === 'more')
      this.#setAmount(amount + (name === 'more' ? bigBlind : -bigBlind));
    else this.#setAmount(presetAmount(projection, name) ?? amount);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { state, words } = this;
    if (!state) return;
    if (state.projection.turn !== this.#shown?.turn) this.#raiseTo = 0;
    if (state.projection !== this.#shown) [this.#previous, this.#shown] = [this.#shown, state.projection];
    // The focus must not leave with the controls that are about to go: a game pauses when it does.
    this.#refocus =
      changed.has('state') && modeOf(changed.get('state')) !== modeOf(state) && this.matches(':focus-within');
    if (this.#refocus) this.#find('.table')?.focus({ preventScroll: true });
    if (!words || state === this.#told || state.running === false) return;
    const news = words.news(this.#told, state).map((text) => ({ text }));
    this.#sentences = [...this.#sentences.slice(-KEPT_SENTENCES), ...news];
    const sound = soundOf(this.#told, state);
    if (sound) this.actions?.sound?.(sound);
    this.#told = state;
  }

  protected override firstUpdated(): void {
    outliveTranslators(this);
    // The next hand is also dealt by itself, after a while.
    this.addController(new PressGuard(this.shadowRoot!, '[data-command=next]'));
    this.#measure();
  }

  protected override updated(): void {
    if (this.#refocus) this.#find('[data-first]')?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const { state, words, actions = {} } = this;
    const projection = state?.projection;
    const portraitOf = (player: PublicPlayer) =>
      this.portraitOf?.(player) ?? player.portrait ?? player.agent?.id;
    const scene = projection && words && { projection, previous: this.#previous, words, portraitOf };
    const layout = projection && this.#layoutFor(projection);
    const isFinished = modeOf(state) === 'standings';
    return html`<div
      class="table ${this.fourColour ? 'four-colour' : ''} ${actions.act || isFinished ? '' : 'viewer'}"
      role="group"
      aria-label=${words?.t('table') ?? nothing}
      tabindex="-1"
    >
      <div class="room" ${ref(this.#watchRoom)}>${scene && layout && renderFelt({ ...scene, layout })}</div>
      ${scene && isFinished ? renderStandings(scene, actions, this.#downloads) : this.#renderControls()}
      <div class="unseen" role="log">
        ${repeat(
          this.#sentences,
          (line) => line,
          ({ text }) => html`<p>${text}</p>`,
        )}
      </div>
    </div>`;
  }

  #renderControls() {
    const { state, words, actions } = this;
    if (!state || !words) return nothing;
    const { projection } = state;
    const chooseDeck = (fourColour: boolean) => {
      this.fourColour = fourColour;
      actions?.chooseDeck?.(fourColour);
    };
    const tool = (disclosure: Disclosure, name: string, path: string, content: () => unknown) =>
      disclosure.render({
        label: html`${icon(path)}<span>${words.t(name)}</span>`,
        name: words.t(name),
        content,
      });
    const isSeated = !!actions?.act;
    const dock = {
      state,
      words,
      keys: this.#keys,
      amount: this.#amount,
      canSkip: !!actions?.next,
      setAmount: (amount: number) => this.#setAmount(amount),
      command: (name: string) => this.command(name),
    };
    return html`<div class="side dock" part="dock">
      ${isSeated ? renderDock(dock) : nothing}
      <div class="tools">
        ${isSeated ? tool(this.#coach, 'coach', COACH_ICON, () => this.#adviser.render(words, projection)) : nothing}
        ${tool(this.#log, 'log', LOG_ICON, () => renderLog(words, projection, !!this.fourColour, chooseDeck))}
      </div>
    </div>`;
  }

  readonly #watchRoom = (room?: Element) => {
    this.#observer?.disconnect();
    if (room) (this.#observer = new (windowOf(this).ResizeObserver)(() => this.#measure())).observe(room);
  };

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#find('.room')!;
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
    return { ...this.keymap, ...TABLE_KEYS, ...this.keymap };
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

declare global {
  interface HTMLElementTagNameMap {
    'mg-holdem-table': HoldemTable;
  }
}
