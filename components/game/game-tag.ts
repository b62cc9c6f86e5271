import { loaded } from '../../src/core/faults.js';
import { addBuiltIn, type GameEntry } from '../../src/core/registry.js';
import { define } from '../shared/define.js';
import { GameElement } from './game-element.js';

/** Gives a registered game a tag of its own. The game may be registered before or after. */
export function defineGameTag(
  tag: string,
  id: string,
  element: typeof GameElement = class extends GameElement {},
): void {
  element.addInitializer((instance) => Object.assign(instance, { game: id }));
  define(tag, element);
}

/** Puts a built-in game in the catalog and defines `<mg-id>` for it. */
export function defineBuiltIn(element: typeof GameElement, entry: GameEntry): void {
  addBuiltIn({ ...entry, load: () => loaded(entry.load()) });
  defineGameTag(`mg-${entry.id}`, entry.id, element);
}
