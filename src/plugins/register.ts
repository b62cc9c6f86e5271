import { addPlugin } from '../core/registry.js';
import type { EngineGame } from '../runtime/game.js';
import type { MiniGameDefinition } from './canvas-plugin.js';

/** Rules, controls and a view, as the built-in games have them. */
export interface EngineGameDefinition extends EngineGame {
  id: string;
  title: string;
  icon?: string;
  description?: string;
}

export type GameDefinition = MiniGameDefinition | EngineGameDefinition;

/** Each field's type; `?` marks one that may be left out. */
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
export function registerGame(definition: GameDefinition): () => void {
  if (typeOf(definition) !== 'object') throw new TypeError('registerGame: the definition must be an object');
  const { id, title, icon, description } = definition;
  const plugin = 'engine' in definition ? 'engine' : 'canvas';
  checkFields(definition, FIELDS[plugin]);
  const load = async () => ({
    default:
      'engine' in definition
        ? (await import('../runtime/engine-game.js')).engineGame(definition)
        : (await import('./canvas-plugin.js')).canvasGame(definition),
  });
  return addPlugin({ id, title, icon, description, plugin, load });
}
