import { html, nothing, type ReactiveController } from 'lit';
import { getGame } from '../../src/core/registry.js';
import { focusedIn, isElement } from '../../src/runtime/elements.js';
import { emit } from '../../src/runtime/events.js';
import type { GameElement } from '../game/game-element.js';
import { CENTER } from '../shared/fetch-ahead.js';
import { FocusKeeper } from '../shared/focus-keeper.js';
import { forcedColourStyles } from '../shared/forced-colours.js';
import { CLOSE_ICON, icon } from '../shared/icon.js';
import { PressGuard } from '../shared/press-guard.js';
import { sharedStyles } from '../shared/styles.js';
import { schemeOf } from '../shared/themed-element.js';
import { outliveTranslators } from '../shared/translators.js';
import { drawerStyles } from './drawer-styles.js';
import { ModalLayer } from './modal-layer.js';
import { stayOpenWhenMorphed } from './morphing.js';
import { holdPageStill } from './page-scroll.js';
import { findIn, firstScreenOf, remember, settingsOf, showInTopLayer, sideOf, type Panel } from './panel.js';
import { isOffered, pickerWording, renderPicker } from './picker.js';
import { PanelPlugins } from './plugins.js';
import { renderResizer } from './resizer.js';

const BACK_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
const COLLAPSE_ICON = 'm6 6 6 6-6 6m7-12 6 6-6 6';

/** The open panel: the picker, or one game. */
export class Drawer implements ReactiveController {
  #draggedWidth?: number;
  #shownGame = '';
  #cameFrom: Element | null = null;
  readonly #panel: Panel;
  readonly #plugins: PanelPlugins;
  readonly #layer: ModalLayer;
  readonly #holdPage = holdPageStill();

  private constructor(panel: Panel) {
    this.#panel = panel;
    this.#plugins = new PanelPlugins(panel, () => this.#reopenLastGame());
    this.#layer = new ModalLayer(panel);
    panel.addStyles(sharedStyles, drawerStyles, forcedColourStyles);
    outliveTranslators(panel);
    stayOpenWhenMorphed(panel);
    panel.addController(this);
    panel.addController(new FocusKeeper(panel.shadowRoot!));
    panel.addController(new PressGuard(panel.shadowRoot!));
    this.#reopenLastGame();
  }

  static async open(panel: Panel): Promise<Drawer> {
    await panel.language.use(pickerWording);
    return new Drawer(panel);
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

  hostUpdated(): void {
    const panel = this.#panel;
    const game = this.#game;
    if (panel.open) showInTopLayer(this.#box, true);
    else void this.#leave();
    if (game === this.#shownGame) return;
    this.#shownGame = game;
    remember(panel, { wasInGame: !!game, ...(game && { lastGame: game }) });
    if (game) emit(panel, 'mg-select', { game, score: 0 });
  }

  /** Moves the focus to the game, or to the card of the last one played. */
  async enter(): Promise<void> {
    const panel = this.#panel;
    if (!this.#box?.matches(':focus-within')) this.#cameFrom = focusedIn(panel.ownerDocument);
    await panel.updateComplete;
    if (!panel.open || !this.#box) return;
    this.#layer.enter(this.#box);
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

  render(): unknown {
    const panel = this.#panel;
    const { t } = panel.language;
    const width = this.#draggedWidth ?? Number(settingsOf(panel).width);
    const preview = (dragged?: number) => {
      this.#draggedWidth = dragged;
      panel.requestUpdate();
    };
    const drawer = html`<section
      part="drawer"
      class="themed drawer ${sideOf(panel)}"
      popover="manual"
      tabindex="-1"
      data-first
      aria-label=${t('games')}
      .style="${schemeOf(panel)}--width:${width ? `${width}px` : '50vw'}"
      @keydown=${this.#stepOut}
      @touchstart=${this.#holdPage}
      @touchmove=${this.#holdPage}
      @wheel=${this.#holdPage}
      @mg-start=${this.#dismiss}
      @mg-resume=${this.#dismiss}
      @mg-exit=${() => panel.hide()}
    >
      ${this.#renderBar()}
      <div role="status">${panel.notice ? this.#renderNotice() : nothing}</div>
      ${this.#renderBody()}${renderResizer(panel, preview)}
    </section>`;
    return this.#layer.render(drawer);
  }

  #renderBar() {
    const panel = this.#panel;
    const { t } = panel.language;
    const leave = () => this.gameElement?.late.part?.input?.askBeforeLeaving() || this.#choose('');
    const back = html`<button @click=${leave}>${icon(BACK_ICON)}${t('chooseGame')}</button>`;
    // A press on the bar leaves the focus in the game.
    return html`<div class="bar" @mousedown=${(event: Event) => event.preventDefault()}>
      ${this.#game ? back : html`<h2>${t('games')}</h2>`}
      <button class="collapse" @click=${() => panel.hide()}>${t('collapse')}${icon(COLLAPSE_ICON)}</button>
    </div>`;
  }

  #renderNotice() {
    const { notice, language } = this.#panel;
    const dismiss = () => {
      this.#dismiss();
      void this.enter();
    };
    const label = language.t('dismiss');
    const close = html`<button class="quiet" aria-label=${label} @click=${dismiss}>
      ${icon(CLOSE_ICON)}
    </button>`;
    return html`<p class="notice">${notice}${close}</p>`;
  }

  #renderBody(): unknown {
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
      exportparts="frame, hud, stage, canvas, overlay, end, legend, pad, start, button, saving"
      .game=${game}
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
    void this.enter();
  }

  readonly #dismiss = (): void => {
    this.#panel.notice = '';
    this.#panel.requestUpdate();
  };

  readonly #stepOut = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || (event.defaultPrevented && !this.#layer.isRaised)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (this.#game) this.#choose('');
    else void this.#panel.hide();
  };

  async #leave(): Promise<void> {
    const box = this.#box;
    if (!box?.matches(':popover-open')) return;
    // The game hears that it is collapsed before it loses the focus, and gives that as its reason.
    await this.gameElement?.updateComplete;
    if (this.#panel.open) return;
    const hadFocus = box.matches(':focus-within');
    const cameFrom = this.#cameFrom;
    showInTopLayer(box, false);
    this.#layer.lower();
    this.#dismiss();
    const isOfPage = isElement(cameFrom) && cameFrom !== box.ownerDocument.body;
    if (hadFocus) (isOfPage ? cameFrom : findIn(this.#panel, '.launcher'))?.focus({ preventScroll: true });
  }
}
