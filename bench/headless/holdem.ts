// Hold'em: whole hands beside poker-ts, the Arena's hands, and the longest steps that a table takes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { nextWord, seedRandom } from '../../src/core/random.js';
import { range } from '../../src/games/shared/numbers.js';
import type { HandHistory } from '../../src/holdem/index.js';
import {
  atLeast,
  atMost,
  built,
  figure,
  median,
  note,
  peers,
  race,
  SEED,
  sum,
  timed,
  timeSteps,
} from './harness.js';

const holdem = await built<typeof import('../../src/holdem/index.js')>('holdem/index');
const { legalActions } = await built<typeof import('../../src/holdem/betting.js')>('holdem/betting');
const { dealHand, deckSizeFor, playAction } =
  await built<typeof import('../../src/holdem/hand.js')>('holdem/hand');
const { drawCards } = await built<typeof import('../../src/holdem/shuffle.js')>('holdem/shuffle');
const { writeHistory } =
  await built<typeof import('../../src/holdem/write-history.js')>('holdem/write-history');
const { checkOrCall, playHand } = holdem;

const HANDS = 5000;
const ARENA_DEALS = 1667;
const COLD_RUNS = 3;
const LONGEST_TASK_MS = 16;
const STAKES = { smallBlind: 1, bigBlind: 2, ante: 0 };
const STACKS = [200, 200, 200, 200, 200, 200];

const random = seedRandom(SEED);

function callDown() {
  const deck = drawCards(() => nextWord(random), deckSizeFor(STACKS.length));
  const hand = dealHand(STACKS, 0, STAKES, deck);
  for (let legal; (legal = legalActions(hand));) playAction(hand, checkOrCall(legal), deck);
  return hand;
}

function raceTable(): void {
  const { Table } = peers('table', { 'poker-ts': '1.5.0' })('poker-ts');
  const peer = () => {
    const table = new Table(STAKES, STACKS.length);
    STACKS.forEach((_, seat) => table.sitDown(seat, 1e6));
    for (let hand = 0; hand < HANDS; hand++) {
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
  const written = range(HANDS).map(() => writeHistory(callDown(), STAKES, true));
  const histories: HandHistory[] = JSON.parse(JSON.stringify(written));
  const [theirs, dealt, read] = race(HANDS, [
    peer,
    () => histories.forEach(callDown),
    () => histories.forEach((history) => playHand(history)),
  ]);
  note(
    'six-handed hands called down a second',
    `${figure(dealt)}; playHand ${figure(read)}; poker-ts ${figure(theirs)}`,
  );
  atLeast('table engine, shuffled and dealt', dealt / theirs, 5, '× poker-ts');
  atLeast('table engine, through playHand', read / theirs, 5, '× poker-ts');
}

function timeArena(): void {
  const players = holdem.REGULARS.map((regular) => regular.version);
  const ms = timed(() => holdem.finish(holdem.playDuplicate({ players, seed: SEED, deals: ARENA_DEALS })));
  note('Arena, the six regulars', `${figure((1000 * ARENA_DEALS * players.length) / ms)} hands a second`);
}

/** Each in a fresh process, so that every table is unbuilt and no function is compiled yet. */
function timeFirstDecision(kind: string): void {
  const command = ['--import', 'tsx', fileURLToPath(new URL('holdem-cold.ts', import.meta.url)), kind];
  const runs = range(COLD_RUNS).map((): number[] =>
    JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' })),
  );
  const [longest, total] = [0, 1].map((at) => median(runs.map((run) => run[at])));
  atMost(`first decision, ${kind}`, longest, LONGEST_TASK_MS, ` ms longest step of ${figure(total)}`);
}

/** Collecting garbage lengthens a step now and then, so each task runs three times. */
function timeLongestMatch(): void {
  const match = holdem.createMatch({
    players: STACKS.map(() => ({ name: 'Player' })),
    stack: 1e6,
    seed: SEED,
  });
  while (!match.finished) {
    const { turn, hand } = match;
    const legal = legalActions(hand);
    if (legal) holdem.act(match, { seat: hand.toAct, turn, action: checkOrCall(legal) });
    else holdem.nextHand(match, turn);
  }
  assert.equal(match.moves.length, 1000);
  const text = JSON.stringify(holdem.refereeReplay(match));
  const tasks = {
    restoreMatchInSteps: () => holdem.restoreMatchInSteps(match),
    replayInSteps: () => holdem.replayInSteps(match, 'referee'),
    readReplayInSteps: () => holdem.readReplayInSteps(text),
  };
  for (const [name, task] of Object.entries(tasks)) {
    const runs = range(3).map((): number[] => []);
    for (const steps of runs) timeSteps<unknown>(task(), steps);
    const longest = median(runs.map((steps) => Math.max(...steps)));
    atMost(
      `1,000 hands, ${name}`,
      longest,
      LONGEST_TASK_MS,
      ` ms longest step of ${figure(median(runs.map(sum)))}`,
    );
  }
}

raceTable();
timeArena();
timeFirstDecision('nine-handed river');
timeFirstDecision('solver');
timeLongestMatch();
