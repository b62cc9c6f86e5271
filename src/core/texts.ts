export type TextValues = Readonly<Record<string, string | number | readonly (string | number)[]>>;

export interface InLanguage {
  /** The tag of the element's language. */
  readonly language: string;
}

const made = new Map<string, unknown>();

/** One of `Intl`'s tools for a language. Each takes milliseconds to make, so it is made once, when first needed. */
export function intl<Tool, Options>(
  Kind: new (locales: string[], options?: Options) => Tool,
  language: string,
  options?: Options,
): Tool {
  const key = JSON.stringify([Kind.name, language, options]);
  if (!made.has(key)) {
    // Digits are those of the games' own boards and keys.
    const make = (...tags: string[]) => new Kind(tags, { numberingSystem: 'latn', ...options! });
    try {
      made.set(key, make(language, 'en'));
    } catch {
      // A page's `lang` may be any text.
      made.set(key, make('en'));
    }
  }
  // The key names its kind.
  return made.get(key) as Tool;
}

/** Up to three digits read the same in every language, which spares a game's start the making of a formatter. */
export const formatNumber = (
  { language }: InLanguage,
  value: number,
  options?: Intl.NumberFormatOptions,
): string =>
  !options && /^\d{1,3}$/.test(`${value}`)
    ? `${value}`
    : intl(Intl.NumberFormat, language, options).format(value);

export const formatList = ({ language }: InLanguage, items: readonly (string | number)[]): string =>
  intl(Intl.ListFormat, language, { style: 'narrow' }).format(items.map(String));

function show(value: TextValues[string], language?: string): string {
  if (typeof value === 'number' && language) return formatNumber({ language }, value);
  return Array.isArray(value) ? (language ? formatList({ language }, value) : value.join(', ')) : `${value}`;
}

const MARK = /{(\w+)(?:,\s*plural,((?:\s*\w+\s*{[^{}]*})+)\s*)?}/g;

/**
 * Puts values in the places that `{name}` and `{name, plural, one {# seat} other {# seats}}` mark. Numbers and
 * lists are written for `language`, or plainly for a program. Plurals are chosen by the language that the text is in.
 */
export const fill = (text: string, values?: TextValues, language?: string, writtenIn = 'en'): string =>
  text.replace(MARK, (mark, name: string, branches?: string) => {
    const value = values?.[name] ?? mark;
    const shown = show(value, language);
    if (!branches || value === mark) return shown;
    const branch = (category: string) => RegExp(`(?:^|})\\s*${category}\\s*{(.*?)}`, 's').exec(branches)?.[1];
    const chosen = branch(intl(Intl.PluralRules, writtenIn).select(+value)) ?? branch('other');
    return chosen?.split('#').join(shown) ?? mark;
  });
