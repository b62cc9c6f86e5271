import { css, html, nothing } from 'lit';
import { explain } from '../../src/core/faults.js';
import { Language } from './language.js';
import { Late } from './late.js';
import { Presence } from './presence.js';
import { ThemedElement } from './themed-element.js';

const boxStyles = css`
  :host(:not([hidden])) {
    display: block;
    height: 100%;
    contain: size layout;
    contain-intrinsic-size: 480px 540px;
  }
  @media (height < 540px) {
    :host(:not([hidden])) {
      contain-intrinsic-height: max(240px, 100svh - 16px);
    }
  }
  /* The host's height may be its intrinsic one, which neither percentages nor container queries can see. */
  .late {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  :host > .waiting {
    display: grid;
    place-content: center;
    justify-items: center;
    height: 100%;
    border-radius: 14px;
    text-align: center;
    background: #8882;
  }
`;

/** A box that stays small until it first comes into view or is called, and only then fetches its content. */
export abstract class LateElement extends ThemedElement {
  static override styles = boxStyles;

  /** @internal */
  readonly late = new Late(this, () => this.fetchContent());
  /** @internal */
  readonly presence: Presence = new Presence(this, () => this.late.error ?? this.late.load());
  /** @internal */
  readonly language = new Language(this);

  /**
   * Asks for everything that the content needs side by side, so that it costs one round trip.
   * @internal
   */
  protected abstract fetchContent(): Promise<{ render(): unknown }>;

  protected override render(): unknown {
    return html`<div class="late">${this.late.part?.render() ?? this.#renderWaiting()}</div>`;
  }

  #renderWaiting() {
    const { late } = this;
    const { t } = this.language;
    const failure =
      late.error &&
      html`<p role="alert">${explain(late.error, t)}</p>
        <button @click=${() => late.load()}>${t('retry')}</button>`;
    return html`<div class="waiting">${failure ?? nothing}</div>`;
  }
}
