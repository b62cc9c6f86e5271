// Run by holdem-speed.ts. Prints the longest unbroken step of one cold decision, and its total, in milliseconds.
import type { Task } from '../src/core/task.js';
import { decideLocally } from '../src/holdem/agents/policy.js';
import { act, checkOrCall, createMatch, project, REGULARS } from '../src/holdem/index.js';
import { decisionRandom } from '../src/holdem/match.js';

const isSolver = process.argv[2] === 'solver';
const players = Array.from({ length: isSolver ? 2 : 9 }, () => ({ name: 'Player' }));
const match = createMatch({ players, seed: 'slices', stack: isSolver ? 200 : 20_000 });

// The most that a decision has to read: eight opponents, with a raise on every street.
let view = project(match, match.hand.toAct);
while (!isSolver && view.legal && !(view.street === 3 && view.legal.call)) {
  const action = view.legal.call ? checkOrCall(view.legal) : ({ type: 'raise', to: 400 } as const);
  act(match, { seat: match.hand.toAct, turn: match.turn, action });
  view = project(match, match.hand.toAct);
}

const task: Task<unknown> = decideLocally(view, REGULARS[0].version, decisionRandom(match));
const steps: number[] = [];
for (let done: boolean | undefined = false; !done;) {
  const start = performance.now();
  const before = process.cpuUsage();
  done = task.next().done;
  const { user, system } = process.cpuUsage(before);
  // Each clock overstates: one counts other processes, the other the compiler's threads.
  steps.push(Math.min(performance.now() - start, (user + system) / 1000));
}
console.log(JSON.stringify([Math.max(...steps), steps.reduce((sum, step) => sum + step)]));
