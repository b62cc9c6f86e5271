import type { TextKey } from '../../generated/text-keys.js';
import { loaded, type Translate } from '../core/faults.js';
import { announceChange, catalogChanges, type TextBundle, type Texts } from '../core/registry.js';
import { sharedState } from '../core/shared-state.js';
import { fill, type TextValues } from '../core/texts.js';
import { hostOf } from './dom.js';

export type { Translate } from '../core/faults.js';
export type { TextBundle, TextKey, Texts, TextValues };

/** A whole language: every key of `locales/en.json`. */
export type Translation = Readonly<Record<TextKey, string>>;

const registered = sharedState('languages', () => new Map<string, Texts>());

/** What each translation that has to be fetched turned out to hold. */
const fetched = new WeakMap<object, Texts>();

/** Lower case, with the many tags for Chinese folded into the two that texts are kept under. */
function normalise(tag: string): string {
  const lower = tag.trim().toLowerCase().replaceAll('_', '-');
  if (!/^zh\b/.test(lower)) return lower;
  return /hant|-(tw|hk|mo)\b/.test(lower) && !lower.includes('hans') ? 'zh-TW' : 'zh';
}

/** Adds a language, or changes texts in one. A key such as `snake.goal` applies to that game only. */
export function registerLanguage(tag: string, texts: Partial<Translation> & Texts): void {
  if (typeof tag !== 'string' || !tag.trim())
    throw new TypeError('registerLanguage: tag must be text such as "fr"');
  const [badKey] = Object.entries(texts).find(([, text]) => typeof text !== 'string') ?? [];
  if (badKey) throw new TypeError(`registerLanguage: "${badKey}" must be text`);
  const language = normalise(tag);
  registered.set(language, { ...registered.get(language), ...texts });
  announceChange();
}

/** The nearest `lang`, looking out through shadow roots. */
export function languageOf(element: Element): string {
  const host = hostOf(element);
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  return tag ? normalise(tag) : host ? languageOf(host) : 'en';
}

/** Calls back whenever the element's language, or the texts for it, may have changed. */
export function watchLanguage(element: Element, signal: AbortSignal, changed: () => void): void {
  const observer = new MutationObserver(changed);
  for (const root of [element.ownerDocument, element.getRootNode()])
    observer.observe(root, { attributeFilter: ['lang'], subtree: true });
  catalogChanges.addEventListener('change', changed, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}

/** The general tag, then the particular one. */
const tagsOf = (language: string) => [language.split('-')[0], language];

const translationOf = ({ translations }: TextBundle, tag: string) =>
  Object.entries(translations ?? {}).find(([given]) => normalise(given) === tag)?.[1];

/** Fetches, of each bundle, the translation nearest to the language, unless it is here already. */
export async function fetchTexts(language: string, bundles: readonly TextBundle[]): Promise<void> {
  const [general] = tagsOf(language);
  const wanted = bundles.map((bundle) => translationOf(bundle, language) ?? translationOf(bundle, general));
  await Promise.all(
    wanted.map(async (load) => {
      if (typeof load === 'function' && !fetched.has(load)) fetched.set(load, (await loaded(load())).default);
    }),
  );
}

const merge = (layers: (Texts | undefined)[]): Texts => Object.assign(Object.create(null), ...layers);

/**
 * Merges bundles, later over earlier, into a lookup that tries `<scope>.<key>` first. What has not been fetched,
 * or not translated, is English.
 */
export function translator(language: string, bundles: readonly TextBundle[], scope = ''): Translate {
  const tags = tagsOf(language);
  const translated = merge([
    ...tags
      .flatMap((tag) => bundles.map((bundle) => translationOf(bundle, tag)))
      .map((texts) => (typeof texts === 'function' ? fetched.get(texts) : texts)),
    ...tags.map((tag) => registered.get(tag)),
  ]);
  const texts = merge([...bundles.map((bundle) => bundle.texts), translated]);
  const t = (key: string, values?: TextValues, fallback = key) => {
    const found = `${scope}.${key}` in texts ? `${scope}.${key}` : key;
    return fill(texts[found] ?? fallback, values, language, found in translated ? language : 'en');
  };
  return Object.assign(t, { language });
}

/** Whatever a plugin gave as text. One with several languages gives this one, else English, else its first. */
export function textOf(value: unknown, language: string): string {
  if (typeof value === 'string' || typeof value === 'number') return `${value}`;
  if (Array.isArray(value)) return value.map((part) => textOf(part, language)).join('');
  if (!value || typeof value !== 'object') return '';
  const choices = [Reflect.get(value, language), Reflect.get(value, 'en'), ...Object.values(value)];
  return choices.find((choice) => typeof choice === 'string') ?? '';
}
