import { announceChange, catalogChanges } from '../core/registry.js';
import { sharedState } from '../core/shared-state.js';

/** Text by key. `{name}` marks where a value goes. */
export type Texts = Readonly<Record<string, string>>;
export type TextValues = Readonly<Record<string, string | number>>;

/** Looks a text up. A key that has no text gives `fallback`, or else itself. */
export type Translate = (key: string, values?: TextValues, fallback?: string) => string;

/** Both Chinese scripts for a set of English texts. */
export type Chinese<T = Texts> = Record<'zh' | 'zh-TW', Record<keyof T, string>>;

export interface TextBundle {
  /** English. */
  texts?: Texts;
  /** Other languages, by tag. */
  translations?: Readonly<Record<string, Texts>>;
  /** Fetched only on Chinese pages. */
  chinese?(): Promise<{ default: Chinese }>;
}

const registered = sharedState('languages', () => new Map<string, Texts>());

/** Lower case, with the many tags for Chinese folded into the two that texts are kept under. */
function normalise(tag: string): string {
  const lower = tag.trim().toLowerCase().replaceAll('_', '-');
  if (!/^zh\b/.test(lower)) return lower;
  return /hant|-(tw|hk|mo)\b/.test(lower) && !lower.includes('hans') ? 'zh-TW' : 'zh';
}

/** Adds a language, or changes texts in one. A key such as `snake.goal` applies to that game only. */
export function registerLanguage(tag: string, texts: Texts): void {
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
  const root = element.getRootNode();
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  return tag ? normalise(tag) : root instanceof ShadowRoot ? languageOf(root.host) : 'en';
}

/** Calls back whenever the element's language, or the texts for it, may have changed. */
export function watchLanguage(element: Element, signal: AbortSignal, changed: () => void): void {
  const observer = new MutationObserver(changed);
  for (const root of [document, element.getRootNode()])
    observer.observe(root, { attributeFilter: ['lang'], subtree: true });
  catalogChanges.addEventListener('change', changed, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}

/** Merges bundles, later over earlier, into a lookup that tries `<scope>.<key>` first and falls back to English. */
export async function loadTexts(
  language: string,
  bundles: readonly TextBundle[],
  scope = '',
): Promise<Translate> {
  const tags = [language.split('-')[0], language];
  const chinese = await Promise.all(
    // Without its translation a game is still playable, so a failed fetch leaves it in English.
    bundles.map((bundle) => (tags[0] === 'zh' ? bundle.chinese?.().catch(() => undefined) : undefined)),
  );
  const layers = [
    ...bundles.map((bundle) => bundle.texts),
    ...chinese.map((module) => module?.default[language === 'zh' ? 'zh' : 'zh-TW']),
    ...tags.flatMap((tag) => bundles.map((bundle) => bundle.translations?.[tag])),
    ...tags.map((tag) => registered.get(tag)),
  ];
  const texts: Texts = Object.assign(Object.create(null), ...layers);
  return (key, values, fallback = key) =>
    (texts[`${scope}.${key}`] ?? texts[key] ?? fallback).replace(
      /{(\w+)}/g,
      (mark, name) => `${values?.[name] ?? mark}`,
    );
}
