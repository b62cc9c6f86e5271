import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { engineIdsOf, readCards } from './scripts/generate/catalog.mjs';
import { groupChunks, importTogether, withoutServer } from './scripts/lib/chunks.mjs';
import { englishOnly, fetchedTranslations, unmappedTranslations } from './scripts/lib/languages.mjs';
import { leanMaps, licences } from './scripts/lib/publish.mjs';

export const dist = process.env.DIST ?? 'dist';
const main = 'components/index.ts';
const worker = 'src/center/arena-worker.ts';
export const cards = readCards();
const engineIds = engineIdsOf(cards);

/** Goes into the package, since as a dependency it would install React's types in every project. */
const vendored = '@lit/react';

/** It resolves our files only, since it would pass over those that a package has for browsers. */
function typescript() {
  const plugin = esbuild({ target: 'es2022' });
  const resolveId = (id, importer) =>
    importer?.includes('node_modules') ? null : plugin.resolveId(id, importer);
  return { ...plugin, resolveId };
}

const quickly = () => minify({ target: 'es2022' });

/** A few percent smaller, and several times slower. */
const tightly = () => [
  // Unlike terser, it gives every class the same few private names, which compress better.
  minify({ minify: false, minifyIdentifiers: true, target: 'es2022' }),
  // These comments tell an application's bundler to leave the import of a plugin alone.
  terser({
    ecma: 2022,
    compress: { passes: 2, hoist_funs: true, keep_fargs: false },
    format: { comments: /webpackIgnore|@vite-ignore/ },
    maxWorkers: 2,
  }),
];

const forBrowsers = (shrink = quickly) => [
  typescript(),
  minifyTemplates({
    include: 'components/**',
    failOnError: true,
    // One space is kept wherever there was any, so that built and unbuilt templates lay out alike.
    options: {
      minifyOptions: {
        conservativeCollapse: true,
        keepClosingSlash: true,
        removeEmptyAttributes: false,
        minifyJS: false,
      },
    },
  }),
  nodeResolve({ browser: true }),
  shrink(),
  unmappedTranslations(),
  leanMaps(dist),
];

/** `<script type="module">`: a small entry, and chunks that load beside it. */
export const scriptTag = ({ quick = false } = {}) => ({
  input: main,
  preserveEntrySignatures: 'allow-extension',
  plugins: [fetchedTranslations(cards), ...forBrowsers(quick ? quickly : tightly), importTogether()],
  output: {
    dir: dist,
    entryFileNames: 'mini-games.js',
    chunkFileNames: 'chunks/[hash:7].js',
    manualChunks: groupChunks(
      main,
      cards.filter(({ id }) => engineIds.includes(id)),
    ),
    onlyExplicitManualChunks: true,
    generatedCode: 'es2015',
    sourcemap: true,
  },
});

export const arenaWorker = {
  input: worker,
  plugins: forBrowsers(),
  output: { file: `${dist}/chunks/arena-worker.js`, inlineDynamicImports: true, sourcemap: true },
};

/** One file for each game, which defines its tag and, in English, needs no other. It runs as a module or as a classic script. */
const oneGameEach = cards.map(({ id }) => ({
  input: `components/tags/${id}.ts`,
  preserveEntrySignatures: false,
  plugins: [withoutServer(), englishOnly(), ...forBrowsers()],
  output: { file: `${dist}/games/${id}.js`, format: 'iife', inlineDynamicImports: true },
}));

/** One classic script, for pages opened from disk. It has no address to load a worker from. */
const allInOne = {
  input: main,
  plugins: [
    ...forBrowsers(),
    { name: 'no-module-url', resolveImportMeta: () => 'undefined' },
    licences(vendored),
  ],
  output: {
    file: `${dist}/mini-games.all.js`,
    format: 'iife',
    name: 'MiniGames',
    inlineDynamicImports: true,
  },
};

/** For bundlers and servers: a file for each module, with the dependencies left to the application. */
export const library = {
  input: [
    main,
    worker,
    'src/hosts/wrap-for-react.ts',
    'src/hosts/vue.ts',
    'src/online/serving.ts',
    ...['core', 'holdem', 'center', 'online'].map((name) => `src/${name}/index.ts`),
    ...cards.map(({ id }) => `components/tags/${id}.ts`),
    ...engineIds.map((id) => `generated/engines/${id}.ts`),
  ],
  external: (id) => id !== vendored && /^[@\w]/.test(id) && !/^(components|generated|src)\/|^\w:/.test(id),
  // As `sideEffects` in package.json says. A bare import of any other module makes bundlers warn.
  treeshake: { moduleSideEffects: (id) => /[\\/]components[\\/]/.test(id) },
  plugins: [typescript(), nodeResolve({ browser: true }), unmappedTranslations(), leanMaps(dist)],
  output: {
    dir: `${dist}/lib`,
    preserveModules: true,
    preserveModulesRoot: '.',
    entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'vendor')}.js`,
    sourcemap: true,
  },
};

export default [scriptTag(), arenaWorker, allInOne, ...oneGameEach, library];
