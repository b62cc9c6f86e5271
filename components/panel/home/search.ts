import { html } from 'lit';
import { icon } from '../../shared/icon.js';
import { findIn, type Panel } from '../panel.js';

export const SEARCH_ICON = 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M20 20l-5-5';
const MAX_LENGTH = 80;
/** What a key reports while an input method has it. Safari ends the composition before it tells of the last key. */
const INPUT_METHOD_KEY_CODE = 229;

/** How far each katakana is from its hiragana in Unicode. */
const KANA_DISTANCE = 0x60;

/** Without accents, letter case, full-width forms, katakana, and whatever stands between words or syllables. */
const fold = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_DISTANCE))
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The items that have each word of the query in one of their texts. Those found by an earlier text come first. */
export function matching<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => string[],
): Item[] {
  const words = query.split(/\s+/).map(fold);
  const rankOf = (item: Item) => {
    const texts = textsOf(item).map(fold);
    const places = words.map((word) => texts.findIndex((text) => text.includes(word)));
    return places.includes(-1) ? -1 : texts[0].startsWith(words.join('')) ? 0 : 1 + Math.max(...places);
  };
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
}

/** The field that filters the list. It takes the focus only when it is pressed, or when somebody types. */
export class Search {
  /** What the list is filtered by. */
  query = '';
  readonly #panel: Panel;
  readonly #findsAny: (query: string) => boolean;

  constructor(panel: Panel, findsAny: (query: string) => boolean) {
    this.#panel = panel;
    this.#findsAny = findsAny;
  }

  get isEmpty(): boolean {
    return !this.#field?.value;
  }

  /** It holds its own text, since writing to it would disturb an input method. */
  get #field(): HTMLInputElement | null {
    return findIn(this.#panel, '.search input');
  }

  /** Returns whether there was anything to clear. */
  clear(): boolean {
    const field = this.#field;
    this.query = '';
    if (!field?.value) return false;
    field.value = '';
    this.#panel.requestUpdate();
    return true;
  }

  /** Sees each key in the list first. Returns true for one that is typing, which the page's shortcuts then miss. */
  take(event: KeyboardEvent): boolean {
    const { key, altKey, ctrlKey, metaKey, isComposing, keyCode } = event;
    const field = this.#field;
    const writes = /^(\S|Dead|Backspace)$/u.test(key) || (event.target === field && /^( |Delete)$/.test(key));
    const isShortcut = (altKey || ctrlKey || metaKey) && !event.getModifierState('AltGraph');
    if (!isComposing && keyCode !== INPUT_METHOD_KEY_CODE && (!writes || isShortcut)) return false;
    event.stopPropagation();
    // It was meant for the input method, and a search field would also empty itself.
    if (key === 'Escape') event.preventDefault();
    // The key goes on to write where the focus now is.
    if (key !== 'Backspace' || !this.isEmpty) field?.focus();
    return true;
  }

  /** A short list shows the field only once it has text. */
  render(label: string, isWanted: boolean, submit: () => void): unknown {
    const isShown = isWanted || !this.isEmpty;
    const enter = ({ key, keyCode }: KeyboardEvent) =>
      key === 'Enter' && keyCode !== INPUT_METHOD_KEY_CODE && submit();
    return html`<label part="search" class="field search ${isShown ? '' : 'unseen'}">
      ${icon(SEARCH_ICON)}
      <input
        type="search"
        aria-label=${label}
        placeholder=${label}
        tabindex=${isShown ? 0 : -1}
        maxlength=${MAX_LENGTH}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        @keydown=${enter}
        @input=${this.#follow}
        @compositionend=${this.#follow}
      />
    </label>`;
  }

  /** Half a syllable is no reason to empty the list. But Android composes every word, so one that finds a game counts. */
  readonly #follow = ({ target, isComposing }: { target: HTMLInputElement; isComposing?: boolean }): void => {
    if (!isComposing || this.#findsAny(target.value)) this.query = target.value.trim();
    this.#panel.requestUpdate();
  };
}
