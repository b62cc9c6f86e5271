import type { Engine, RoundOptions } from 'mini-games-panel/core';
import {
  CLASSIC,
  OnlineError,
  placeAmong,
  readChoice,
  resolveOptions,
  rulesOf,
  type RaceDetails,
  type RaceResult,
} from 'mini-games-panel/online/serving';
import { hash } from '../players.js';
import { dealOf } from '../rounds/deal.js';
import type { Taken, Terms } from '../rounds/live-round.js';
import type { Rounds } from '../rounds/rounds.js';
import type { Due, Kind, LeaveEvent, MatchSetup, Moment, MoveEvent, Table } from './table.js';

const COUNTDOWN_MS = 4000;
/** Between two heats. */
const REST_MS = 6000;
/** After the limit, for the last uploads to arrive. */
const LAST_UPLOADS_MS = 3000;
/** Once all others have finished, they wait this long for someone who has gone. */
const AWAY_MS = 30_000;
const MINUTES = { realTime: 3, board: 10, least: 0.25, most: 60 };

/** `result` is the server's word on one seat's round, and `judged` on all that were still going when time was up. */
export type RaceEvent =
  | { type: 'result'; result: RaceResult }
  | { type: 'time' }
  | { type: 'judged'; results: (RaceResult | null)[] }
  | { type: 'heat' };

export const resultIn = ({ place, part: { result, progress } }: Taken): RaceResult | null =>
  result ? { ...result, progress, parts: place + 1 } : null;

/** A match of one or more heats, in each of which everyone plays the same round. Their moves are not in the room's log. */
export class RaceTable implements Table<RaceEvent> {
  /** Counts the heats. */
  turn = 0;
  readonly toMove = null;
  phase: RaceDetails['phase'] = 'racing';
  startsAt: number;
  results: RaceDetails['results'];
  /** Those who are in the match. */
  readonly seats: number[];
  readonly #engine: Engine;
  readonly #setup: MatchSetup;
  readonly #rounds: Rounds;
  readonly #options: RoundOptions;
  readonly #limitMs: number;
  readonly #bestOf: number;
  readonly #hasLeft: boolean[];
  readonly #wins: number[];
  /** The sum of each seat's places, which decides between those with as many wins. */
  readonly #places: number[];
  #restsUntil = 0;

  constructor(engine: Engine, setup: MatchSetup, rounds: Rounds) {
    const { players, options, at } = setup;
    this.#engine = engine;
    this.#setup = setup;
    this.#rounds = rounds;
    this.#options = resolveOptions(engine, options);
    this.#limitMs = Math.round(60_000 * +options.minutes);
    this.#bestOf = +options.bestOf;
    this.seats = players.flatMap((player, seat) => (player ? [seat] : []));
    this.#hasLeft = players.map(() => false);
    this.#wins = players.map(() => 0);
    this.#places = players.map(() => 0);
    this.results = players.map(() => null);
    this.startsAt = at + COUNTDOWN_MS;
  }

  get isOver(): boolean {
    return this.phase === 'over';
  }

  get isSecret(): boolean {
    return !!this.#engine.progress && (this.phase === 'racing' || this.phase === 'judging');
  }

