import { TICKS_PER_SECOND, type Engine } from '../../src/core/engine.js';
import { reach } from '../../src/core/play-through.js';
import { dealRound, type Round } from '../../src/core/round.js';
import { runSliced } from '../../src/core/scheduler.js';
import type { Task } from '../../src/core/task.js';
import type { ContestResult } from '../../src/online/contest-protocol.js';
import type { Attempt } from '../../src/online/contests.js';
import { isPassing, isRefusal } from '../online/player.js';

const RETRY_MS = 1000;
/** A board's clock is left alone while it is this close to the server's. */
const SLACK_TICKS = 20;

function* rebuild(engine: Engine, { seed, options, sent }: Attempt): Task<Round> {
  const round = yield* dealRound(engine, { ...options, seed });
  for (const [tick, ...action] of sent.actions) {
    yield* reach(round, tick);
    round.act(action);
    yield;
  }
  yield* reach(round, sent.ticks);
  return round;
}

/** Today's attempt as this page plays it. The server is the only place where it is saved. */
export class RankedRound {
  /** Until it has run here it sends nothing, so that merely opening it does not cut off another tab. */
  hasRun = false;
  /** The server's word once the round has ended here, or null if there will be none. */
  verdict?: Promise<ContestResult | null>;
  readonly #beganAt: number;

  /** `hold` keeps the connection open. */
  private constructor(
    readonly attempt: Attempt,
    readonly round: Round,
    readonly hold: AbortController,
    beganAt: number,
  ) {
    this.#beganAt = beganAt;
  }

  /** Plays through what the server holds. */
  static async open(attempt: Attempt, engine: Engine, hold: AbortController): Promise<RankedRound> {
    const beganAt = performance.now() - attempt.elapsedMs;
    return new RankedRound(attempt, await runSliced(rebuild(engine, attempt)), hold, beganAt);
  }

  get hasBegun(): boolean {
    return this.round.ticks + this.round.log.length > 0;
  }

  /** Whether the server has a later state of it than this page, as when another tab has played on. */
  get isOvertaken(): boolean {
    const { problem, result } = this.attempt;
    return (
      !this.round.outcome &&
      (isRefusal(problem, 'overtaken', 'closed') || !!result?.ranked || !!result?.outcome)
    );
  }

  /** How much longer a real-time round may stand still. */
  get pauseLeftMs(): number {
    return Math.max(0, this.attempt.pauses.ms - (1000 * this.#ticksBehind) / TICKS_PER_SECOND);
  }

  get #ticksBehind(): number {
    return Math.floor(((performance.now() - this.#beganAt) * TICKS_PER_SECOND) / 1000) - this.round.ticks;
  }

  /** Call it after every change. It never waits. */
  follow(isPlaying: boolean): void {
    const { round, attempt } = this;
    this.hasRun ||= isPlaying;
    if (!this.hasRun) return;
    if (round.outcome) return void (this.verdict ??= this.#finish());
    // A board's time is the server's, pauses included, and the HUD should show no other.
    if (isPlaying && !round.engine.tick && this.#ticksBehind > SLACK_TICKS) round.step(this.#ticksBehind);
    void attempt.send({ actions: round.log, ticks: round.ticks });
  }

  /** Sends what is left, and then lets the connection go, unless `isWanted` by then. */
  async release(isWanted = () => false): Promise<void> {
    const { round, attempt } = this;
    if (this.hasRun) await (this.verdict ?? attempt.send({ actions: round.log, ticks: round.ticks }));
    if (!isWanted()) this.hold.abort();
  }

  async #finish(): Promise<ContestResult | null> {
    const replay = this.round.replay();
    for (;;) {
      try {
        return await this.attempt.finish(replay);
      } catch (problem) {
        if (!isPassing(problem)) return null;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
}
