// The ways in which a page takes the library in, each served gzipped. A way is the scripts that its HTML names.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { DIST, type Site } from '../../test/support/browser.js';
import { peers } from '../headless/harness.js';
import { SCRIPT_TAG } from './stage.js';

export type Scripts = string[];

export function serveZipped(site: Site, path: string, body: string | Buffer): Scripts {
  site.files.set(path, { body: gzipSync(body, { level: 9 }), headers: { 'content-encoding': 'gzip' } });
  return [path];
}

export function serveBuild(site: Site): void {
  if (site.files.has(SCRIPT_TAG)) return;
  for (const name of readdirSync(DIST, { recursive: true, encoding: 'utf8' })) {
    if (/^(mini-games|(chunks|games|languages)\/.*)\.js$/.test(name))
      serveZipped(site, `/dist/${name}`, readFileSync(`${DIST}/${name}`));
  }
}

/** What `import 'mini-games-panel'` resolves to, or the import of one game. */
const moduleOf = (game?: string) => resolve(DIST, `lib/components/${game ? `tags/${game}` : 'index'}.js`);

/** With its default settings. The entry comes first, and then the files that Vite would preload. */
export async function byVite(site: Site, game?: string): Promise<Scripts> {
  const vite = await import(pathToFileURL(peers('vite', { vite: '8.4.6' }).resolve('vite')).href);
  const base = `/vite-${game ?? 'all'}/`;
  const rollupOptions = { input: moduleOf(game), preserveEntrySignatures: 'allow-extension' };
  const { output } = await vite.build({
    base,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rollupOptions },
  });
  for (const { fileName, code, source } of output) serveZipped(site, base + fileName, code ?? source);
  const { fileName, imports } = output.find(({ isEntry }) => isEntry);
  return [fileName, ...imports].map((name) => base + name);
}

/** As esbuild bundles by default, with no code splitting. */
export function inOneBundle(site: Site, game: string): Scripts {
  const options = { bundle: true, minify: true, format: 'esm', write: false } as const;
  const [{ text }] = buildSync({ ...options, entryPoints: [moduleOf(game)] }).outputFiles;
  return serveZipped(site, `/bundle-${game}.js`, text);
}

/** Each way that gives every element and function. */
export async function wholeLibrary(site: Site): Promise<Record<string, Scripts>> {
  serveBuild(site);
  const asModule = 'export const { exportData, importData, getHistory } = MiniGames';
  return {
    'script tag': [SCRIPT_TAG],
    npm: await byVite(site),
    'all in one': serveZipped(site, '/all.js', `${readFileSync(`${DIST}/mini-games.all.js`)};\n${asModule}`),
  };
}
