import { build } from 'esbuild';
import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const MAX_FILE_MB = 5;

export const PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Stand-ins for the Node modules that mean something in a browser, each under its module's name. */
const SHIMS = join(PACKAGE_ROOT, 'cli', 'shims');
/** A checkout has the sources, and the package has them built. */
const CORE = ['src/core', 'dist/lib/src/core'].map((path) => join(PACKAGE_ROOT, path)).find(existsSync);

function isInside(folder, path) {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

const throwing = (message) => `throw new Error(${JSON.stringify(message)});\n`;

function nodeModules(builder) {
  builder.onResolve({ filter: /^[\w:/]+$/ }, ({ path }) => {
    if (!isBuiltin(path)) return;
    const shim = join(SHIMS, `${path.replace('node:', '')}.mjs`);
    return existsSync(shim) ? { path: shim } : { path, namespace: 'node-only' };
  });
  // It throws when it is run and not now, so that a plugin which catches the error can go on without it.
  builder.onLoad({ filter: /./, namespace: 'node-only' }, ({ path }) => ({
    contents: `module.exports = {}; ${throwing(`it imports the Node module "${path}", which a browser does not have`)}`,
  }));
}

function library(builder) {
  builder.onResolve({ filter: /^mini-games-panel$/ }, () => ({
    path: '/dist/mini-games.js',
    external: true,
  }));
  builder.onResolve({ filter: /^mini-games-panel\/core$/ }, ({ kind }) =>
    builder.resolve('./index.js', { kind, resolveDir: CORE }),
  );
}

/** Whatever is bundled is served, so imports and links must not lead out of the folder. */
const confinedTo = (folder) => (builder) => {
  builder.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
    if (isInside(SHIMS, path) || isInside(CORE, path)) return;
    const refuse = (reason) => ({ errors: [{ text: `${relative(folder, path)} ${reason}` }] });
    if (!isInside(folder, path)) return refuse('lies outside the plugin folder');
    if ((await stat(path)).size > MAX_FILE_MB * 2 ** 20) return refuse(`is larger than ${MAX_FILE_MB} MB`);
    const bytes = await readFile(path);
    try {
      return { contents: new TextDecoder('utf-8', { fatal: true }).decode(bytes), loader: 'default' };
    } catch {
      return refuse('is not UTF-8 text: save it again as UTF-8');
    }
  });
};

function describe({ text, location }, file) {
  if (!location) return text;
  return `${location.file === file ? '' : `${location.file}, `}line ${location.line}: ${text}`;
}

/** One plugin file, with all that it imports, as a module for browsers. A file that is refused throws the reason. */
export async function convertPlugin(givenFolder, file) {
  const folder = await realpath(givenFolder);
  try {
    const { outputFiles } = await build({
      entryPoints: [join(folder, file)],
      absWorkingDir: folder,
      bundle: true,
      format: 'esm',
      write: false,
      sourcemap: 'inline',
      logLevel: 'silent',
      tsconfigRaw: {},
      loader: { '.JS': 'js', '.MJS': 'js', '.CJS': 'js' },
      inject: [join(SHIMS, 'globals.js')],
      define: { global: 'globalThis', 'process.env.NODE_ENV': 'undefined' },
      plugins: [nodeModules, library, confinedTo(folder)].map((setup, index) => ({
        name: `step-${index}`,
        setup,
      })),
    });
    return outputFiles[0].text;
  } catch (error) {
    return throwing(error.errors?.length ? describe(error.errors[0], file) : error.message);
  }
}
