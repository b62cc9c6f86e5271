import { html } from 'lit';
import { windowOf } from '../../src/runtime/dom.js';
import { ahead, fetchFrame } from '../shared/fetch-ahead.js';
import { fetchOpenDrawer } from '../shared/fetch-screens.js';
import { icon } from '../shared/icon.js';
import { schemeOf, whileConnected } from '../shared/themed-element.js';
import { drag, onRest, takeKey, type Press } from './gestures.js';
import { findIn, firstScreenOf, positionOf, remember, showInTopLayer, sideOf, type Panel } from './panel.js';

const GAMEPAD_ICON = 'M7 6h10c3 0 4 3 5 9 .5 4-3 5-6 1H8c-3 4-6.5 3-6-1 1-6 2-9 5-9M6 11h4M8 9v4m7-1h0m3-2h0';
const KEY_STEP_PERCENT = 5;

/** The collapsed panel: a bar that can be moved along its edge. */
export class Launcher {
  #draggedTo?: number;
  readonly #panel: Panel;

  constructor(panel: Panel) {
    this.#panel = panel;
    // Leaving the page takes a popover out of the top layer.
    whileConnected(panel, () => panel.requestUpdate());
  }

  show(shown: boolean): void {
    showInTopLayer(findIn(this.#panel, '.launcher'), shown);
    showInTopLayer(findIn(this.#panel, '.stranded'), true);
  }

  render(): unknown {
    const panel = this.#panel;
    const position = this.#draggedTo ?? positionOf(panel);
    // The click that ends a drag opens nothing.
    const click = ({ detail }: MouseEvent) => (detail && this.#draggedTo) || panel.show();
    return html`<button
      part="launcher"
      class="launcher ${sideOf(panel)} ${panel.callToPlay ? 'calling' : ''}"
      popover="manual"
      .style="${schemeOf(panel)}--at:${position}%"
      @pointerenter=${this.#prepare}
      @focus=${this.#prepare}
      @pointerdown=${this.#drag}
      @keydown=${(event: KeyboardEvent) => this.#nudge(event, position)}
      @click=${click}
    >
      ${icon(GAMEPAD_ICON)}<span>${panel.callToPlay ?? panel.language.t('games')}</span>
    </button>`;
  }

  /** A bare notice, for when the code of a better one cannot be fetched. A press dismisses it. */
  renderStranded(text: string, dismiss: () => void): unknown {
    const panel = this.#panel;
    return html`<button
      part="notice"
      class="stranded ${sideOf(panel)}"
      popover="manual"
      .style="${schemeOf(panel)}--at:${positionOf(panel)}%"
      .textContent=${text}
      @click=${dismiss}
    ></button>`;
  }

  /** The frame, which every card needs, follows the list so as not to slow it down. */
  readonly #prepare = onRest(() => {
    const panel = this.#panel;
    ahead(fetchOpenDrawer(panel, firstScreenOf(panel)).then(() => fetchFrame(panel)));
  });

  readonly #drag = (press: Press): void => {
    this.#draggedTo = undefined;
    const follow = ({ y }: PointerEvent) => {
      this.#draggedTo = Math.max(1, (100 * y) / windowOf(this.#panel).innerHeight);
      this.#panel.requestUpdate();
    };
    drag(press, follow, () => remember(this.#panel, { position: this.#draggedTo }));
  };

  #nudge(event: KeyboardEvent, position: number): void {
    const step = takeKey(event, { ArrowUp: -KEY_STEP_PERCENT, ArrowDown: KEY_STEP_PERCENT });
    if (!step) return;
    this.#draggedTo = undefined;
    remember(this.#panel, { position: Math.min(Math.max(position + step, 1), 99) });
  }
}
