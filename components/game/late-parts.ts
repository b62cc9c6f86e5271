import type { CSSResult, ReactiveElement } from '@lit/reactive-element';

type Part = object & { styles?: CSSResult };

/** Pieces of the frame that are fetched when first wanted, with any styles of their own. */
export class LateParts {
  readonly #parts = new Map<unknown, Part | undefined>();

  constructor(readonly element: ReactiveElement) {}

  /** Undefined until the part has come; the element then renders again. After a failure the next render asks again. */
  get<P extends Part>(load: () => Promise<P>): P | undefined {
    if (!this.#parts.has(load)) {
      this.#parts.set(load, undefined);
      load().then(
        (part) => {
          this.#parts.set(load, part);
          if (part.styles) this.element.shadowRoot!.adoptedStyleSheets.push(part.styles.styleSheet!);
          this.element.requestUpdate();
        },
        () => this.#parts.delete(load),
      );
    }
    // Each part is kept under the function that loaded it.
    return this.#parts.get(load) as P | undefined;
  }
}
