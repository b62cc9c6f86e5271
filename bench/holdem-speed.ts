// Hold'em's speed, in process CPU time, beside the fastest npm packages; these go into .cache/peers.
// Arguments name the parts: `counts`, `evaluator`, `hands`, `arena` and `slices`. Fails if a target is missed.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { nextWord, seedRandom } from '../src/core/random.js';
import { dealHand, deckSizeFor, playAction } from '../src/holdem/hand.js';
import * as holdem from '../src/holdem/index.js';
import { legalActions } from '../src/holdem/betting.js';
import { drawCards } from '../src/holdem/shuffle.js';
import { writeHistory } from '../src/holdem/write-history.js';

const { evaluate, playHand } = holdem;

const PEERS = ['@pokertools/evaluator@1.0.9', 'phe@0.6.0', 'poker-ts@1.5.0'];
const FOLDER = resolve('.cache/peers/holdem');
const ROUNDS = 7;
const SEVEN_CARD_HANDS = 50_000;
const EVALUATION_PASSES = 40;
const TABLE_HANDS = 5000;
const STAKES = { smallBlind: 1, bigBlind: 2, ante: 0 };
const STACKS = [200, 200, 200, 200, 200, 200];
/** High card to straight flush. */
const SEVEN_CARD_COUNTS = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584];

const require = createRequire(`${FOLDER}/`);
const random = seedRandom('speed');
const draw = (count: number) => drawCards(() => nextWord(random), count);

