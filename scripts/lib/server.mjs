import { buildSync } from 'esbuild';
import { cpSync, rmSync } from 'node:fs';
import { readLocales } from '../generate/texts.mjs';
import { runOrExit } from './run.mjs';

function buildPage() {
  const pageTexts = (texts) =>
    Object.fromEntries(['title', 'rooms', 'contests'].map((id) => [id, texts[`page.${id}`]]));
  const byTag = Object.entries(readLocales()).map(([tag, texts]) => [tag, pageTexts(texts)]);
  buildSync({
    entryPoints: ['server/page/language.js'],
    outdir: 'server/dist/page',
    define: { TEXTS: JSON.stringify(Object.fromEntries(byTag)) },
  });
  cpSync('server/page/index.html', 'server/dist/page/index.html');
}

/** Writes server/dist, a file for each module. Its types need the library's to be built. */
export function buildServer({ withTypes }) {
  rmSync('server/dist', { recursive: true, force: true });
  buildSync({ entryPoints: ['server/src/**/*.ts'], outdir: 'server/dist', format: 'esm', target: 'node20' });
  buildPage();
  if (withTypes) runOrExit('npx', ['tsc', '--project', 'server/tsconfig.build.json']);
}
