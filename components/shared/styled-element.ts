import { LitElement, type CSSResult } from 'lit';

const sheetsByWindow = new WeakMap<Window, Map<string, CSSStyleSheet>>();

function sheetIn(view: typeof window, text: string): CSSStyleSheet {
  const sheets = sheetsByWindow.get(view) ?? new Map<string, CSSStyleSheet>();
  if (!sheets.has(text)) {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(text);
    sheetsByWindow.set(view, sheets.set(text, sheet));
  }
  return sheets.get(text)!;
}

/** An element that keeps its styles in any window. Lit's own sheets serve only the document that loaded the script. */
export abstract class StyledElement extends LitElement {
  readonly #styles = new Set<string>();

  /**
   * For the styles of what loads late.
   * @internal
   */
  addStyles(...styles: (CSSResult | string)[]): void {
    for (const style of styles) this.#styles.add(`${style}`);
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    const adopted = this.shadowRoot!.adoptedStyleSheets;
    for (const text of this.#styles) {
      const sheet = sheetIn(view, text);
      if (!adopted.includes(sheet)) adopted.push(sheet);
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.addStyles();
  }

  protected override createRenderRoot(): ShadowRoot {
    // TypeScript knows a constructor only as a function.
    for (const style of (this.constructor as typeof LitElement).elementStyles) this.#styles.add(`${style}`);
    return this.attachShadow({ mode: 'open' });
  }
}
