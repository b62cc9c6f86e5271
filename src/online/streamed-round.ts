import type { RoundOptions } from '../core/engine.js';
import { REPLAY_FORMAT, type LoggedAction, type Replay } from '../core/replay.js';
import type { Deal, RoundResult, SentLog } from './contest-protocol.js';
import { OnlineError } from './errors.js';
import { MOST_MOVES, packMoves, unpackMoves } from './moves.js';
import { MAX_MOVES_LENGTH } from './protocol.js';
import type { Upload } from './requests.js';
import { Subscribers } from './subscribers.js';

/** A replay will do. So will `{actions: round.log, ticks: round.ticks}`, which copies nothing. */
export type RoundSoFar = Pick<Replay, 'actions' | 'ticks'> & Partial<Pick<Replay, 'assisted'>>;

/** The way to the server for one round. */
export interface Channel<Result> {
  upload(part: Upload): Promise<Result | null>;
  /** How long to gather moves after an upload that had so many bytes of them. */
  restMs(bytes: number): number;
}

type Snapshot = RoundSoFar & Pick<Upload, 'claim'> & { count: number };

export function replayOf(deal: Deal, { parts, ticks, score }: SentLog): Replay {
  const { game, rulesVersion, opponentVersion, seed, options } = deal;
  // The server's time for a puzzle may be less than its page had counted.
  const actions = parts
    .flatMap(unpackMoves)
    .map(([tick, ...action]): LoggedAction => [Math.min(tick, ticks), ...action]);
  const opponent = opponentVersion && { opponentVersion };
  const round = { seed, options, actions, ticks, score, assisted: false };
  return { format: REPLAY_FORMAT, game, rulesVersion, ...(opponent || {}), ...round };
}

/** A round that the server has dealt, and is sent as it is played. The game never waits for it. */
export class StreamedRound<Result extends RoundResult = RoundResult> {
  readonly seed: string;
  readonly options: RoundOptions;
  /** What the server had when this was opened. Play it through, and go on from there. */
  readonly sent: Replay;
  /** It comes with the round's end, or sooner if the round can no longer count. */
  result?: Result;
  /** Why nothing more can be sent. With the code `overtaken`, another tab has played on: open the round again. */
  problem?: OnlineError;
  readonly #channel: Channel<Result>;
  readonly #isRealTime: boolean;
  readonly #listeners = new Subscribers();
  readonly #stored: { place: number; actions: LoggedAction[]; ticks: number };
  #latest?: Snapshot;
  /** It may have arrived, so it is sent again as it is. */
  #unanswered?: { part: Upload; actions: LoggedAction[] };
  #queue: Promise<unknown> = Promise.resolve();
  #queued?: Promise<void>;
  #restsUntil = 0;
  #wake?: () => void;

  /** @internal */
  constructor(deal: Deal, log: SentLog, channel: Channel<Result>) {
    this.seed = deal.seed;
    this.options = deal.options;
    this.sent = replayOf(deal, log);
    this.#channel = channel;
    this.#isRealTime = deal.isRealTime;
    this.#stored = { place: log.parts.length, actions: [...this.sent.actions], ticks: log.ticks };
  }

  /** Hears when `result` or `problem` is set. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Call it after each move and each frame: only what is new goes out, a few times a second. It never rejects. */
  send({ actions, ticks, assisted }: RoundSoFar): Promise<void> {
    if (!this.#latest?.claim) this.#latest = { actions, ticks, assisted, count: actions.length };
    return (this.#queued ??= this.#enqueue(async () => {
      await this.#rest();
      this.#queued = undefined;
      await this.#flush();
    }).catch(() => {}));
  }

  /** Ends the round, even one that is not over. If it rejects with `unreachable`, it can be called again. */
  async finish({ actions, ticks, assisted, seed, options, score }: Replay): Promise<Result> {
    this.#latest = { actions, ticks, assisted, count: actions.length, claim: { seed, options, score } };
    this.#wake?.();
    await this.#enqueue(() => this.#flush());
    if (this.result) return this.result;
    throw this.problem;
  }

  /** @internal */
  end(result: Result): void {
    if (this.result) return;
    this.result = result;
    this.#listeners.call();
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #rest(): Promise<void> {
    const ms = this.#restsUntil - performance.now();
    if (ms <= 0 || this.#latest?.claim) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }

  async #flush(): Promise<void> {
    const latest = this.#latest!;
    while (!this.result && !this.problem && (this.#unanswered ??= this.#cut(latest))) {
      const { part, actions } = this.#unanswered;
      this.#restsUntil = performance.now() + this.#channel.restMs(part.moves.length);
      try {
        const result = await this.#channel.upload(part);
        this.#unanswered = undefined;
        this.#stored.place++;
        this.#stored.actions.push(...actions);
        this.#stored.ticks = part.ticks;
        if (result) this.end(result);
      } catch (error) {
        if (!(error instanceof OnlineError) || ['unreachable', 'too-often'].includes(error.code)) throw error;
        this.problem = error;
        this.#listeners.call();
      }
    }
  }

  /** The next upload: from where the log parts from what is stored, which for a log that has only grown is its end. */
  #cut({ actions: log, count, ticks, assisted, claim }: Snapshot) {
    const stored = this.#stored;
    const shared = Math.min(count, stored.actions.length);
    let from = 0;
    for (; from < shared; from++) {
      if (log[from] === stored.actions[from]) continue;
      if (`${log[from]}` !== `${stored.actions[from]}`) break;
      stored.actions[from] = log[from];
    }
    if (from === count && !claim && !(this.#isRealTime && ticks > stored.ticks)) return;
    let actions = log.slice(from, Math.min(count, from + MOST_MOVES));
    let moves = packMoves(actions);
    while (moves.length > MAX_MOVES_LENGTH && actions.length > 1)
      moves = packMoves((actions = actions.slice(0, actions.length >> 1)));
    const ending = from + actions.length < count ? { ticks: actions.at(-1)![0] } : { ticks, claim };
    return { actions, part: { place: stored.place, from, moves, ...ending, ...(assisted && { assisted }) } };
  }
}