function installPeers(): void {
  if (existsSync(`${FOLDER}/node_modules/poker-ts`)) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/package.json`, JSON.stringify({ private: true }));
  execSync(`npm install --ignore-scripts ${PEERS.join(' ')}`, { cwd: FOLDER, stdio: 'inherit' });
}

function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Takes turns, so that a busy machine slows all alike, and gives each one's median rate. */
function race(count: number, runners: (() => unknown)[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => runners.map(cpuSeconds));
  return runners.map(
    (_, runner) => count / rounds.map((round) => round[runner]).sort((a, b) => a - b)[ROUNDS >> 1],
  );
}

function report(holds: boolean, text: string): void {
  if (!holds) process.exitCode = 1;
  console.log(holds ? text : `MISSED ${text}`);
}

function bundle(contents: string, resolveDir: string): string {
  const options = {
    stdin: { contents, resolveDir, loader: 'ts' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  };
  return require('esbuild').buildSync(options).outputFiles[0].text;
}

const gzipBytes = (contents: string, from: string) => gzipSync(bundle(contents, from), { level: 9 }).length;

function counts(): void {
  const found = SEVEN_CARD_COUNTS.map(() => 0);
  const cards = [0, 0, 0, 0, 0, 0, 0];
  const choose = (place: number, from: number): void => {
    for (let card = from; card < 52; card++) {
      cards[place] = card;
      if (place < 6) choose(place + 1, card + 1);
      else found[holdem.categoryOf(evaluate(cards))]++;
    }
  };
  choose(0, 0);
  report(`${found}` === `${SEVEN_CARD_COUNTS}`, `categories of all seven-card hands: ${found.join(', ')}`);
}

function evaluator(): void {
  installPeers();
  const pokertools = require('@pokertools/evaluator');
  const phe = require('phe');
  const hands = Array.from({ length: SEVEN_CARD_HANDS }, () => draw(7));
  const names = hands.map((hand) => hand.map(holdem.formatCard));
  const contenders: { name: string; entry: string; rate: typeof evaluate; hands: number[][] }[] = [
    {
      name: 'ours',
      rate: evaluate,
      hands: names.map((hand) => holdem.parseCards(hand.join(''))),
      entry: 'evaluate',
    },
    {
      name: '@pokertools/evaluator',
      rate: pokertools.evaluate,
      hands: names.map(pokertools.getCardCodes),
      entry: 'evaluate',
    },
    { name: 'phe', rate: phe.evaluateCardCodes, hands: names.map(phe.cardCodes), entry: 'evaluateCardCodes' },
  ];
  const orders = contenders.map(({ rate, hands }, index) =>
    // The peers count down from the best hand.
    hands.slice(1).map((hand, at) => Math.sign((rate(hand) - rate(hands[at])) * (index ? -1 : 1))),
  );
  report(new Set(orders.map(String)).size === 1, `all three rank ${SEVEN_CARD_HANDS} random hands alike`);
  const [ours, theirs, phes] = contenders.map((contender) => contender.hands);
  // A loop each: one that served all three would be compiled for none of them.
  const loops = [
    () => ours.reduce((sum, hand) => sum ^ evaluate(hand), 0),
    () => theirs.reduce((sum, hand) => sum ^ pokertools.evaluate(hand), 0),
    () => phes.reduce((sum, hand) => sum ^ phe.evaluateCardCodes(hand), 0),
  ];
  const rates = race(
    SEVEN_CARD_HANDS * EVALUATION_PASSES,
    loops.map((loop) => () => Array.from({ length: EVALUATION_PASSES }, loop)),
  );
  const bytes = contenders.map(({ name, entry }, index) =>
    index
      ? gzipBytes(`export { ${entry} } from '${name}'`, FOLDER)
      : gzipBytes(`export { ${entry} } from './src/holdem/index.ts'`, resolve()),
  );
  contenders.forEach(({ name }, index) => {
    console.log(
      `  ${name}: ${(rates[index] / 1e6).toFixed(1)} million a second, ${bytes[index]} bytes gzipped`,
    );
  });
  const lead = rates[0] / Math.max(...rates.slice(1));
  const size = bytes[0] / Math.min(...bytes.slice(1));
  report(
    lead >= 2 && size <= 0.1,
    `evaluation: ${lead.toFixed(1)} times the speed, ${size.toFixed(3)} of the bytes`,
  );
}

function callDown() {
  const deck = draw(deckSizeFor(STACKS.length));
  const hand = dealHand(STACKS, 0, STAKES, deck);
  for (let legal; (legal = legalActions(hand));) playAction(hand, holdem.checkOrCall(legal), deck);
  return hand;
}

function hands(): void {
  installPeers();
  const { Table } = require('poker-ts');
  const peer = () => {
    const table = new Table(STAKES, STACKS.length);
    STACKS.forEach((_, seat) => table.sitDown(seat, 1e6));
    for (let hand = 0; hand < TABLE_HANDS; hand++) {
      table.startHand();
      while (!table.areBettingRoundsCompleted()) {
        while (table.isBettingRoundInProgress()) {
          table.actionTaken(table.legalActions().actions.includes('check') ? 'check' : 'call');
        }
        table.endBettingRound();
      }
      table.showdown();
    }
  };
  const written = Array.from({ length: TABLE_HANDS }, () => writeHistory(callDown(), STAKES, true));
  const histories: holdem.HandHistory[] = JSON.parse(JSON.stringify(written));
  const [theirs, ...ours] = race(TABLE_HANDS, [
    peer,
    () => histories.forEach(callDown),
    () => histories.forEach((history) => playHand(history)),
  ]);
  console.log(`  poker-ts: ${Math.round(theirs)} six-handed hands called down a second`);
  ['shuffled and dealt', 'from PHH fields'].forEach((how, index) => {
    const lead = ours[index] / theirs;
    report(
      lead >= 5,
      `hands ${how}: ${Math.round(ours[index])} a second, ${lead.toFixed(1)} times the speed`,
    );
  });
}

function arena(): void {
  const players = holdem.REGULARS.map((regular) => regular.version);
  const seconds = cpuSeconds(() =>
    holdem.finish(holdem.playDuplicate({ players, seed: 'arena', deals: 1667 })),
  );
  report(seconds < 5, `10,002 hands among the six regulars: ${seconds.toFixed(1)} s on one core`);
}

/** Each in a fresh process, so that every table is unbuilt and no function is compiled yet. */
function slices(): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    `${FOLDER}/slices.mjs`,
    bundle(readFileSync('bench/holdem-slices.ts', 'utf8'), resolve('bench')),
  );
  for (const name of ['nine-handed river', 'solver']) {
    const runs = Array.from({ length: ROUNDS }, (): number[] =>
      JSON.parse(execFileSync(process.execPath, [`${FOLDER}/slices.mjs`, name], { encoding: 'utf8' })),
    );
    const [longest, total] = [0, 1].map(
      (at) => runs.map((run) => run[at]).sort((a, b) => a - b)[ROUNDS >> 1],
    );
    report(
      longest < 16,
      `first ${name}: longest step ${longest.toFixed(1)} ms, ${total.toFixed(0)} ms in all`,
    );
  }
}

const PARTS = new Map(Object.entries({ evaluator, hands, arena, slices, counts }));
const asked = process.argv.slice(2);
for (const name of asked.length ? asked : PARTS.keys()) {
  const part = PARTS.get(name);
  if (!part) throw new RangeError(`"${name}" is not one of: ${[...PARTS.keys()].join(', ')}`);
  part();
}
