import early from '../../generated/texts/early.js';
import common from '../../generated/texts/common.js';
import commonT from '../../generated/translations/common.js';
import cards from '../../generated/texts/cards.js';
import cardsT from '../../generated/translations/cards.js';
import type { ReactiveController } from '@lit/reactive-element';
import { getGame } from '../../src/core/registry.js';
import { emit } from '../../src/runtime/events.js';
import { languageOf, loadTexts, watchLanguage, type Translate } from '../../src/runtime/language.js';
import type { GameElement } from '../game/game-element.js';
import { h, strokeIcon, type Child } from '../shared/dom.js';
import { sharedStyles } from '../shared/styles.js';
import { schemeOf } from '../shared/themed-element.js';
import { drawerStyles } from './drawer-styles.js';
import { showInTopLayer, type Launcher } from './launcher.js';
import type { PanelElement } from './panel-element.js';
import { CENTER, isOffered, renderPicker } from './picker.js';
import type { PanelPlugins } from './plugins.js';
import { renderResizer } from './resizer.js';

const BACK_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
const CLOSE_ICON = 'M6 6l12 12M18 6 6 18';
const COLLAPSE_ICON = 'm6 6 6 6-6 6m7-12 6 6-6 6';

function deepActiveElement(): Element | null {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active;
}

/** The open panel: the picker, or one game. */
export class Drawer implements ReactiveController {
  #t?: Translate;
  #translating?: Promise<void>;
  #connection?: AbortController;
  #draggedWidth?: number;
  #shownGame = '';
  #cameFrom: Element | null = null;
  #plugins?: PanelPlugins;
  #pluginUrls = '';
  /** Set until the plugins have come. */
  #loadingPlugins?: Promise<void>;
  readonly #launcher: Launcher;
  readonly #element: PanelElement;

  constructor(launcher: Launcher) {
    const { element } = launcher;
    this.#launcher = launcher;
    this.#element = element;
    element.shadowRoot!.adoptedStyleSheets.push(sharedStyles.styleSheet!, drawerStyles.styleSheet!);
    this.#reopenLastGame();
  }

  get gameElement(): GameElement | null {
    return this.#find('mg-game');
  }

