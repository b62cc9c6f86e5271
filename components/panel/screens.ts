import { html, nothing } from 'lit';
import { getGame } from '../../src/core/registry.js';
import { emit } from '../../src/runtime/events.js';
import type { GameElement } from '../game/game-element.js';
import { CENTER } from '../shared/fetch-ahead.js';
import { icon } from '../shared/icon.js';
import { findIn, firstScreenOf, remember, settingsOf, type Panel } from './panel.js';
import { pickerStyles } from './picker-styles.js';
import { isOffered, pickerWording, renderPicker } from './picker.js';
import { PanelPlugins } from './plugins.js';

const BACK_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';

/** What the drawer shows, and the ways from one screen to another. */
export class Screens {
  #shownGame = '';
  readonly #panel: Panel;
  readonly #plugins: PanelPlugins;
  readonly #enter: () => void;

  /** `enter` moves the focus into the drawer. */
  constructor(panel: Panel, enter: () => void) {
    this.#panel = panel;
    this.#enter = enter;
    this.#plugins = new PanelPlugins(panel, () => this.#reopenLastGame());
    panel.addStyles(pickerStyles);
    panel.addController({ hostUpdated: () => this.#noteGame() });
    this.#reopenLastGame();
  }

  /** Resolves once the first screen can be shown. */
  static async prepare(panel: Panel): Promise<void> {
    await panel.language.use(pickerWording);
  }

  get gameElement(): GameElement | null {
    return findIn(this.#panel, 'mg-game');
  }

  get #box(): HTMLElement | null {
    return findIn(this.#panel, '.drawer');
  }

  get #game(): string {
    return this.#panel.game?.trim() ?? '';
  }

  /** Moves the focus to the game, or to the card of the last one played. */
  async focus(): Promise<void> {
    const panel = this.#panel;
    const cards = [...panel.renderRoot.querySelectorAll<HTMLElement>('.game')];
    const card = cards.find(({ dataset }) => dataset.game === settingsOf(panel).lastGame) ?? cards[0];
    // The drawer holds the focus while a game loads, so that Escape works meanwhile.
    (card ?? this.#box)?.focus();
    if (this.#plugins.loading) {
      await this.#plugins.loading;
      await panel.updateComplete;
      if (!this.#box?.matches(':focus-within')) return;
    }
    this.gameElement?.focus();
  }

  /** Goes one step towards the list. Returns false when there is none left to take. */
  stepBack(): boolean {
    if (!this.#game) return false;
    this.#choose('');
    return true;
  }

  /** The start of the drawer's bar: a heading, or the way back to the list. */
  renderLead(): unknown {
    const { t } = this.#panel.language;
    const leave = () => this.gameElement?.late.part?.input?.askBeforeLeaving() || this.#choose('');
    const back = html`<button @click=${leave}>${icon(BACK_ICON)}${t('chooseGame')}</button>`;
    return this.#game ? back : html`<h2>${t('games')}</h2>`;
  }

  render(): unknown {
    const panel = this.#panel;
    const { sound, storageKey, noStorage } = panel;
    const drawer = panel.open ? 'open' : 'collapsed';
    const game = this.#game;
    if (!game)
      return renderPicker(panel, panel.games, (id) => this.#choose(id), this.#plugins.renderErrors());
    if (game.toLowerCase() === CENTER) {
      return html`<mg-game-center
        .drawer=${drawer}
        .sound=${sound}
        .storageKey=${storageKey}
        .noStorage=${noStorage}
      ></mg-game-center>`;
    }
    // The game may be a plugin, or be replaced by one.
    if (this.#plugins.loading && !(this.gameElement && getGame(game))) return nothing;
    // Canvas and text plugins have nothing to choose before they start.
    const { plugin = 'engine' } = getGame(game) ?? {};
    return html`<mg-game
      exportparts="frame, hud, strip, stage, canvas, overlay, end, legend, pad, start, button, saving"
      .game=${game}
      .challenges=${panel.challenges}
      .server=${panel.server}
      .autostart=${plugin !== 'engine'}
      .drawer=${drawer}
      .sound=${sound}
      .storageKey=${storageKey}
      .noStorage=${noStorage}
    ></mg-game>`;
  }

  #reopenLastGame(): void {
    const panel = this.#panel;
    const game = firstScreenOf(panel);
    if (game && isOffered(game, panel.games)) panel.game ??= game;
  }

  #choose(game: string): void {
    // A press on the bar takes no focus, and Safari gives none to a button.
    this.#box?.focus();
    this.#panel.game = game;
    this.#enter();
  }

  #noteGame(): void {
    const game = this.#game;
    if (game === this.#shownGame) return;
    this.#shownGame = game;
    remember(this.#panel, { wasInGame: !!game, ...(game && { lastGame: game }) });
    if (game) emit(this.#panel, 'mg-select', { game, score: 0 });
  }
}
