import { TICKS_PER_SECOND } from '../../core/engine.js';
import { Rerun } from '../../core/rerun.js';

/** With more than this in hand, it leaps rather than hurries. */
const FAR_TICKS = 4 * TICKS_PER_SECOND;
/** The most that one leap plays, so that no frame is long. */
const LEAP = { ticks: 300, actions: 40 };
const HURRY = 1.15;
/** What it wants still to have in hand when more arrives, and over how many arrivals it looks for the least. */
const RESERVE = { ticks: 3, arrivals: 6 };
/** Between two moves on a board. The player's thinking has been waited for already. */
const LONGEST_REST_TICKS = 8;

/**
 * Plays a recording that arrives in pieces, at an even pace. A late piece makes it wait, and so leaves it further
 * behind and ready for the next; it gives that time back gently once the pieces have been punctual for a while.
 */
export class LiveRerun extends Rerun {
  /** In ticks, and between them. */
  position = 0;
  /** True while it plays too fast for anything to be shown. */
  isLeaping = false;
  #known = 0;
  /** What was left to play at each of the last arrivals. */
  #inHand: number[] = [];
  /** The time that it is giving back. */
  #surplus = 0;

  /** Whether it has played all that has arrived. */
  get isSpent(): boolean {
    return this.position >= this.recording.ticks && this.round.log.length >= this.recording.actions.length;
  }

  /** Lets so many ticks of the viewer's time pass. */
  advance(elapsed: number): void {
    const wanted = this.round.engine.tick ? this.#paced(elapsed) : this.#toNextMove(elapsed);
    this.position = Math.min(wanted, this.recording.ticks);
    this.playUntil(Math.floor(this.position));
  }

  #paced(elapsed: number): number {
    const { ticks } = this.recording;
    if (ticks > this.#known) this.#noteArrival();
    this.isLeaping = ticks - this.position > (this.isLeaping ? TICKS_PER_SECOND : FAR_TICKS);
    if (this.isLeaping) return Math.min(this.position + LEAP.ticks, ticks - TICKS_PER_SECOND / 2);
    const gained = Math.min(this.#surplus, elapsed * (HURRY - 1));
    this.#surplus -= gained;
    return this.position + elapsed + gained;
  }

  #noteArrival(): void {
    this.#inHand.push(this.#known - this.position - this.#surplus);
    this.#known = this.recording.ticks;
    if (this.#inHand.length < RESERVE.arrivals) return;
    this.#surplus += Math.max(0, Math.min(...this.#inHand.splice(0)) - RESERVE.ticks);
  }

  #toNextMove(elapsed: number): number {
    const { actions } = this.recording;
    const played = this.round.log.length;
    const far = actions[played + LEAP.actions];
    this.isLeaping = !!far;
    const next = actions[played]?.[0] ?? Infinity;
    return far?.[0] ?? Math.max(this.position + elapsed, next - LONGEST_REST_TICKS);
  }
}
