import { toError } from '../core/faults.js';
import { getGame, getGames, type GameEntry } from '../core/registry.js';
import { scriptOf } from './fault-watch.js';
import { pluginError, reasonForFailure, type PluginError, type Reason, type Source } from './load-failure.js';
import { registerGame, type GameDefinition } from './register.js';

/** The other files wait this long, at most, for one that does not answer. */
const IMPORT_TIMEOUT_S = 10;
/** The "name" of a `data:` URL is its whole code. */
const MAX_NAME_LENGTH = 255;

/** URLs relative to the page, as a list or separated by spaces. */
export type PluginUrls = readonly (string | URL)[] | string | URL;

export interface LoadedPlugins {
  /** The catalog's entries for the games that were added. */
  games: GameEntry[];
  errors: PluginError[];
  /** Takes these games out again, which brings back any that they replaced. */
  unregister(): void;
}

/** Modules that called `registerGame` themselves. They have nothing to export, and run only when first imported. */
const selfRegistered = new Set<string>();

const isObject = (value: unknown): value is Record<string, unknown> => !!value && typeof value === 'object';

function sourceOf(given: string): Source {
  // A relative URL would otherwise be read against this chunk, which may lie on another origin.
  const base = globalThis.document?.baseURI;
  if (!URL.canParse(given, base)) return { file: given, url: given };
  const { href, pathname } = new URL(given, base);
  let name = pathname.slice(pathname.lastIndexOf('/') + 1);
  try {
    name = decodeURIComponent(name);
  } catch {
    // A bare % is part of the name.
  }
  return { file: name.slice(0, MAX_NAME_LENGTH) || href, url: href };
}

/** Rejects with a `PluginError`. */
async function importModule(source: Source): Promise<unknown> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise((_, reject) => {
    const silent = pluginError(source, ['error.plugin.silent', { seconds: IMPORT_TIMEOUT_S }]);
    timer = setTimeout(reject, IMPORT_TIMEOUT_S * 1000, silent);
  });
  const imported = import(/* @vite-ignore */ /* webpackIgnore: true */ source.url).catch(async (thrown) => {
    throw pluginError(source, await reasonForFailure(source.url, toError(thrown)), thrown);
  });
  return Promise.race([imported, timeout]).finally(() => clearTimeout(timer));
}

/** All three export forms, each one game or a list. A converted CommonJS file has them inside its default export. */
function definitionsIn(module: unknown): unknown[] {
  const exportsOf = (value: unknown) =>
    isObject(value) ? [value.default, value.game, value.games].flat().filter((found) => found != null) : [];
  const unwrap = (value: unknown) =>
    isObject(value) && !('id' in value) && exportsOf(value).length ? exportsOf(value) : [value];
  return [...new Set(exportsOf(module).flatMap(unwrap))];
}

export async function importPlugins(urls: PluginUrls): Promise<LoadedPlugins> {
  const listed = typeof urls === 'string' ? (urls.match(/\S+/g) ?? []) : urls instanceof URL ? [urls] : urls;
  if (!Array.isArray(listed)) throw new TypeError('loadPlugins: urls must be a list of URLs');
  const sources = [...new Set(listed.map((url) => `${url}`.trim()))]
    .filter(Boolean)
    .map(sourceOf)
    .sort((first, second) => first.file.localeCompare(second.file, 'en'));

  const before = new Set(getGames());
  const modules = await Promise.allSettled(sources.map(importModule));
  const someRegistered = getGames().some((entry) => !before.has(entry));

  const ids: string[] = [];
  const errors: PluginError[] = [];
  const undo: (() => void)[] = [];
  const engineChecks: Promise<unknown>[] = [];
  sources.forEach((source, index) => {
    const refuse = (thrown: unknown, id: unknown) => {
      const message = toError(thrown).message.replace('registerGame: ', '');
      const reason: Reason =
        typeof id === 'string' && id
          ? ['error.plugin.badGame', { id, message }]
          : ['error.plugin.threw', { message }];
      errors.push(pluginError(source, reason, thrown));
    };
    const module = modules[index];
    if (module.status === 'rejected') return errors.push(module.reason);
    const definitions = definitionsIn(module.value);
    if (someRegistered) selfRegistered.add(source.url);
    if (!definitions.length && !selfRegistered.has(source.url))
      errors.push(pluginError(source, ['error.plugin.noGame']));
    for (const found of definitions) {
      // Whatever it is, `registerGame` checks it.
      const definition = found as GameDefinition;
      try {
        const unregister = registerGame(definition);
        if ('enable' in definition && definition.enable === false) continue;
        undo.push(unregister);
        ids.push(definition.id);
        scriptOf.set(definition, source.url);
        const withdraw = (thrown: unknown) => {
          unregister();
          ids.splice(ids.indexOf(definition.id), 1);
          refuse(thrown, definition.id);
        };
        if ('engine' in definition) engineChecks.push(getGame(definition.id)!.load().catch(withdraw));
      } catch (thrown) {
        refuse(thrown, definition.id);
      }
    }
  });
  await Promise.all(engineChecks);

  const games = [...new Set(ids.flatMap((id) => getGame(id) ?? []))];
  return { games, errors, unregister: () => undo.forEach((unregister) => unregister()) };
}
