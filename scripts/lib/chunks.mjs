// How the script-tag build is cut into files, and how they come to arrive together.
import { relative, resolve, sep } from 'node:path';
import { modeFoldersOf } from '../generate/catalog.mjs';

const FRAME = 'components/game/game-host.ts';
const DRAWER = 'components/panel/drawer.ts';
const HOME = 'components/panel/home/home.ts';
const STATS = 'components/stats/stats.ts';
const LEADERBOARD = 'components/leaderboard/leaderboard.ts';
const HOLDEM = 'components/holdem/index.ts';
const CENTER = 'components/center/center.ts';

const shared = (...names) => names.map((name) => `src/games/shared/${name}.ts`);

/**
 * A module goes to the first chunk that wants it. `needs(roots)` wants the roots and all that they import, and a list
 * wants what all its members do.
 * A game is one chunk, with its opponent and hints, and each folder of modes is another. What no chunk wants is left to Rollup.
 */
const chunksOf = (needs, entry, games) => [
  ['entry', needs(entry)],
  ['base', [needs(FRAME), needs(DRAWER, HOME, STATS, LEADERBOARD)]],
  // The client needs it as much as a table does.
  ['base', (path) => path === 'src/core/room.ts'],
  ['frame', needs(FRAME)],
  ['frame', [needs('src/runtime/engine-game.ts', 'src/core/verify.ts'), needs(HOLDEM)]],
  ['drawer', needs(DRAWER)],
  ['picker', [needs(HOME), needs(CENTER, STATS, LEADERBOARD)]],
  ['picker', [needs(STATS), needs(LEADERBOARD)]],
  ['home', needs(HOME)],
  ['canvas', needs('src/runtime/engine-game.ts', ...shared('cells', 'numbers', 'paint', 'sprite', 'tween'))],
  ['challenge', (path) => /^(src|components|generated\/texts)\/challenge[/.]/.test(path)],
  ['sharing', needs('src/core/names.ts', 'src/core/fragment.ts', 'components/shared/share.ts')],
  // Ghosts and checking, which playing online wants too.
  ['rivals', needs('components/challenge/add-on.ts')],
  ['watch', needs('components/online/watch.ts')],
  // Each of these would be a request for a few hundred bytes.
  ['online', needs(...['protocol', 'standings', 'errors'].map((name) => `src/online/${name}.ts`))],
  ['online', needs(...['kind', 'icons', 'name-field'].map((name) => `components/online/${name}.ts`))],
  ['online', needs('components/contest/choice.ts', 'components/contest/following.ts')],
  ['scenery', needs(...shared('art-flip-books', 'art-scenery', 'layer'))],
  ['plugins', needs('src/plugins/canvas-plugin.ts')],
  ['schemas', (path) => path.includes('node_modules/valibot/') || path === 'src/holdem/schemas.ts'],
  // Rooms, leaderboards and the statistics want these too, and Hold'em has no connection to spare for a file of their own.
  ['schemas', (path) => /directives\/(repeat|guard)\.js$|shared\/download\.ts$/.test(path)],
  // The package has one entry point, but a table only writes TOML.
  ['rooms', (path) => /node_modules\/smol-toml\/dist\/(?!stringify)/.test(path)],
  ['poker', [needs(HOLDEM), needs(CENTER)]],
  ['table', needs(HOLDEM)],
  ['lobby', needs(CENTER)],
  ['rooms', (path) => /^(src\/holdem|(src|components)\/center)\//.test(path)],
  ...games.flatMap((card) => [
    ...modeFoldersOf(card).map((folder) => [
      `${card.id}.${folder}`,
      (path) =>
        path.startsWith(`${card.folder}/modes/${folder}/`) ||
        path === `generated/texts/${card.id}.${folder}.ts`,
    ]),
    [
      card.id,
      (path) => new RegExp(`^(src/games|generated/(texts|errors))/${card.id}[/.](?!modes/)`).test(path),
    ],
  ]),
];

/** Rollup's `manualChunks`. */
export function groupChunks(entry, games) {
  let chunks;
  return (id, { getModuleInfo }) => {
    const needs = (...roots) => {
      const found = new Set(roots.map((root) => resolve(root)));
      for (const module of found)
        getModuleInfo(module)?.importedIds.forEach((imported) => found.add(imported));
      return (path) => found.has(resolve(path));
    };
    chunks ??= chunksOf(needs, entry, games);
    const path = relative('.', id).replaceAll(sep, '/');
    return chunks.find(([, wants]) => [wants].flat().every((test) => test(path)))?.[0];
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

const FOR_SERVER = /\/(online|contest|race)\//;
const LEADS_ONLINE = /components.(shared.(fetch-ahead|watch-for-rooms)|holdem.index)/;

/** Leaves online play out of a file that holds everything else. */
export const withoutServer = () => ({
  name: 'without-server',
  // A module that an earlier build compiled remembers where its imports led.
  shouldTransformCachedModule: ({ id }) => LEADS_ONLINE.test(id),
  resolveId(source, importer) {
    if (!FOR_SERVER.test(source) || !LEADS_ONLINE.test(importer)) return;
    return resolve('components/shared/without-server.ts');
  },
});
