import { build } from 'esbuild';
import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const MAX_FILE_MB = 5;

export const PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Stand-ins for the Node modules that mean something in a browser, each under its module's name. */
const SHIMS = join(PACKAGE_ROOT, 'cli', 'shims');
const CORE = join(PACKAGE_ROOT, 'src', 'core');
/** The library's own files that may be bundled into a plugin. */
const OWN_FOLDERS = [SHIMS, CORE, join(PACKAGE_ROOT, 'generated', 'errors')];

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
  builder.onResolve({ filter: /^mini-games-panel$/ }, () => ({ path: join(SHIMS, 'library.js') }));
  builder.onResolve({ filter: /^mini-games-panel\/core$/ }, ({ kind }) =>
    builder.resolve('./index.js', { kind, resolveDir: CORE }),
  );
}

/** esbuild reads `*`, `?` and `#` in a name as patterns, so it is given the entry as a path that needs no resolving. */
const entryAt = (path) => (builder) =>
  builder.onResolve({ filter: /^plugin$/ }, ({ kind }) => (kind === 'entry-point' ? { path } : undefined));

/** Changes whenever the file is written, replaced or removed. */
export const stampOf = (path) =>
  stat(path).then(
    ({ ino, size, ctimeMs }) => `${ino} ${size} ${ctimeMs}`,
    ({ code }) => code,
  );

/** Whatever is bundled is served, so imports and links must not lead out of the folder. */
async function readInside(folder, path) {
  if (!isInside(folder, path)) throw new Error('lies outside the plugin folder');
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error('is not a file');
  if (stats.size > MAX_FILE_MB * 2 ** 20) throw new Error(`is larger than ${MAX_FILE_MB} MB`);
  const bytes = await readFile(path).catch(({ code }) =>
    Promise.reject(new Error(`cannot be read (${code})`)),
  );
  if (!isUtf8(bytes)) throw new Error('is not UTF-8 text: save it again as UTF-8');
  // esbuild would read the map that a comment names, and the files that the map names, wherever they lie.
  // The escape disarms a comment, and means the same as the letter in a string or a name.
  return new TextDecoder().decode(bytes).replaceAll('sourceMappingURL', 'sourceMapping\\u0055RL');
}

const confinedTo = (folder, stamps) => (builder) => {
  builder.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
    if (OWN_FOLDERS.some((own) => isInside(own, path))) return;
    stamps.set(path, await stampOf(path));
    return readInside(folder, path).then(
      (contents) => ({ contents, loader: /\.[cm]?js$/i.test(path) ? 'js' : 'default' }),
      ({ message }) => ({ errors: [{ text: `${relative(folder, path)} ${message}` }] }),
    );
  });
};

function describe({ text, location }, folder, entry, stamps) {
  if (!location) return text;
  const path = resolve(folder, location.file);
  // esbuild also reads each package.json on the way, which may lie outside, and quotes what it cannot parse.
  if (basename(path) === 'package.json' && !stamps.has(path)) return `${location.file} is not valid JSON`;
  return `${path === entry ? '' : `${location.file}, `}line ${location.line}: ${text}`;
}

async function bundle(folder, entry, stamps) {
  try {
    const { outputFiles } = await build({
      entryPoints: ['plugin'],
      absWorkingDir: folder,
      bundle: true,
      format: 'esm',
      external: ['/dist/mini-games.js'],
      write: false,
      sourcemap: 'inline',
      logLevel: 'silent',
      tsconfigRaw: {},
      inject: [join(SHIMS, 'globals.js')],
      define: { global: 'globalThis', 'process.env.NODE_ENV': 'undefined' },
      plugins: [entryAt(entry), nodeModules, library, confinedTo(folder, stamps)].map((setup, index) => ({
        name: `step-${index}`,
        setup,
      })),
    });
    return outputFiles[0].text;
  } catch (error) {
    throw error.errors?.length ? new Error(describe(error.errors[0], folder, entry, stamps)) : error;
  }
}

/** Why a file that the folder lists cannot be found. */
function notFound(file, error) {
  if (error.code !== 'ENOENT' && error.code !== 'ELOOP') return error;
  return new Error(file.includes('\ufffd') ? 'its name is not UTF-8: rename it' : 'it is a link to nothing');
}

/**
 * One plugin file, with all that it imports, as a module for browsers, and the stamp of each file that went into it.
 * The code of a file that is refused throws the reason.
 */
export async function convertPlugin(givenFolder, file) {
  const stamps = new Map();
  try {
    const folder = await realpath(givenFolder);
    const path = join(folder, file);
    stamps.set(path, await stampOf(path));
    const entry = await realpath(path).catch((error) => Promise.reject(notFound(file, error)));
    return { code: await bundle(folder, entry, stamps), stamps };
  } catch (error) {
    return { code: throwing(error.message), stamps, failed: true };
  }
}
