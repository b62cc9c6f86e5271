// The strength of Gomoku's levels. Arguments name the matches, such as `expert:easy:50`.
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import type { Random } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import type { GomokuState } from '../../src/games/gomoku/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import { built, peerFolder } from '../headless/harness.js';
import { playMatch } from './stone-match.js';

const { createRound, shuffle } = await built<typeof import('../../src/core/index.js')>('core/index');
const { default: engine, SIZE } =
  await built<typeof import('../../src/games/gomoku/engine.js')>('games/gomoku/engine');
const { assess } = await built<typeof import('../../src/games/gomoku/analysis.js')>('games/gomoku/analysis');

const MATCHES = [
  'normal:easy:200',
  'hard:normal:200',
  'expert:hard:60',
  'expert:released:100',
  'blind:normal:40',
  'blind:hard:20',
  'blind:expert:6',
];
/** The commit of 0.1.0. */
const RELEASE = '4637656';
const OPENING_STONES = 4;
/** The central seven by seven. */
const MIDDLE = range(49).map((index) => (4 + Math.floor(index / 7)) * SIZE + 4 + (index % 7));
/** An opening is balanced when searches of each length all put Black's chance this close to a half. */
const BALANCE = [
  { nodes: 500, within: 0.2 },
  { nodes: 20_000, within: 0.07 },
  { nodes: 400_000, within: 0.07 },
];

const anyOpening = (random: Random) => shuffle(random, [...MIDDLE]).slice(0, OPENING_STONES);

function balancedOpening(random: Random): number[] {
  for (;;) {
    const cells = anyOpening(random);
    const round = createRound(engine, { side: 'friend' });
    for (const cell of cells) round.act(['place', cell]);
    const lead = (nodes: number) => Math.abs(finish(assess(round.state, undefined, nodes)).chance - 0.5);
    if (BALANCE.every(({ nodes, within }) => lead(nodes) <= within)) return cells;
  }
}

/** The opponent of 0.1.0, from the history. It is compiled, since tsx would slow it. */
async function loadReleased(): Promise<typeof import('../../src/games/gomoku/ai.js')> {
  const folder = peerFolder('gomoku');
  mkdirSync(folder, { recursive: true });
  execSync('tar -x', {
    cwd: folder,
    input: execSync(`git archive ${RELEASE} src/core src/games`, { maxBuffer: 1e8 }),
  });
  const outfile = `${folder}/ai.mjs`;
  buildSync({ entryPoints: [`${folder}/src/games/gomoku/ai.ts`], bundle: true, format: 'esm', outfile });
  return import(pathToFileURL(outfile).href);
}

for (const match of process.argv.length > 2 ? process.argv.slice(2) : MATCHES) {
  if (match.includes('released')) {
    const { think } = await loadReleased();
    const released = (state: GomokuState) => finish(think(state, 'expert'))[1];
    await playMatch({ engine, opening: balancedOpening, outsiders: { released } }, match);
  } else await playMatch({ engine, opening: anyOpening }, match);
}
