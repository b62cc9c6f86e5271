import { resolve } from 'node:path';

/** What nearly every game loads. As one file it compresses better, and arrives in one request. */
const RUNTIME = [
  'components/game/game-host.ts',
  'src/runtime/engine-game.ts',
  ...['numbers', 'paint', 'sprite', 'time-score', 'tween'].map((name) => `src/games/shared/${name}.ts`),
];

function staticImports(roots, getModuleInfo) {
  const found = new Set(roots.map((root) => resolve(root)));
  for (const id of found) for (const imported of getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}

/** Rollup's `manualChunks`: the runtime is one chunk, less whatever the entry has already brought. */
export function groupChunks(entry) {
  let early, runtime;
  return (id, { getModuleInfo }) => {
    early ??= staticImports([entry, 'components/panel/launcher.ts'], getModuleInfo);
    runtime ??= staticImports(RUNTIME, getModuleInfo);
    return runtime.has(id) && !early.has(id) ? 'runtime' : undefined;
  };
}
