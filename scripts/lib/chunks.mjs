// How the script-tag build is cut into files, and how they come to arrive together.
import { relative, resolve, sep } from 'node:path';

/** Each takes its modules and all that they import, less what the entry or an earlier group has taken. */
const GROUPS = {
  frame: ['components/game/game-host.ts'],
  drawer: ['components/panel/drawer.ts'],
  canvas: [
    'src/runtime/engine-game.ts',
    ...['cells', 'numbers', 'paint', 'sprite', 'time-score', 'tween'].map(
      (name) => `src/games/shared/${name}.ts`,
    ),
  ],
  scenery: ['src/games/shared/art-scenery.ts', 'src/games/shared/layer.ts'],
};

function staticImports(roots, getModuleInfo) {
  const found = new Set(roots.map((root) => resolve(root)));
  for (const id of found) for (const imported of getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}

/** Rollup's `manualChunks`. A game is one file, with its opponent and hints; what is in no group is left to Rollup. */
export function groupChunks(entry, gameIds) {
  const ownFile = new RegExp(`^(?:src/games|generated/(?:texts|errors))/(${gameIds.join('|')})[/.]`);
  let groups;
  return (id, { getModuleInfo }) => {
    groups ??= Object.entries({ entry: [entry], ...GROUPS }).map(([name, roots]) => ({
      name,
      modules: staticImports(roots, getModuleInfo),
    }));
    const group = groups.find(({ modules }) => modules.has(id));
    return group?.name ?? ownFile.exec(relative('.', id).replaceAll(sep, '/'))?.[1];
  };
}

/** A browser learns of a chunk's own imports only once it has arrived. This asks for them beside it instead. */
export const importTogether = () => ({
  name: 'import-together',
  renderDynamicImport({ chunk, getTargetChunkImports }) {
    const others = (getTargetChunkImports() ?? []).filter(
      (other) => !other.chunk.isEntry && other.fileName !== chunk.fileName,
    );
    if (!others.length) return;
    const imports = others.map(({ resolvedImportPath }) => `import(${resolvedImportPath})`);
    return { left: 'Promise.all([import(', right: `), ${imports.join(', ')}]).then(([module]) => module)` };
  },
});
