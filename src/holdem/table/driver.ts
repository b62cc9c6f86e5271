import { agentMove } from '../agents/decide.js';
import { act, endMatch, nextHand, type Match } from '../match.js';
import { project, type Projection } from '../projection.js';
import type { Action } from '../types.js';
import { beatsSince } from './beats.js';
import { CLOCK_WARNING_MS, type TableState } from './state.js';

const DEFAULT_TURN_MS = 60_000;

/** How long each thing stays on show before the next, in milliseconds. */
const HOLD_MS = { deal: 1200, move: 750, street: 1100, pot: 1700, showdown: 4200 };
/** Nobody wants to sit through a hand that they have folded. */
const PACE_ONCE_FOLDED = 0.4;

/** What to keep so that a table resumes at the same hand. It holds every secret. */
export interface TableRecord {
  match: Match;
  away: boolean;
}

export interface DriverOptions {
  /** New or restored. The driver changes it in place. */
  match: Match;
  away?: boolean;
  /** The person's seat. Null watches a table of agents. */
  seat: number | null;
  /** The time for the person's turn; 0 runs no clock. */
  turnMs?: number;
  /** Multiplies every pause but the turn clock; 0 plays at once. */
  pace?: number;
  /** Called after each change to the record, one call at a time. The table waits for it. */
  save?(record: TableRecord): unknown;
  changed(state: TableState): void;
  /** A save or an agent failed. The table has stopped; `setRunning(true)` goes on. */
  failed(error: unknown): void;
}

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const timer = setTimeout(() => {
      signal.removeEventListener('abort', cancel);
      resolve();
    }, ms);
    const cancel = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    signal.addEventListener('abort', cancel);
  });
}

function holdOf({ events, phase, seat, seats }: Projection): number {
  if (phase !== 'playing') return events.some(({ type }) => type === 'show') ? HOLD_MS.showdown : HOLD_MS.pot;
  const last = events.at(-1)?.type;
  const hold = last === 'blind' ? 'deal' : last === 'board' || last === 'show' ? 'street' : 'move';
  return HOLD_MS[hold] * (seat !== null && seats[seat].status === 'folded' ? PACE_ONCE_FOLDED : 1);
}

/** The dealer: it deals, paces the agents and runs the turn clock. It starts stopped, and then holds no timer. */
export class TableDriver {
  readonly #options: DriverOptions;
  readonly #turnMs: number;
  #away: boolean;
  /** What is on show, then what is still to be told. */
  #beats: Projection[];
  #step?: AbortController;
  #saved: Promise<unknown> = Promise.resolve();
  #turnLeftMs: number;
  #clockStartedAt?: number;

  constructor(options: DriverOptions) {
    this.#options = options;
    this.#away = options.away ?? false;
    this.#turnLeftMs = this.#turnMs = options.turnMs ?? DEFAULT_TURN_MS;
    this.#beats = [project(options.match, options.seat)];
  }

  get record(): TableRecord {
    return { match: this.#options.match, away: this.#away };
  }

  get state(): TableState {
    const [projection] = this.#beats;
    const clock = { totalMs: this.#turnMs, leftMs: this.#clockLeft() };
    return {
      projection,
      running: !!this.#step,
      away: this.#away && projection.phase !== 'finished',
      ...(projection.legal && this.#turnMs > 0 && { clock }),
    };
  }

  /** Stop it whenever the table is paused, hidden or removed. */
  setRunning(running: boolean): void {
    if (running === !!this.#step) return;
    if (running) return this.#proceed();
    this.#stop();
    this.#options.changed(this.state);
  }

  /** The person's move. It is ignored unless their turn is on show; an illegal one throws and changes nothing. */
  act(action: Action): void {
    const { seat, turn, legal } = this.#beats[0];
    if (!this.#step || !legal || seat === null) return;
    this.#change((match) => act(match, { seat, turn, action }));
  }

  /** Cuts short the pause after a hand. */
  next(): void {
    if (this.#step && !this.#away && this.#beats[0].phase === 'between-hands') this.#moveOn();
  }

  returnToTable(): void {
    if (!this.#step || !this.#away) return;
    this.#away = false;
    this.#save();
    if (this.#beats[0].phase === 'between-hands') this.#moveOn();
    else this.#proceed();
  }

  #clockLeft(): number {
    const spent = this.#clockStartedAt === undefined ? 0 : performance.now() - this.#clockStartedAt;
    return Math.max(0, this.#turnLeftMs - spent);
  }

  #stop(): void {
    this.#step?.abort();
    this.#turnLeftMs = this.#clockLeft();
    this.#step = this.#clockStartedAt = undefined;
  }

  #fail(error: unknown): void {
    this.setRunning(false);
    this.#options.failed(error);
  }

  #save(): void {
    this.#saved = this.#saved
      .then(() => this.#options.save?.(this.record))
      .catch((error) => this.#fail(error));
  }

  #change(change: (match: Match) => void): void {
    const { match, seat } = this.#options;
    const { hand } = match;
    const told = hand.events.length;
    change(match);
    const isOut = seat !== null && match.exits[seat];
    if (isOut && !match.finished) endMatch(match, match.turn);
    this.#beats = beatsSince(match, seat, match.hand === hand ? told : 0);
    this.#turnLeftMs = this.#turnMs;
    this.#clockStartedAt = undefined;
    this.#save();
    this.#proceed();
  }

  #moveOn(): void {
    if (this.#beats.length === 1) return this.#change((match) => nextHand(match, match.turn));
    this.#beats.shift();
    this.#proceed();
  }

  /** Shows the present beat, and sets going whatever follows it. */
  #proceed(): void {
    this.#stop();
    const { signal } = (this.#step = new AbortController());
    this.#takeStep(signal).catch((error) => signal.aborted || this.#fail(error));
    this.#options.changed(this.state);
  }

  async #takeStep(signal: AbortSignal): Promise<void> {
    const { match, pace = 1 } = this.#options;
    const [shown, upcoming] = this.#beats;
    const isOver = shown.phase === 'between-hands';
    if (shown.phase === 'finished' || (isOver && this.#away && !upcoming)) return;
    if (shown.legal) return this.#runClock(signal);
    const [move] = await Promise.all([
      upcoming || isOver ? undefined : agentMove(match, { signal }),
      wait(holdOf(shown) * pace, signal),
      this.#saved,
    ]);
    signal.throwIfAborted();
    if (move) this.#change(() => act(match, move));
    else this.#moveOn();
  }

  async #runClock(signal: AbortSignal): Promise<void> {
    if (!this.#turnMs) return;
    const leftMs = this.#turnLeftMs;
    this.#clockStartedAt = performance.now();
    if (leftMs > CLOCK_WARNING_MS) {
      await wait(leftMs - CLOCK_WARNING_MS, signal);
      signal.throwIfAborted();
      this.#turnLeftMs = CLOCK_WARNING_MS;
      this.#clockStartedAt = undefined;
      return this.#proceed();
    }
    await wait(leftMs, signal);
    signal.throwIfAborted();
    this.#away = true;
    this.act({ type: 'fold' });
  }
}
