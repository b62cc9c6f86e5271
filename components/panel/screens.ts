import { html, nothing } from 'lit';
import { explain } from '../../src/core/faults.js';
import { getGame } from '../../src/core/registry.js';
import { emit } from '../../src/runtime/events.js';
import type { GameElement } from '../game/game-element.js';
import { CENTER } from '../shared/fetch-ahead.js';
import { fetchHome } from '../shared/fetch-screens.js';
import { icon } from '../shared/icon.js';
import { Late } from '../shared/late.js';
import { onRest } from './gestures.js';
import type { Home } from './home/home.js';
import { isOffered, pickerWording } from './offered.js';
import { findIn, firstScreenOf, remember, type Choice, type Navigation, type Panel } from './panel.js';
import { PanelPlugins } from './plugins.js';

const BACK_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';

/** What the drawer shows, and the ways from one screen to another. */
export class Screens implements Navigation {
  #shownGame = '';
  /** How the player opened the game on show. One that the page opens is played as it comes. */
  #choice?: Choice;
  /** Set while the statistics or a leaderboard are on show. */
  #renderAside?: () => unknown;
  /** From a step back to the list until the list has the focus. */
  #isReturning = false;
  readonly #panel: Panel;
  readonly #plugins: PanelPlugins;
  readonly #home: Late<Home>;
  readonly #enter: () => Promise<void>;

