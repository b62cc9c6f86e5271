import type { Task } from '../../core/task.js';
import { CLASS_SIZE, CLASSES, COMBOS } from './combos.js';
import { sampleMatchups, type Matchups } from './matchups.js';

const BOARDS = 4000;
const ITERATIONS = 200;

/** Heads-up, the small blind goes all-in or folds, and the big blind calls or folds. All in big blinds. */
export interface PushFoldGame {
  /** The shorter stack, with its blind but without its ante. */
  stack: number;
  smallBlind?: number;
  ante?: number;
}

export interface PushFoldStrategy {
  /** How often each of the 169 starting hands goes all-in, or calls. */
  push: Float64Array;
  call: Float64Array;
}

export interface PushFoldSolution extends PushFoldStrategy {
  /** Shares of all 1,326 combos. */
  pushShare: number;
  callShare: number;
  /** What a best response gains, in big blinds a hand, averaged over the two seats. */
  exploitability: number;
}

/** For each hand, what going all-in (or calling) gains over folding, weighted by the chance of the hand. */
function gains(
  { chance, edge }: Matchups,
  { stack, smallBlind = 0.5, ante = 0 }: PushFoldGame,
  seat: 'push' | 'call',
  opponent: Float64Array,
): Float64Array {
  const result = new Float64Array(CLASSES);
  for (let mine = 0; mine < CLASSES; mine++) {
    let dealt = 0;
    let met = 0;
    let lead = 0;
    for (let theirs = 0, cell = mine * CLASSES; theirs < CLASSES; theirs++, cell++) {
      dealt += chance[cell];
      met += chance[cell] * opponent[theirs];
      lead += edge[cell] * opponent[theirs];
    }
    const overFolding =
      seat === 'call' ? met * (1 + ante) : (dealt - met) * (1 + ante) + dealt * (smallBlind + ante);
    result[mine] = lead * (stack + ante) + overFolding;
  }
  return result;
}

export function exploitabilityOf(matchups: Matchups, game: PushFoldGame, strategy: PushFoldStrategy): number {
  const missed = (seat: 'push' | 'call', opponent: Float64Array) =>
    gains(matchups, game, seat, opponent).reduce(
      (sum, gain, hand) => sum + Math.max(0, gain) - gain * strategy[seat][hand],
      0,
    );
  return (missed('push', strategy.call) + missed('call', strategy.push)) / 2;
}

/** Regret matching plus, for one seat's choice between playing and folding. */
class Learner {
  readonly current = new Float64Array(CLASSES).fill(0.5);
  readonly average = new Float64Array(CLASSES);
  readonly #playRegret = new Float64Array(CLASSES);
  readonly #foldRegret = new Float64Array(CLASSES);

  learn(gain: Float64Array, iteration: number): void {
    for (let hand = 0; hand < CLASSES; hand++) {
      const share = this.current[hand];
      const play = (this.#playRegret[hand] = Math.max(0, this.#playRegret[hand] + gain[hand] * (1 - share)));
      const fold = (this.#foldRegret[hand] = Math.max(0, this.#foldRegret[hand] - gain[hand] * share));
      if (play + fold) this.current[hand] = play / (play + fold);
      // Weights grow with the square of the iteration, so that the first guesses fade.
      this.average[hand] += ((this.current[hand] - this.average[hand]) * 3) / (iteration + 2);
    }
  }
}

const shareOf = (strategy: Float64Array) =>
  strategy.reduce((sum, share, hand) => sum + share * CLASS_SIZE[hand], 0) / COMBOS;

let sampling: Task<Matchups> | undefined;
let sampled: Matchups | undefined;

/** Sampled once. Callers share the work, and one that gives up leaves its progress to the next. */
export function* sharedMatchups(): Task<Matchups> {
  sampling ??= sampleMatchups(BOARDS, 'push-fold');
  while (!sampled) {
    const step = sampling.next();
    if (step.done) sampled = step.value;
    else yield;
  }
  return sampled;
}

/** Computes the equilibrium. The first call also samples the all-in equities, which is most of the work. */
export function* solvePushFold(game: PushFoldGame): Task<PushFoldSolution> {
  const { stack, smallBlind = 0.5, ante = 0 } = game;
  if (!(stack >= 1 && smallBlind >= 0 && smallBlind <= 1 && ante >= 0 && Number.isFinite(stack + ante))) {
    throw new RangeError(
      'in big blinds, stack must be at least 1, smallBlind from 0 to 1 and ante at least 0',
    );
  }
  const matchups = yield* sharedMatchups();
  const pusher = new Learner();
  const caller = new Learner();
  for (let iteration = 1; iteration <= ITERATIONS; iteration++) {
    pusher.learn(gains(matchups, game, 'push', caller.current), iteration);
    yield;
    caller.learn(gains(matchups, game, 'call', pusher.current), iteration);
    yield;
  }
  const strategy = { push: pusher.average, call: caller.average };
  return {
    ...strategy,
    pushShare: shareOf(strategy.push),
    callShare: shareOf(strategy.call),
    exploitability: exploitabilityOf(matchups, game, strategy),
  };
}
