import type { SentLog } from 'mini-games-panel/online/serving';
import type { Services } from '../services.js';
import { LiveRound, type Terms, type Tools } from './live-round.js';
import { Parts, type Shelf } from './parts.js';
import { Verifier } from './verifier.js';

/** A round that is not used for between one and two of these is let go, and rebuilt from its log if it comes back. */
export const IDLE_MS = 5 * 60_000;

/** Keeps what has been used since the sweep before last. */
export class Recent<Value> {
  #fresh = new Map<string, Value>();
  #stale = new Map<string, Value>();

  get(key: string): Value | undefined {
    const value = this.#fresh.get(key) ?? this.#stale.get(key);
    return value && this.set(key, value);
  }

  set(key: string, value: Value): Value {
    this.#fresh.set(key, value);
    return value;
  }

  async sweep(): Promise<void> {
    [this.#stale, this.#fresh] = [this.#fresh, new Map()];
  }
}

/** The rounds that this server has dealt, for contests and races alike. */
export class Rounds {
  readonly parts: Parts;
  readonly #tools: Tools;
  readonly #live = new Recent<LiveRound>();

  constructor({ db, games, limits, report, every }: Omit<Services, 'rounds'>) {
    this.parts = new Parts(db);
    this.#tools = { parts: this.parts, verifier: new Verifier(limits.checkSeconds, report), games, limits };
    every(IDLE_MS, () => this.#live.sweep());
  }

  get(terms: Terms): LiveRound {
    const key = `${terms.holder} ${terms.lane}`;
    return this.#live.get(key) ?? this.#live.set(key, new LiveRound(terms, this.#tools));
  }

  async logOf(shelf: Shelf): Promise<SentLog> {
    const log: SentLog = { parts: [], ticks: 0, score: 0 };
    for await (const parts of this.parts.from(shelf, 0)) {
      for (const { moves, ticks, score } of parts) {
        log.parts.push(moves);
        [log.ticks, log.score] = [ticks, score];
      }
    }
    return log;
  }

  close(): Promise<void> {
    return this.#tools.verifier.close();
  }
}
