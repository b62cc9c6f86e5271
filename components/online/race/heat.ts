import type { Round } from '../../../src/core/round.js';
import type { RaceDetails, RaceResult } from '../../../src/online/contest-protocol.js';
import type { Race } from '../../../src/online/race.js';
import type { StreamedRound } from '../../../src/online/streamed-round.js';
import { EngineSession } from '../../../src/runtime/engine/engine-session.js';
import type { EngineGame } from '../../../src/runtime/game.js';
import type { GameModule, SessionHost } from '../../../src/runtime/session.js';
import { TICKS_PER_SECOND, type Outcome } from '../../../src/core/engine.js';
import type { RoundRequest } from '../../../src/core/options.js';
import type { Visit } from '../visit.js';
import { Rivals } from './rivals.js';

export type RaceGame = GameModule & EngineGame;
export type RaceVisit = Visit<null, RaceDetails>;

const RETRY_MS = 1000;

/** One round of a race in the page: its clock, the player's own round on its way to the server, and the rivals. */
export class Heat {
  readonly rivals: Rivals;
  readonly turn: number;
  /** Missing for a spectator. */
  readonly stream?: StreamedRound<RaceResult>;
  /** When the player's round ended here, by `performance.now()`. It is `-Infinity` if they never had one to play. */
  endedAt?: number;
  /** A page that has only taken the round up must not overtake the one that is playing it. */
  #hasPlayed = false;
  #hasBegun: boolean;
  readonly #race: Race;
  readonly #life = new AbortController();

  /** `round` is the player's, as far as the server has it. */
  constructor(
    readonly game: RaceGame,
    readonly visit: RaceVisit,
    race: Race,
    readonly opening: Round,
    readonly round: Round,
  ) {
    this.#race = race;
    this.turn = visit.view.turn;
    this.stream = race.round;
    this.#hasBegun = round.ticks > 0 || round.log.length > 0;
    this.rivals = new Rivals(game, visit, race, opening, this.#life.signal);
    if (round.outcome || this.isDue) this.endedAt = -Infinity;
  }

  /** Below zero during the countdown. */
  get elapsedMs(): number {
    return -this.#race.startsInMs;
  }

  /** An outage puts the race's clock back, but does not bring back a countdown that has ended here. */
  get isCountingDown(): boolean {
    return !(this.#hasBegun ||= this.elapsedMs >= 0);
  }

  /** A real-time round that went on through an outage has used that time. */
  get leftMs(): number {
    const { engine, ticks } = this.round;
    const playedMs = engine.tick && this.endedAt === undefined ? (1000 * ticks) / TICKS_PER_SECOND : 0;
    return Math.max(0, this.visit.view.table.limitMs - Math.max(playedMs, this.elapsedMs));
  }

  /** Whether another tab has taken the player's round further. */
  get isBehind(): boolean {
    const { round, stream, visit } = this;
    const own = stream && this.#race.racers[visit.view.seat!];
    return (
      !!own && (own.actions.length > round.log.length || (!!round.engine.tick && own.ticks > round.ticks))
    );
  }

  /** Whether the player may play no further, whatever the game's rules say. */
  get isDue(): boolean {
    const { stream } = this;
    const isClosed = this.visit.view.table.phase !== 'racing';
    return !stream || !!stream.result || !!stream.problem || isClosed || !this.leftMs;
  }

  /** It never waits, and sends only what is new. */
  send(): void {
    const { log: actions, ticks, assisted } = this.round;
    this.#hasPlayed ||= this.visit.host.status === 'playing';
    if (this.#hasPlayed && this.endedAt === undefined) void this.stream!.send({ actions, ticks, assisted });
  }

  /** Hands the round in as it stands, however long the connection takes to come back. */
  async finish(): Promise<void> {
    const { stream, round } = this;
    if (this.endedAt !== undefined) return;
    this.endedAt = performance.now();
    const replay = round.replay();
    while (stream && !stream.result && !stream.problem && !this.#life.signal.aborted)
      await stream.finish(replay).catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)));
  }

  close(): void {
    this.#life.abort();
  }
}

/** Plays as the game does alone, but counts for no best and no level, and takes the server's word on the result. */
export class HeatSession extends EngineSession {
  readonly #heat: Heat;

  constructor(game: EngineGame, host: SessionHost, heat: Heat) {
    super(game, host);
    this.#heat = heat;
  }

  override get score(): number {
    return this.#heat.stream?.result?.score ?? super.score;
  }
  /** A board's time is the race's. */
  override get timeMs(): number {
    const { stream, round, leftMs, visit } = this.#heat;
    const isOwn = !stream || round.engine.tick;
    return stream?.result?.timeMs ?? (isOwn ? super.timeMs : Math.round(visit.view.table.limitMs - leftMs));
  }
  override get unranked(): boolean {
    return true;
  }
  override get finishedLevels(): undefined {
    return undefined;
  }
  get endedAs(): Outcome | undefined {
    return this.isOver ? (this.#heat.round.outcome ?? 'finished') : undefined;
  }

  /** A real-time round that is taken up again waits, paused, for the player to be ready. */
  override async deal(request: RoundRequest): Promise<boolean> {
    const { round, endedAt, stream } = this.#heat;
    await super.deal(request, false);
    this.isOver = endedAt !== undefined;
    if (!stream) this.hud = { score: null, time: null };
    return !this.isOver && !!round.engine.tick && round.ticks > 0;
  }

  override async watch(): Promise<never> {
    throw new Error('a replay cannot take the place of a race');
  }
}