  /** Of a seat's round in the present heat, or in an earlier one. */
  termsOf(seat: number, heat = this.turn): Terms {
    const { room, match, seed } = this.#setup;
    const deal = dealOf(this.#engine, this.#options, hash(`${seed}/${heat}`).slice(0, 20));
    return { holder: room, lane: `${match}/${heat}/${seat}`, deal, limitMs: this.#limitMs };
  }

  apply(event: RaceEvent | MoveEvent | LeaveEvent, seat: number | null, at: number): void {
    switch (event.type) {
      case 'leave':
        // It would be a way to win.
        if (event.isRemoved) throw new OnlineError('in-play');
        this.#hasLeft[seat!] = true;
        break;
      case 'result':
        this.results = this.results.map((result, other) => (other === seat ? event.result : result));
        break;
      case 'time':
        this.phase = 'judging';
        break;
      case 'judged':
        this.results = event.results;
        break;
      case 'heat':
        this.turn++;
        this.phase = 'racing';
        this.startsAt = at + COUNTDOWN_MS;
        this.results = this.results.map(() => null);
    }
    if (this.phase !== 'resting' && this.seats.every((each) => this.results[each])) this.#score(at);
    if (this.phase === 'resting' && this.#isDecided) this.phase = 'over';
  }

  read(): never {
    throw new OnlineError('malformed', { cause: 'a race takes no requests' });
  }

  due({ awaySince }: Moment): Due<RaceEvent> {
    if (this.phase === 'resting') return { at: this.#restsUntil, event: { type: 'heat' } };
    if (this.phase === 'judging') return { at: 0, think: () => this.#judge() };
    const awaitedUntil = this.seats
      .filter((seat) => !this.results[seat] && !this.#hasLeft[seat])
      .map((seat) => (awaySince(seat) ?? Infinity) + AWAY_MS);
    const at = Math.min(this.startsAt + this.#limitMs + LAST_UPLOADS_MS, Math.max(0, ...awaitedUntil));
    return { at, event: { type: 'time' } };
  }

  project(): null {
    return null;
  }

  details(_: number | null, { now }: Moment): RaceDetails {
    return {
      heat: this.turn + 1,
      bestOf: this.#bestOf,
      phase: this.phase,
      deal: this.termsOf(0).deal,
      isSecret: !!this.#engine.progress,
      startsInMs: this.startsAt - now,
      limitMs: this.#limitMs,
      nextInMs: this.phase === 'resting' ? this.#restsUntil - now : null,
      results: this.results,
      hasLeft: [...this.#hasLeft],
      wins: [...this.#wins],
      winners: this.isOver ? this.#leaders : [],
    };
  }

  points(): number[] {
    const leaders = this.#leaders;
    return this.#wins.map((_, seat) => (leaders.includes(seat) ? 1 / leaders.length : 0));
  }

  /** Each racer's comes with their moves. */
  replay(): undefined {}

  get #isDecided(): boolean {
    const staying = this.seats.filter((seat) => !this.#hasLeft[seat]);
    return this.turn + 1 >= this.#bestOf || Math.max(...this.#wins) > this.#bestOf / 2 || staying.length < 2;
  }

  get #leaders(): number[] {
    const lead = (one: number, other: number) =>
      this.#wins[one] - this.#wins[other] || this.#places[other] - this.#places[one];
    return this.seats.filter((seat) => this.seats.every((other) => lead(seat, other) >= 0));
  }

  #score(at: number): void {
    for (const seat of this.seats) {
      const place = placeAmong(this.results, this.results[seat]!);
      this.#places[seat] += place;
      this.#wins[seat] += +(place === 1);
    }
    this.phase = 'resting';
    this.#restsUntil = at + REST_MS;
  }

  async #judge(): Promise<RaceEvent> {
    const clock = { ms: this.#limitMs, lostMs: 0 };
    const stop = async (seat: number) => resultIn(await this.#rounds.get(this.termsOf(seat)).stop(clock));
    const results = this.results.map(
      (result, seat) => result ?? (this.seats.includes(seat) ? stop(seat) : null),
    );
    return { type: 'judged', results: await Promise.all(results) };
  }
}

function readMinutes(typed: unknown, usual: number): string {
  const minutes = `${typed ?? ''}`.trim() ? Number(typed) : usual;
  if (minutes >= MINUTES.least && minutes <= MINUTES.most) return `${minutes}`;
  throw new RangeError(`minutes must be ${MINUTES.least} to ${MINUTES.most}, not "${typed}"`);
}

/** For an engine that one plays alone. */
export const raceKind = (game: Engine, rounds: Rounds): Kind => ({
  rulesVersion: game.rulesVersion,
  seats: { least: 2, most: 8, usual: 8 },
  fewest: 2,
  readOptions(typed) {
    const engine = rulesOf(game, typed);
    const names = ['difficulty', 'mode', ...Object.keys(engine.choices ?? {})];
    const asked = Object.fromEntries(names.map((name) => [name, `${typed[name.toLowerCase()] ?? ''}`]));
    return {
      ...(game.modes && { mode: CLASSIC }),
      ...resolveOptions(engine, asked),
      bestOf: readChoice('bestOf', typed.bestof, ['1', '3', '5']),
      minutes: readMinutes(typed.minutes, MINUTES[engine.tick ? 'realTime' : 'board']),
    };
  },
  open: (setup) => new RaceTable(rulesOf(game, setup.options), setup, rounds),
});
