// The poker evaluator beside the fastest npm packages, as it is published and after an application's bundler.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { seedRandom, shuffle } from '../../src/core/random.js';
import { range } from '../../src/games/shared/numbers.js';
import {
  atLeast,
  atMost,
  built,
  builtPath,
  figure,
  note,
  peerFolder,
  peers,
  race,
  report,
  SEED,
} from './harness.js';

type Holdem = typeof import('../../src/holdem/index.js');

const HANDS = 50_000;
const PASSES = 40;
/** High card to straight flush. */
const SEVEN_CARD_COUNTS = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584];

const { categoryOf, evaluate, formatCard, parseCards } = await built<Holdem>('holdem/index');
const require = peers('evaluator', { '@pokertools/evaluator': '1.0.9', phe: '0.6.0' });
const pokertools = require('@pokertools/evaluator');
const phe = require('phe');

function bundle(name: string, from: string): string {
  const stdin = {
    contents: `export { ${name} } from ${JSON.stringify(from)}`,
    resolveDir: peerFolder('evaluator'),
  };
  return buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0].text;
}

const ourBundle = bundle('evaluate', builtPath('holdem/index'));
const bundleFile = `${peerFolder('evaluator')}/bundled.mjs`;
writeFileSync(bundleFile, ourBundle);
const { evaluate: bundled }: Holdem = await import(pathToFileURL(bundleFile).href);

const random = seedRandom(SEED);
const names = range(HANDS).map(() => shuffle(random, range(52)).slice(0, 7).map(formatCard));
const ours = names.map((hand) => parseCards(hand.join('')));
const theirs: number[][] = names.map(pokertools.getCardCodes);
const phes: number[][] = names.map(phe.cardCodes);

const order = (strengths: number[]) => strengths.map((strength, at) => strength > strengths[at - 1]).join();
const ourOrder = order(ours.map(evaluate));
// The peers count down from the best hand.
assert.ok(ourOrder === order(theirs.map((hand) => -pokertools.evaluate(hand))), 'the ranking differs');
assert.ok(ourOrder === order(phes.map((hand) => -phe.evaluateCardCodes(hand))), 'the ranking differs');

// A loop each: one that served all would be compiled for none of them.
const loops = [
  () => ours.reduce((sum, hand) => sum ^ evaluate(hand), 0),
  () => ours.reduce((sum, hand) => sum ^ bundled(hand), 0),
  () => theirs.reduce((sum, hand) => sum ^ pokertools.evaluate(hand), 0),
  () => phes.reduce((sum, hand) => sum ^ phe.evaluateCardCodes(hand), 0),
];
const rates = race(
  HANDS * PASSES,
  loops.map((loop) => () => range(PASSES).map(loop)),
);
const [millions, fastest] = [rates.map((rate) => figure(rate / 1e6)), Math.max(...rates.slice(2))];
note(
  'million evaluations a second',
  `${millions[0]}; @pokertools/evaluator ${millions[2]}; phe ${millions[3]}`,
);
atLeast('evaluator', rates[0] / fastest, 2, '× the faster peer');
atLeast('evaluator, bundled by esbuild', rates[1] / fastest, 2, '× the faster peer');

const [bytes, ...peerBytes] = [
  ourBundle,
  bundle('evaluate', '@pokertools/evaluator'),
  bundle('evaluateCardCodes', 'phe'),
].map((code) => gzipSync(code, { level: 9 }).length);
atMost(`evaluator, ${bytes} bytes gzipped`, bytes / Math.min(...peerBytes), 0.1, ' of the smaller peer');

const counts = SEVEN_CARD_COUNTS.map(() => 0);
const cards = range(7);
function count(place: number, from: number): void {
  for (let card = from; card < 52; card++) {
    cards[place] = card;
    if (place < 6) count(place + 1, card + 1);
    else counts[categoryOf(evaluate(cards))]++;
  }
}
count(0, 0);
const right = counts.filter((found, category) => found === SEVEN_CARD_COUNTS[category]).length;
report('all 133,784,560 seven-card hands', `${right} category counts as published`, 'all 9', right === 9);
