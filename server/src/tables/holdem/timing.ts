import { beatsSince, holdOf, project, type Match } from 'mini-games-panel/holdem';
import type { HoldemDetails } from 'mini-games-panel/online/serving';
import { LAG_MS } from '../table.js';
import type { Settings } from './options.js';

/** With each hand, a time bank gets back this share of its full size. */
const BANK_REFILL = 1 / 30;

/** When a table has shown its last change, and how long the person to move has from then. */
export class Timing {
  readonly banksMs: number[];
  readonly #match: Match;
  readonly #pace: number;
  readonly #turnMs: number;
  readonly #fullBankMs: number;
  #changedAt: number;
  /** How many of the hand's events came before the last change. */
  #from = 0;
  /** Worked out only when asked for, which playing a log again seldom does. */
  #holdsMs?: number[];

  constructor(match: Match, { pace, clock, timeBank }: Settings, at: number) {
    this.#match = match;
    this.#pace = pace;
    this.#turnMs = 1000 * clock;
    this.#fullBankMs = clock && 1000 * timeBank;
    this.banksMs = match.players.map(() => this.#fullBankMs);
    this.#changedAt = at;
  }

  /** When the present has been on show for long enough. */
  get restedAt(): number {
    return this.#holds.reduce((at, ms) => at + ms, this.#changedAt);
  }

  /** When a seat's turn runs out, bank and all. */
  deadlineOf(seat: number): number {
    return this.#turnMs ? this.#shownAt + this.#turnMs + this.banksMs[seat] + LAG_MS : Infinity;
  }

  /** The table has changed, from the hand's event `from` on. */
  restart(at: number, from: number): void {
    this.#changedAt = at;
    this.#from = from;
    this.#holdsMs = undefined;
  }

  /** How far the present turn has run into its seat's bank. */
  overrunAt(at: number): number {
    if (at - this.#changedAt <= this.#turnMs) return 0;
    return Math.max(0, at - LAG_MS - this.#shownAt - this.#turnMs);
  }

  charge(seat: number, ms: number): void {
    this.banksMs[seat] = Math.max(0, this.banksMs[seat] - ms);
  }

  refill(): void {
    const full = this.#fullBankMs;
    this.banksMs.forEach(
      (ms, seat) => (this.banksMs[seat] = Math.min(full, Math.round(ms + full * BANK_REFILL))),
    );
  }

  show(seat: number, now: number): HoldemDetails['clock'] {
    if (!this.#turnMs) return null;
    const startsAt = Math.max(now, this.#shownAt);
    const leftMs = Math.max(0, Math.round(this.deadlineOf(seat) - LAG_MS - startsAt));
    return { startsInMs: Math.round(startsAt - now), turnMs: this.#turnMs, leftMs };
  }

  get #shownAt(): number {
    return this.restedAt - this.#holds.at(-1)!;
  }

  get #holds(): number[] {
    if (!this.#pace) return [0];
    this.#holdsMs ??= beatsSince(project(this.#match, null), this.#from).map(
      (beat) => holdOf(beat) * this.#pace,
    );
    return this.#holdsMs;
  }
}
