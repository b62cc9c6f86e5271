import type { Action } from './engine.js';
import type { Replay } from './replay.js';
import { Round } from './round.js';

/** What was played, and for how long. Both may grow while it is being rerun. */
export type Recording = Pick<Replay, 'actions' | 'ticks'>;

/** Plays a recording again, as far as it is asked to. It checks nothing: an action that the rules refuse is passed over. */
export class Rerun {
  round!: Round;
  #nextAction = 0;
  readonly #opening: Round;

  /** `opening` is the round as it was dealt, and is left so. */
  constructor(
    opening: Round,
    readonly recording: Recording,
  ) {
    this.#opening = opening;
    this.rewind();
  }

  /** Replaces `round`. */
  rewind(): void {
    const { engine, seed, options, state } = this.#opening;
    this.round = new Round(engine, seed, options, structuredClone(state));
    this.#nextAction = 0;
  }

  /** Goes forward to a tick, its actions included, or to the end of the recording. */
  playUntil(wanted: number, afterAction?: (action: Action) => void): void {
    const { round } = this;
    const { actions, ticks } = this.recording;
    const until = Math.min(wanted, ticks);
    while (actions[this.#nextAction]?.[0] <= until) {
      const [tick, ...action] = actions[this.#nextAction++];
      round.step(tick - round.ticks);
      round.act(action);
      afterAction?.(action);
    }
    round.step(until - round.ticks);
  }
}
