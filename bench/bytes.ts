// Counts what a real page fetches, each file gzipped at level 9, and fails when a ceiling is passed.
// With `--guard`, as in CI, a known miss is still printed, but fails only once it has grown.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { DIST, find, Site, untilStatus } from '../test/support/browser.js';
import { GAME_IDS } from '../test/support/catalog.js';
import { atMost, note, sum } from './headless/harness.js';

const CEILINGS_KB = { collapsed: 16, embedded: 45, inPanel: 54 };
const KNOWN_MISSES_KB = { collapsed: 5, embedded: 35, inPanel: 35 };

/** The files of a game that are its opponent or its solver, which the ceilings leave out. */
const SEARCH =
  /^(ai|search|solver|techniques|hint|weights|evaluate|features|network|habits|table|fours|shapes|memo|easy)\.ts$/;

const kilobytesOf = (text: string | Buffer) => gzipSync(text, { level: 9 }).length / 1024;

/** What those files add to the rest of the game's folder. */
function searchSize(id: string): number {
  const names = readdirSync(`src/games/${id}`).filter(
    (name) => name.endsWith('.ts') && name !== 'analysis.ts',
  );
  const sizeOf = (names: string[]) => {
    const sources = names.map((name) => readFileSync(`src/games/${id}/${name}`));
    const options = { loader: 'ts', format: 'esm', minify: true } as const;
    // Imports and exports are gone from a bundle.
    const codes = sources.map((source) =>
      transformSync(source, options).code.replace(/\b(im|ex)port\b[^;]*;/g, ''),
    );
    return kilobytesOf(codes.join(''));
  };
  return sizeOf(names) - sizeOf(names.filter((name) => !SEARCH.test(name)));
}

const site = await new Site().start();

/** The kilobytes that the page has fetched. A game that is ready fetches no more. */
async function fetched(): Promise<number> {
  const paths = new Set(site.requests.filter((path) => path.startsWith('/dist/')));
  await site.closePages();
  return sum([...paths].map((path) => kilobytesOf(readFileSync(path.replace('/dist', DIST)))));
}

let hasGrown = false;

function check(label: string, place: keyof typeof CEILINGS_KB, size: number, search = 0): void {
  atMost(
    label,
    size - search,
    CEILINGS_KB[place],
    search ? ` KB (${size.toFixed(1)} with its search)` : ' KB',
  );
  hasGrown ||= size - search > CEILINGS_KB[place] + KNOWN_MISSES_KB[place];
}

await find(await site.visit('<mini-games-panel></mini-games-panel>'), '[part=launcher]');
check('collapsed panel', 'collapsed', await fetched());

for (const id of [...GAME_IDS, 'holdem']) {
  for (const [place, body] of [
    ['embedded', `<mg-${id}></mg-${id}>`],
    ['inPanel', `<mini-games-panel open game="${id}"></mini-games-panel>`],
  ] as const) {
    await untilStatus(await site.visit(body), 'ready');
    const [label, size] = [`${id}, ${place === 'embedded' ? place : 'in the panel'}`, await fetched()];
    if (id === 'holdem') note(label, `${size.toFixed(1)} KB`);
    else check(label, place, size, searchSize(id));
  }
}

await find(await site.visit('<mg-game-center></mg-game-center>'), '.setup');
note("the Game Center's lobby", `${(await fetched()).toFixed(1)} KB`);
await site.stop();
if (process.argv.includes('--guard')) process.exitCode = hasGrown ? 1 : 0;
