import type { BoardDetails } from 'mini-games-panel/online/serving';
import { LAG_MS } from './table.js';

const MOST_MINUTES = 180;
const MOST_SECONDS = 180;

/** Reads `off`, or minutes for each side and seconds added a move, such as `5+3`. */
export function readClock(typed: unknown): string {
  const text = `${typed ?? ''}`.replace(/\s/g, '').toLowerCase();
  if (['', 'off', 'none'].includes(text)) return 'off';
  const [, minutes, seconds = '0'] = /^(\d+(?:\.\d\d?)?)(?:\+(\d+))?$/.exec(text) ?? [];
  if (+minutes > 0 && +minutes <= MOST_MINUTES && +seconds <= MOST_SECONDS) return `${+minutes}+${+seconds}`;
  throw new RangeError(
    `clock must be "off", or up to ${MOST_MINUTES} minutes and ${MOST_SECONDS} seconds a move, such as "5+3", not "${typed}"`,
  );
}

/** Two clocks, of which at most one runs. */
export class ChessClock {
  readonly #leftMs: number[];
  readonly #incrementMs: number;
  #running: number | null = null;
  #since = 0;

  constructor(clock: string) {
    const [minutes, seconds] = clock.split('+').map(Number);
    this.#leftMs = [minutes * 60_000, minutes * 60_000];
    this.#incrementMs = seconds * 1000;
  }

  /** When the running clock's time is up. */
  get fallsAt(): number | undefined {
    return this.#running === null ? undefined : this.#since + this.#leftMs[this.#running] + LAG_MS;
  }

  /** Stops the running clock and starts a seat's. A move earns the increment. */
  press(at: number, next: number | null, { isMove }: { isMove: boolean }): void {
    const seat = this.#running;
    if (seat !== null)
      this.#leftMs[seat] = this.#leftAt(seat, at - LAG_MS) + (isMove ? this.#incrementMs : 0);
    this.#running = next;
    this.#since = at;
  }

  show(now: number): BoardDetails['clocks'] {
    const leftMs = this.#leftMs.map((_, seat) => this.#leftAt(seat, now));
    return { leftMs, running: this.#running, incrementMs: this.#incrementMs };
  }

  #leftAt(seat: number, at: number): number {
    const spent = seat === this.#running ? Math.max(0, at - this.#since) : 0;
    return Math.max(0, this.#leftMs[seat] - spent);
  }
}
