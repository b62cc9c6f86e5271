// The strength of Gomoku's levels. Arguments name the matches, such as `expert:easy:50`.
import type { Random } from '../../src/core/index.js';
import { range } from '../../src/games/shared/numbers.js';
import { built } from '../headless/harness.js';
import { playMatch } from './stone-match.js';

const { shuffle } = await built<typeof import('../../src/core/index.js')>('core/index');
const { default: engine, SIZE } =
  await built<typeof import('../../src/games/gomoku/engine.js')>('games/gomoku/engine');

const MATCHES = ['normal:easy:200', 'hard:normal:100', 'expert:hard:16', 'expert:easy:150'];
const OPENING_STONES = 4;
/** The central seven by seven. */
const MIDDLE = range(49).map((index) => (4 + Math.floor(index / 7)) * SIZE + 4 + (index % 7));

const opening = (random: Random) => shuffle(random, [...MIDDLE]).slice(0, OPENING_STONES);

for (const match of process.argv.length > 2 ? process.argv.slice(2) : MATCHES) {
  await playMatch({ engine, opening }, match);
}