  get #game(): string {
    return this.#element.game?.trim() ?? '';
  }

  hostConnected(): void {
    const element = this.#element;
    const translate = async () => {
      const language = languageOf(element);
      const t = await loadTexts(language, [
        early,
        { texts: common, translations: commonT },
        { texts: cards, translations: cardsT },
      ]);
      if (language === languageOf(element)) this.#t = t;
      element.requestUpdate();
    };
    const { signal } = (this.#connection = new AbortController());
    const { renderRoot } = element;
    for (const type of ['mg-start', 'mg-resume'])
      renderRoot.addEventListener(type, this.#dismiss, { signal });
    renderRoot.addEventListener('mg-exit', () => element.hide(), { signal });
    watchLanguage(element, signal, translate);
    this.#translating = translate();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  hostUpdate(): void {
    const { open, plugins } = this.#element;
    const urls = `${plugins ?? ''}`;
    if (!open || urls === this.#pluginUrls) return;
    this.#pluginUrls = urls;
    this.#loadingPlugins = this.#loadPlugins(urls);
  }

  hostUpdated(): void {
    const game = this.#game;
    if (this.#element.open) showInTopLayer(this.#find('.drawer'), true);
    else void this.#leave();
    if (game === this.#shownGame) return;
    this.#shownGame = game;
    this.#launcher.remember({ wasInGame: !!game, ...(game && { lastGame: game }) });
    if (game) emit(this.#element, 'mg-select', { game, score: 0 });
  }

  /** Moves the focus to the game, or to the card of the last one played. */
  async enter(): Promise<void> {
    const element = this.#element;
    if (!this.#find('.drawer')?.matches(':focus-within')) this.#cameFrom = deepActiveElement();
    await this.#translating;
    await element.updateComplete;
    if (!element.open) return;
    const cards = [...element.renderRoot.querySelectorAll<HTMLElement>('.game')];
    const card = cards.find(({ dataset }) => dataset.game === this.#launcher.settings.lastGame) ?? cards[0];
    // The drawer holds the focus while a game loads, so that Escape works meanwhile.
    (card ?? this.#find('.drawer'))?.focus();
    if (this.#loadingPlugins) {
      await this.#loadingPlugins;
      await element.updateComplete;
      if (!this.#find('.drawer:focus-within')) return;
    }
    this.gameElement?.focus();
  }

  render(): Child {
    const t = this.#t;
    if (!t) return;
    const launcher = this.#launcher;
    const element = this.#element;
    const width = this.#draggedWidth ?? Number(launcher.settings.width);
    const preview = (dragged?: number) => {
      this.#draggedWidth = dragged;
      element.requestUpdate();
    };
    return h(
      'section',
      {
        part: 'drawer',
        class: `themed drawer ${launcher.side}`,
        popover: 'manual',
        tabindex: -1,
        'aria-label': t('games'),
        style: `${schemeOf(element)}--width:${width ? `${width}px` : '50vw'}`,
        onkeydown: this.#stepOut,
      },
      // A press on the bar leaves the focus in the game.
      h(
        'div.bar',
        { onmousedown: (event: Event) => event.preventDefault() },
        this.#game
          ? h('button', { onclick: () => this.#choose('') }, strokeIcon(BACK_ICON), t('chooseGame'))
          : h('h2', {}, t('games')),
        h('button.collapse', { onclick: () => element.hide() }, t('collapse'), strokeIcon(COLLAPSE_ICON)),
      ),
      h('div', { role: 'status' }, launcher.notice && this.#renderNotice(t)),
      this.#renderBody(t),
      renderResizer(launcher, t('resize'), preview),
    );
  }

  #renderNotice(t: Translate) {
    const dismiss = () => {
      this.#dismiss();
      void this.enter();
    };
    return h(
      'p.notice',
      {},
      this.#launcher.notice,
      h('button.quiet', { 'aria-label': t('dismiss'), onclick: dismiss }, strokeIcon(CLOSE_ICON)),
    );
  }

  #renderBody(t: Translate): Child {
    const element = this.#element;
    const { games, open, sound, storageKey, noStorage } = element;
    const game = this.#game;
    const passedOn = {
      '.drawer': open ? 'open' : 'collapsed',
      '.sound': sound,
      '.storageKey': storageKey,
      '.noStorage': noStorage,
    };
    if (game.toLowerCase() === CENTER) return h('mg-game-center', passedOn);
    if (!game)
      return renderPicker({
        games,
        t,
        store: this.#launcher.store,
        language: languageOf(element),
        notices: this.#plugins?.renderErrors(),
        choose: (id) => this.#choose(id),
      });
    // The game may be a plugin, or be replaced by one.
    if (this.#loadingPlugins && !(this.gameElement && getGame(game))) return;
    // Canvas and text plugins have nothing to choose before they start.
    const { plugin = 'engine' } = getGame(game) ?? {};
    return h(
      'mg-game',
      {
        ...passedOn,
        exportparts: 'frame, hud, stage, canvas, overlay, end, legend, pad',
        '.game': game,
        '.autostart': plugin !== 'engine',
      },
      h('slot', { name: 'plugin' }),
    );
  }

  #reopenLastGame(): void {
    const { element, settings } = this.#launcher;
    const lastGame = `${settings.lastGame}`;
    if (settings.wasInGame && isOffered(lastGame, element.games)) element.game ??= lastGame;
  }

  async #loadPlugins(urls: string): Promise<void> {
    const element = this.#element;
    try {
      const { PanelPlugins } = await import('./plugins.js');
      await (this.#plugins ??= new PanelPlugins(element)).load();
      const { game } = element;
      this.#reopenLastGame();
      // The focus must not go with the picker.
      if (element.game !== game) this.#find('.drawer:focus-within')?.focus();
    } catch (error) {
      emit(element, 'mg-error', { game: '', score: 0, error });
    }
    if (urls === this.#pluginUrls) this.#loadingPlugins = undefined;
    element.requestUpdate();
  }

  #choose(game: string): void {
    // The focus must not fall to the page when the card or the game that has it is removed.
    const drawer = this.#find('.drawer');
    drawer?.focus();
    this.#element.game = game;
    void this.enter();
  }

  readonly #dismiss = (): void => {
    this.#launcher.notice = '';
    this.#element.requestUpdate();
  };

  readonly #stepOut = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (this.#game) this.#choose('');
    else void this.#element.hide();
  };

  async #leave(): Promise<void> {
    const drawer = this.#find('.drawer');
    if (!drawer?.matches(':popover-open')) return;
    // The game hears that it is collapsed before it loses the focus, and gives that as its reason.
    await this.gameElement?.updateComplete;
    if (this.#element.open) return;
    const hadFocus = drawer.matches(':focus-within');
    const cameFrom = this.#cameFrom;
    showInTopLayer(drawer, false);
    this.#dismiss();
    if (hadFocus)
      (cameFrom instanceof HTMLElement && cameFrom !== document.body
        ? cameFrom
        : this.#launcher.button
      )?.focus({ preventScroll: true });
  }

  #find<T extends HTMLElement>(selector: string): T | null {
    return this.#element.renderRoot.querySelector<T>(selector);
  }
}
