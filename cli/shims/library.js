// What a plugin gets as `mini-games-panel`. It is bundled into the plugin, so `import.meta.url` is the plugin's own.
import { registerGame as register } from '/dist/mini-games.js';

export * from '/dist/mini-games.js';

/** A game that a file registers by itself goes with that file, as one that it exports does. */
export function registerGame(definition) {
  const unregister = register(definition);
  const { pathname, search } = new URL(import.meta.url);
  addEventListener('plugin-urls', ({ detail: urls }) => urls.includes(pathname + search) || unregister());
  return unregister;
}
