import { openChannel } from './center-data.js';
import { watchStores } from './store.js';

/** What happens together, such as the score and the history of a round's end, is told once. */
const GATHER_MS = 200;
const REST_MS = 2000;

/** Carries the name of a Game Center's database whose records have changed, to this page and to other tabs. */
export const CENTER_CHANGES = 'mini-games:center-changes';

const EXPORTED = /^mini-games:([^:]*):(score|levels|best|history|days|options|sound|save|closed|center)\b/;

export interface DataChange {
  /** Undefined for the default. */
  storageKey?: string;
}

/**
 * Calls the listener after this page or another tab has changed what `exportData` gives, at most once in two seconds
 * for each storage key. An import that brings nothing new is no change. Returns a function that unsubscribes.
 */
export function onDataChange(listener: (change: DataChange) => void): () => void {
  const subscription = new AbortController();
  const timers = new Map<string, ReturnType<typeof setTimeout>>();
  let restsUntil = 0;
  const note = (name: string | null) => {
    const key = name === null ? '' : EXPORTED.exec(name)?.[1];
    if (key === undefined || timers.has(key)) return;
    const tell = () => {
      timers.delete(key);
      restsUntil = performance.now() + REST_MS;
      listener({ storageKey: decodeURIComponent(key) || undefined });
    };
    timers.set(key, setTimeout(tell, Math.max(GATHER_MS, restsUntil - performance.now())));
  };
  watchStores(note, subscription.signal);
  const channel = openChannel(CENTER_CHANGES);
  channel?.addEventListener('message', ({ data }) => note(data));
  return () => {
    subscription.abort();
    channel?.close();
    timers.forEach(clearTimeout);
  };
}
