import { sharedState } from './shared-state.js';

/** Text by key. `{name}` marks where a value goes. */
export type Texts = Readonly<Record<string, string>>;

export interface TextBundle {
  /** English. */
  texts?: Texts;
  /** Other languages, by tag: the texts, or a function that imports them for the pages that need them. */
  translations?: Readonly<Record<string, Texts | (() => Promise<{ default: Texts }>)>>;
}

/** What is known of a game without loading it. */
export interface GameEntry extends Pick<TextBundle, 'translations'> {
  readonly id: string;
  readonly title: string;
  /** Plugins only: built-in games have theirs with the picker's texts. */
  readonly description?: string | Readonly<Record<string, string | undefined>>;
  /** Plugins only: a character or two, such as an emoji. */
  readonly icon?: string;
  /** One of the palette's names, such as `green`. */
  readonly accent?: string;
  /** Which interface a plugin was written to. */
  readonly plugin?: 'engine' | 'canvas' | 'text';
  /** Fetches the game: its English texts, and all that an element needs to host it. */
  load(): Promise<{ default: TextBundle }>;
  /** Fetches each of its other modes, alone or among those that share its code. */
  readonly modes?: Readonly<Record<string, () => Promise<{ default: TextBundle | TextBundle[] }>>>;
}

const registry = sharedState('registry', () => ({
  builtIn: new Map<string, GameEntry>(),
  plugins: new Set<GameEntry>(),
  changes: new EventTarget(),
}));

/** Fires `change` when games or languages are added or removed. */
export const catalogChanges = registry.changes;

export const announceChange = (): void => void catalogChanges.dispatchEvent(new Event('change'));

export function addBuiltIn(entry: GameEntry): void {
  if (registry.builtIn.has(entry.id)) return;
  registry.builtIn.set(entry.id, entry);
  announceChange();
}

/** Returns a function that takes the plugin out again. */
export function addPlugin(entry: GameEntry): () => void {
  registry.plugins.add(entry);
  announceChange();
  return () => {
    if (registry.plugins.delete(entry)) announceChange();
  };
}

/** A plugin with the id `builtin.snake` stands in the place of `snake`. */
const placeOf = (id: string) =>
  `${id}`
    .trim()
    .toLowerCase()
    .replace(/^builtin\./, '');

function catalog(): Map<string, GameEntry> {
  const games = new Map(registry.builtIn);
  for (const plugin of registry.plugins) games.set(placeOf(plugin.id), plugin);
  return games;
}

/** Every game on offer, in order. No game is loaded by asking. */
export const getGames = (): GameEntry[] => [...catalog().values()];

export const getGame = (id: string): GameEntry | undefined => catalog().get(placeOf(id));

/** Keeps a plugin's scores and saves apart from those of a built-in game that it replaces. */
export const storageId = ({ id, plugin }: Pick<GameEntry, 'id' | 'plugin'>): string =>
  plugin && registry.builtIn.has(id) ? `plugin.${id}` : id;
