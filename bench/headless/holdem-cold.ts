// Run by holdem.ts. Prints the longest unbroken step of a process's first decision, and its total, in milliseconds.
import { built, SEED, sum, timeSteps } from './harness.js';

const { act, checkOrCall, createMatch, project, REGULARS } =
  await built<typeof import('../../src/holdem/index.js')>('holdem/index');
const { decideLocally } =
  await built<typeof import('../../src/holdem/agents/policy.js')>('holdem/agents/policy');
const { decisionRandom } = await built<typeof import('../../src/holdem/match.js')>('holdem/match');

const isSolver = process.argv[2] === 'solver';
const players = Array.from({ length: isSolver ? 2 : 9 }, () => ({ name: 'Player' }));
const match = createMatch({ players, seed: SEED, stack: isSolver ? 200 : 20_000 });

// The most that a decision has to read: eight opponents, with a raise on every street.
let view = project(match, match.hand.toAct);
while (!isSolver && view.legal && !(view.street === 3 && view.legal.call)) {
  const action = view.legal.call ? checkOrCall(view.legal) : ({ type: 'raise', to: 400 } as const);
  act(match, { seat: match.hand.toAct, turn: match.turn, action });
  view = project(match, match.hand.toAct);
}

const steps: number[] = [];
timeSteps(decideLocally(view, REGULARS[0].version, decisionRandom(match)), steps);
console.log(JSON.stringify([Math.max(...steps), sum(steps)]));
