import { html, nothing } from 'lit';
import type { Offer } from '../panel/offered.js';
import type { LateElement } from '../shared/late-element.js';

/** The element, as its content sees it. */
export interface StatsHost extends LateElement {
  readonly games?: Offer;
}

/** What a chart and its table keep between updates: the item under the pointer, and whether the table is open. */
export class Reading {
  pointed?: number;
  #isOpen = false;
  readonly #host: StatsHost;

  constructor(host: StatsHost) {
    this.#host = host;
  }

  /** A listener for the pointer's events on a chart. `itemAt` is given shares of the chart's width and height. */
  follow(itemAt: (x: number, y: number) => number) {
    return ({
      type,
      pointerType,
      currentTarget,
      clientX,
      clientY,
    }: PointerEvent & { currentTarget: Element }) => {
      const { x, y, width, height } = currentTarget.getBoundingClientRect();
      const hasLeft = type === 'pointerleave';
      // A finger leaves as it lifts, which is when its answer is read.
      if (hasLeft && pointerType === 'touch') return;
      const pointed = hasLeft ? undefined : itemAt((clientX - x) / width, (clientY - y) / height);
      if (pointed !== this.pointed) this.#host.requestUpdate();
      this.pointed = pointed;
    };
  }

  /** The chart as text. Its rows are made only while it is open. */
  renderTable(caption: string, headings: string[], rows: () => unknown[][]) {
    const { t } = this.#host.language;
    const toggled = ({ target }: Event & { target: HTMLDetailsElement }) => {
      this.#isOpen = target.open;
      this.#host.requestUpdate();
    };
    const renderRows = () =>
      rows().map(
        (cells) =>
          html`<tr>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      );
    return html`<details .open=${this.#isOpen} @toggle=${toggled}>
      <summary>${t('asTable')}<span class="unseen">: ${caption}</span></summary>
      <table aria-label=${caption}>
        <thead>
          <tr>
            ${headings.map((key) => html`<th scope="col">${t(key)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${this.#isOpen ? renderRows() : nothing}
        </tbody>
      </table>
    </details>`;
  }
}
