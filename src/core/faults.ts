import { fill, type InLanguage, type TextValues } from './texts.js';

/** Looks a text up. A key that has no text gives `fallback`, or else itself. */
type LookUp = (key: string, values?: TextValues, fallback?: string) => string;

export type Translate = LookUp & InLanguage;

/** An error that a player may meet. Its message is English; with `text` and `values` a page shows it in its own language. */
export interface Fault extends Error {
  text: string;
  values?: TextValues;
}

/**
 * Makes the faults of one part of the locales. Their keys there are `error.<name>` or `<game>.error.<name>`, and
 * `english` is that part's module in `generated/errors`.
 */
export const faultsOf =
  <Key extends string>(english: Readonly<Record<Key, string>>) =>
  (text: Key, values?: TextValues, options?: ErrorOptions): Fault =>
    Object.assign(new RangeError(fill(english[text], values), options), { text, values });

export const toError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown));

/** Marks a failed import, whose message is the browser's own and means nothing to a player. */
export const loaded = <T>(loading: Promise<T>): Promise<T> =>
  loading.catch((thrown) => Promise.reject(Object.assign(toError(thrown), { text: 'loadFailed' })));

/** What to tell a player. Any other error, such as a plugin's own, keeps its message. */
export function explain(thrown: unknown, t: LookUp): string {
  const { text, values, message }: Error & Partial<Fault> = toError(thrown);
  return typeof text === 'string' ? t(text, values, message) : message;
}
