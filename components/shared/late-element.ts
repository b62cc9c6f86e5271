import { css } from '@lit/reactive-element';
import { emit, toError } from '../../src/runtime/events.js';
import { h, type Child } from './dom.js';
import { ThemedElement } from './themed-element.js';

/** A box that stays small until it first comes into view or is called, and only then fetches its content. */
export abstract class LateElement extends ThemedElement {
  static override styles = css`
    :host(:not([hidden])) {
      display: block;
      height: 100%;
      contain: size layout;
      contain-intrinsic-size: 480px 540px;
    }
    /* The host's height may be its intrinsic one, which neither percentages nor container queries can see. */
    .late {
      position: absolute;
      inset: 0;
      container-type: size;
    }
    .waiting {
      display: grid;
      place-content: center;
      height: 100%;
      border-radius: 14px;
      background: #8882;
    }
  `;

  /** @internal */
  inView = true;
  /** @internal */
  protected loadError?: Error;
  #loading?: Promise<void>;
  #observer?: IntersectionObserver;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer = new IntersectionObserver((entries) => {
      this.inView = entries.at(-1)!.isIntersecting;
      if (this.inView && !this.loadError) void this.load();
      this.requestUpdate();
    });
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
  }

  /** @internal */
  protected abstract fetchContent(): Promise<void>;

  /**
   * Never rejects: a failure is shown, with a button that tries again.
   * @internal
   */
  protected load(): Promise<void> {
    return (this.#loading ??= this.fetchContent()
      .catch((thrown) => {
        this.#loading = undefined;
        this.loadError = toError(thrown);
        emit(this, 'mg-error', { game: Reflect.get(this, 'game') ?? '', score: 0, error: this.loadError });
      })
      .then(() => this.requestUpdate()));
  }

  /**
   * Nothing until the content has come.
   * @internal
   */
  protected abstract renderContent(): Child;

  protected override render(): Child {
    const retry = h('button', { onclick: () => this.load() }, 'Try again');
    const failure = this.loadError && [h('p', { role: 'alert' }, this.loadError.message), retry];
    return h('div.late', {}, this.renderContent() ?? h('div.waiting', {}, failure));
  }
}
