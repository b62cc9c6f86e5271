import early from '../../generated/texts/early.js';
import type { ReactiveController } from '@lit/reactive-element';
import { emit, toError } from '../../src/runtime/events.js';
import { languageOf, loadTexts, watchLanguage } from '../../src/runtime/language.js';
import { Store } from '../../src/runtime/store.js';
import { h, strokeIcon, type Child } from '../shared/dom.js';
import { schemeOf } from '../shared/themed-element.js';
import { drag } from './drag.js';
import type { Drawer } from './drawer.js';
import { launcherStyles } from './launcher-styles.js';
import type { PanelElement } from './panel-element.js';
import { takeKey } from './take-key.js';

const GAMEPAD_ICON = 'M7 6h10c3 0 4 3 5 9 .5 4-3 5-6 1H8c-3 4-6.5 3-6-1 1-6 2-9 5-9M6 11h4M8 9v4m7-1h0m3-2h0';
const KEY_STEP_PERCENT = 5;

/** What the panel remembers. */
export interface PanelSettings {
  /** How far down the edge the bar sits, in percent. */
  position?: number;
  /** In CSS pixels. */
  width?: number;
  lastGame?: string;
  /** Whether that game, rather than the list, was on show. */
  wasInGame?: boolean;
}

/** Popovers lie in the top layer, where no stacking context, transform or overflow of the host can reach them. */
export function showInTopLayer(element: HTMLElement | null, shown: boolean): void {
  if (element?.isConnected) element.togglePopover(shown);
}

/** The collapsed panel. It fetches the drawer when that first opens. */
export class Launcher implements ReactiveController {
  notice = '';
  #label = '';
  #drawer?: Drawer;
  #loading?: Promise<void>;
  #connection?: AbortController;
  #draggedTo?: number;
  #wasOpen = false;

  constructor(readonly element: PanelElement) {}

  get store(): Store {
    return new Store(this.element.storageKey, !this.element.noStorage);
  }

  get settings(): PanelSettings {
    return this.store.read('panel') ?? {};
  }

  get side(): string {
    return /left/i.test(this.element.side ?? '') ? 'left' : 'right';
  }

  get button(): HTMLElement | null {
    return this.element.renderRoot.querySelector('.launcher');
  }

  remember(settings: PanelSettings): void {
    this.store.merge('panel', settings);
    this.element.requestUpdate();
  }

  hostConnected(): void {
    const { element } = this;
    const sheets = element.shadowRoot!.adoptedStyleSheets;
    if (!sheets.includes(launcherStyles.styleSheet!)) sheets.push(launcherStyles.styleSheet!);
    const translate = async () => {
      this.#label = (await loadTexts(languageOf(element), [early]))('games');
      element.requestUpdate();
    };
    watchLanguage(element, (this.#connection = new AbortController()).signal, translate);
    void translate();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  hostUpdated(): void {
    const { element } = this;
    const { game = '', noLauncher } = element;
    const open = !!element.open;
    showInTopLayer(this.button, !noLauncher && !(open && this.#drawer));
    if (open) void this.#loadDrawer();
    if (open === this.#wasOpen) return;
    this.#wasOpen = open;
    emit(element, open ? 'mg-open' : 'mg-close', { game, score: this.#drawer?.gameElement?.score ?? 0 });
  }

  async enter(): Promise<void> {
    await this.element.updateComplete;
    await this.#loadDrawer();
    await this.#drawer?.enter();
  }

  async notify(text: string): Promise<void> {
    this.notice = text;
    this.element.requestUpdate();
    await this.#drawer?.gameElement?.pause();
    await this.element.updateComplete;
  }

  render(): Child {
    const { element, notice } = this;
    const position = this.#draggedTo ?? (Number(this.settings.position) || 50);
    const fields = {
      part: 'launcher',
      class: `launcher ${this.side} ${notice && 'noticed'}`,
      popover: 'manual',
      'aria-live': 'polite',
      style: `${schemeOf(element)}--at:${position}%`,
      onpointerdown: this.#drag,
      onkeydown: (event: KeyboardEvent) => this.#nudge(event, position),
      // The click that ends a drag opens nothing.
      onclick: ({ detail }: MouseEvent) => (detail && this.#draggedTo) || element.show(),
    };
    return [
      h('button', fields, strokeIcon(GAMEPAD_ICON), h('span', {}, this.#label), notice && h('q', {}, notice)),
      this.#drawer?.render(),
    ];
  }

  readonly #drag = (press: PointerEvent): void => {
    this.#draggedTo = undefined;
    const follow = ({ y }: PointerEvent) => {
      this.#draggedTo = Math.max(1, (100 * y) / innerHeight);
      this.element.requestUpdate();
    };
    drag(press, follow, () => this.remember({ position: this.#draggedTo }));
  };

  #nudge(event: KeyboardEvent, position: number): void {
    const step = takeKey(event, { ArrowUp: -KEY_STEP_PERCENT, ArrowDown: KEY_STEP_PERCENT });
    if (!step) return;
    this.#draggedTo = undefined;
    this.remember({ position: Math.min(Math.max(position + step, 1), 99) });
  }

  #loadDrawer(): Promise<void> {
    const { element } = this;
    return (this.#loading ??= import('./drawer.js').then(
      ({ Drawer }) => element.addController((this.#drawer = new Drawer(this))),
      (thrown) => {
        // The bar stays, with the message beside it, and another click tries again.
        const error = toError(thrown);
        this.#loading = undefined;
        this.notice = error.message;
        element.open = false;
        emit(element, 'mg-error', { game: '', score: 0, error });
      },
    ));
  }
}