  /** `enter` moves the focus into the drawer. */
  constructor(panel: Panel, enter: () => Promise<void>) {
    this.#panel = panel;
    this.#enter = enter;
    this.#plugins = new PanelPlugins(panel, () => this.#reopenLastGame());
    this.#home = new Late(panel, async () => (await fetchHome(panel)).Home.open(panel, this));
    panel.addController({ hostUpdate: () => this.#followPage(), hostUpdated: () => this.#noteGame() });
    this.#reopenLastGame();
  }

  /** Resolves once the first screen can be shown. */
  static async prepare(panel: Panel): Promise<void> {
    await Promise.all([panel.language.use(pickerWording), firstScreenOf(panel) || fetchHome(panel)]);
  }

  get gameElement(): GameElement | null {
    return findIn(this.#panel, 'mg-game');
  }

  get isAtList(): boolean {
    return !this.#game && !this.#renderAside;
  }

  get #box(): HTMLElement | null {
    return findIn(this.#panel, '.drawer');
  }

  get #game(): string {
    return this.#panel.game?.trim() ?? '';
  }

  /** Moves the focus to the game, or to where the player is likely to go on in the list. */
  async focus(): Promise<void> {
    // The drawer holds the focus while a screen loads, so that Escape works meanwhile.
    this.#box?.focus();
    if (this.isAtList && !this.#home.part && !(await this.#keepsFocusThrough(this.#home.load()))) return;
    if (this.isAtList) this.#home.part?.focus(this.#isReturning);
    this.#isReturning &&= !this.#home.part;
    // The last game may be a plugin, which takes the list's place when it comes.
    if (this.#plugins.loading && !(await this.#keepsFocusThrough(this.#plugins.loading))) return;
    this.gameElement?.focus();
  }

  async play(choice: Choice): Promise<void> {
    this.#choice = choice;
    await this.#goTo(choice.game);
    if (!choice.resumes) return;
    const host = await this.gameElement?.late.load();
    const runner = await host?.whenLoaded();
    // Meanwhile the player may have turned away, or the page have something to say.
    const isWanted = choice === this.#choice && host?.hasFocus() && !runner?.pauses.reasons.has('host');
    if (isWanted && runner?.status === 'paused') await runner.resume();
  }

  /** For when the page asks for the very game whose daily round is on show. */
  forgetChoice(): void {
    this.#choice = undefined;
    this.#panel.requestUpdate();
  }

  showAside(render: () => unknown): void {
    void this.#goTo('', render);
  }

  /** Goes one step towards the whole list. Returns false when there is none left to take. */
  stepBack(): boolean {
    if (this.isAtList) return !!this.#home.part?.clearSearch();
    this.#isReturning = true;
    void this.#goTo('');
    return true;
  }

  /** The start of the drawer's bar: a heading, or the way back to the list. */
  renderLead(): unknown {
    const { t } = this.#panel.language;
    if (this.isAtList)
      return html`<h2>${t('games')}</h2>
        ${this.#home.part?.renderStatsButton()}`;
    const leave = () => this.gameElement?.late.part?.input?.askBeforeLeaving() || this.stepBack();
    const prepare = onRest(this.#prepareHome);
    return html`<button @click=${leave} @pointerenter=${prepare} @focus=${prepare}>
      ${icon(BACK_ICON)}${t('chooseGame')}
    </button>`;
  }

  render(): unknown {
    const panel = this.#panel;
    const { sound, storageKey, noStorage } = panel;
    const drawer = panel.open ? 'open' : 'collapsed';
    const game = this.#game;
    if (this.#renderAside) return this.#renderAside();
    if (!game) return this.#home.part?.render(this.#plugins.renderErrors()) ?? this.#renderMissingHome();
    if (game.toLowerCase() === CENTER) {
      return html`<mg-game-center
        .server=${panel.server}
        .drawer=${drawer}
        .sound=${sound}
        .storageKey=${storageKey}
        .noStorage=${noStorage}
        @focusin=${this.#prepareHome}
      ></mg-game-center>`;
    }
    // The game may be a plugin, or be replaced by one.
    if (this.#plugins.loading && !(this.gameElement && getGame(game))) return nothing;
    // Canvas and text plugins have nothing to choose before they start.
    const { plugin = 'engine' } = getGame(game) ?? {};
    const round = this.#choice?.attributes;
    return html`<mg-game
      exportparts="frame, hud, strip, stage, canvas, overlay, end, legend, pad, start, button, saving"
      .game=${game}
      .challenges=${panel.challenges}
      .server=${panel.server}
      .resumes=${this.#choice?.resumes}
      .contest=${!!round?.contest}
      .seed=${round?.seed}
      .difficulty=${round?.difficulty}
      .options=${round?.options}
      .lock=${round?.lock}
      .label=${this.#choice?.label?.()}
      .autostart=${plugin !== 'engine'}
      .drawer=${drawer}
      .sound=${sound}
      .storageKey=${storageKey}
      .noStorage=${noStorage}
      @focusin=${this.#prepareHome}
    ></mg-game>`;
  }

  async #keepsFocusThrough(loading: Promise<unknown>): Promise<boolean> {
    await loading;
    await this.#panel.updateComplete;
    return !!this.#box?.matches(':focus-within');
  }

  #renderMissingHome(): unknown {
    const { error } = this.#home;
    const { t } = this.#panel.language;
    if (!error) return nothing;
    return html`<div class="missing">
      <p role="alert">${explain(error, t)}</p>
      <button @click=${this.#enter}>${t('retry')}</button>
    </div>`;
  }

  /** From a game that has the focus the list is one key away, and by then the network may have gone. */
  readonly #prepareHome = (): void => void (this.#home.error ?? this.#home.load());

  #reopenLastGame(): void {
    const panel = this.#panel;
    const game = firstScreenOf(panel);
    if (game && isOffered(game, panel.games)) panel.game ??= game;
  }

  #goTo(game: string, renderAside?: () => unknown): Promise<void> {
    // A press on the bar takes no focus, and Safari gives none to a button.
    this.#box?.focus();
    this.#renderAside = renderAside;
    this.#panel.game = game;
    this.#panel.requestUpdate();
    return this.#enter();
  }

  #followPage(): void {
    if (this.#choice?.game !== this.#game) this.#choice = undefined;
    if (this.#game) this.#renderAside = undefined;
  }

  #noteGame(): void {
    const game = this.#game;
    if (this.isAtList && this.#panel.open) this.#prepareHome();
    if (game === this.#shownGame) return;
    this.#shownGame = game;
    // The id alone would not bring a daily round back. The list, where it waits under Continue, does.
    const wasInGame = !!game && !this.#choice?.attributes;
    remember(this.#panel, { wasInGame, ...(game && { lastGame: game }) });
    if (game) emit(this.#panel, 'mg-select', { game, score: 0 });
  }
}
