import type { Action, Effect, GameState } from '../core/engine.js';
import { loaded } from '../core/faults.js';
import { addPlugin, type GameEntry } from '../core/registry.js';
import type { EngineGame } from '../runtime/game.js';
import type { GameModule } from '../runtime/session.js';
import type { MiniGameDefinition } from './canvas-plugin.js';
import type { LoadedPlugins, PluginUrls } from './load.js';
import type { TextPlugin } from './text/types.js';

/** Rules, controls and a view, as the built-in games have them. */
export interface EngineGameDefinition<
  S extends GameState = GameState,
  A extends Action = Action,
  E extends Effect = Effect,
  U extends object = object,
> extends EngineGame<S, A, E, U> {
  id: string;
  title: string;
  icon?: string;
  description?: string;
}

export type GameDefinition = MiniGameDefinition | TextPlugin | EngineGameDefinition;

/** What the three kinds say about themselves. */
type Labels = Pick<GameEntry, 'id' | 'icon' | 'description' | 'translations'> & {
  title?: string;
  name?: string;
  enable?: boolean;
};

/** Each field's type; `?` marks one that may be left out. The inside of an engine game is checked when it loads. */
const FIELDS = {
  canvas: {
    id: 'text',
    title: 'text',
    create: 'function',
    icon: 'text?',
    description: 'text?',
    controls: 'list?',
  },
  engine: { id: 'text', title: 'text', engine: 'object', controls: 'object', view: 'object' },
  text: {
    id: 'text',
    name: 'text',
    icon: 'text?',
    init: 'function',
    handleInput: 'function',
    tick: 'function',
    render: 'function',
    getStatus: 'function',
  },
};

type Adapter = { adapt(definition: never): GameModule };

const ADAPTERS = {
  canvas: () => import('./canvas-plugin.js'),
  engine: () => import('./engine-plugin.js'),
  text: () => import('./text/index.js'),
};

const typeOf = (value: unknown) =>
  Array.isArray(value) ? 'list' : typeof value === 'string' ? value.trim() && 'text' : value && typeof value;

function checkFields(definition: object, fields: Record<string, string>): void {
  for (const [field, wanted] of Object.entries(fields)) {
    const found = typeOf(Reflect.get(definition, field));
    if (found ? !wanted.startsWith(`${found}`) : !wanted.endsWith('?')) {
      throw new TypeError(`registerGame: "${field}" must be given as ${wanted.replace('?', '')}`);
    }
  }
}

/** Adds a game to every panel and to `<mg-game>`. Returns a function that takes it out again. */
export function registerGame<S extends GameState, A extends Action, E extends Effect, U extends object, T>(
  definition: EngineGameDefinition<S, A, E, U> | TextPlugin<T> | MiniGameDefinition,
): () => void {
  if (typeOf(definition) !== 'object') throw new TypeError('registerGame: the definition must be an object');
  const { id, name = '', title = name, icon, description, translations, enable }: Labels = definition;
  if (enable === false) return () => {};
  const plugin =
    'engine' in definition
      ? 'engine'
      : 'create' in definition || !(name || 'init' in definition)
        ? 'canvas'
        : 'text';
  checkFields(definition, FIELDS[plugin]);
  // The fields that this kind's adapter relies on have just been checked.
  const load = async () => ({
    default: (await loaded<Adapter>(ADAPTERS[plugin]())).adapt(definition as never),
  });
  return addPlugin({
    id,
    title: plugin === 'text' ? name : title,
    icon,
    description,
    translations,
    plugin,
    load,
  });
}

/**
 * Imports plugin modules and registers their games, in order of file name. A bad file is listed in `errors` and
 * never hides the others. The modules run with the page's rights: never pass a URL that a visitor can choose.
 */
export const loadPlugins = async (urls: PluginUrls): Promise<LoadedPlugins> =>
  (await import('./load.js')).importPlugins(urls);
