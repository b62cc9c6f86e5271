import { html, nothing, type ReactiveController } from 'lit';
import { focusedIn, isElement } from '../../src/runtime/elements.js';
import type { GameElement } from '../game/game-element.js';
import { FocusKeeper } from '../shared/focus-keeper.js';
import { forcedColourStyles } from '../shared/forced-colours.js';
import { icon } from '../shared/icon.js';
import { PressGuard } from '../shared/press-guard.js';
import { sharedStyles } from '../shared/styles.js';
import { schemeOf } from '../shared/themed-element.js';
import { outliveTranslators } from '../shared/translators.js';
import { Docking } from './docking.js';
import { drawerStyles } from './drawer-styles.js';
import { ModalLayer } from './modal-layer.js';
import { stayOpenWhenMorphed } from './morphing.js';
import { holdPageStill } from './page-scroll.js';
import { findIn, settingsOf, showInTopLayer, sideOf, type Panel } from './panel.js';
import { renderResizer } from './resizer.js';
import { Screens } from './screens.js';

export { Notices } from './notices.js';

export { isOffered } from './offered.js';

const COLLAPSE_ICON = 'm6 6 6 6-6 6m7-12 6 6-6 6';

/** The open panel: a box at the window's edge, with a bar above whichever screen is on show. */
export class Drawer implements ReactiveController {
  #draggedWidth?: number;
  #cameFrom: Element | null = null;
  readonly #panel: Panel;
  readonly screens: Screens;
  readonly #layer: ModalLayer;
  readonly #holdPage = holdPageStill();

  private constructor(panel: Panel) {
    this.#panel = panel;
    this.screens = new Screens(panel, () => this.enter());
    this.#layer = new ModalLayer(panel);
    panel.addStyles(sharedStyles, drawerStyles, forcedColourStyles);
    outliveTranslators(panel);
    stayOpenWhenMorphed(panel);
    panel.addController(this);
    panel.addController(new Docking(panel));
    panel.addController(new FocusKeeper(panel.shadowRoot!));
    panel.addController(new PressGuard(panel.shadowRoot!));
  }

  static async open(panel: Panel): Promise<Drawer> {
    await Promise.all([Screens.prepare(panel), panel.notices.load()]);
    return new Drawer(panel);
  }

  get gameElement(): GameElement | null {
    return this.screens.gameElement;
  }

  get #box(): HTMLElement | null {
    return findIn(this.#panel, '.drawer');
  }

  hostUpdated(): void {
    if (this.#panel.open) showInTopLayer(this.#box, true);
    else void this.#leave();
  }

  /** Moves the focus into the screen on show. */
  async enter(): Promise<void> {
    const panel = this.#panel;
    if (!this.#box?.matches(':focus-within')) this.#cameFrom = focusedIn(panel.ownerDocument);
    await panel.updateComplete;
    if (!panel.open || !this.#box) return;
    this.#layer.enter(this.#box);
    await this.screens.focus();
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
      @mg-exit=${() => panel.hide()}
    >
      ${this.#renderBar()}
      <div role="status">
        ${panel.open ? panel.notices.part?.renderNotice(() => this.#leaveNotice()) : nothing}
      </div>
      ${this.screens.render()}${renderResizer(panel, preview)}
    </section>`;
    return this.#layer.render(drawer);
  }

  #renderBar() {
    const panel = this.#panel;
    const { t } = panel.language;
    // A press on the bar leaves the focus in the game.
    return html`<div class="bar" @mousedown=${(event: Event) => event.preventDefault()}>
      ${this.screens.renderLead()}
      ${this.screens.isAtList || !panel.renderCall ? nothing : html`<span role="status">${panel.renderCall()}</span>`}
      <button class="collapse" @click=${this.#collapse}>${t('collapse')}${icon(COLLAPSE_ICON)}</button>
    </div>`;
  }

  #leaveNotice(): void {
    if (findIn(this.#panel, '.note:focus-within')) void this.enter();
  }

  readonly #collapse = (): void => {
    this.#panel.notices.part?.leave();
    void this.#panel.hide();
  };

  readonly #stepOut = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || (event.defaultPrevented && !this.#layer.isRaised)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (!this.screens.stepBack()) this.#collapse();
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
    const isOfPage = isElement(cameFrom) && cameFrom !== box.ownerDocument.body;
    if (hadFocus) (isOfPage ? cameFrom : findIn(this.#panel, '.launcher'))?.focus({ preventScroll: true });
  }
}
