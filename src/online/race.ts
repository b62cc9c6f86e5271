import { TICKS_PER_SECOND } from '../core/engine.js';
import type { LoggedAction, Replay } from '../core/replay.js';
import type { RaceDetails, RaceResult, Relayed } from './contest-protocol.js';
import { OnlineError } from './errors.js';
import type { Link } from './link.js';
import { unpackMoves } from './moves.js';
import type { Upload } from './requests.js';
import type { OnlineRoom } from './room.js';
import { placeAmong } from './standings.js';
import { replayOf, StreamedRound } from './streamed-round.js';
import { Subscribers } from './subscribers.js';

/** What one player's line carries, both ways. The more racers and moves, the longer each gathers them. */
const BYTES_A_MS = 1.6;
const BYTES_ROUND_MOVES = 65;
const REST_MS = { least: 200, most: 2000 };
const RETRY_MS = 1000;

export type RaceRoom = OnlineRoom<null, RaceDetails | null>;

/** Someone in the present heat, as far as the server has them. */
export interface Racer {
  readonly seat: number;
  /** From 1. Those who are level share one. */
  place: number;
  score: number;
  ticks: number;
  /** From 0 to 1, in a game whose moves are secret. */
  progress?: number;
  /** The same list throughout a heat, and it only grows. It is empty while their moves are secret. */
  readonly actions: LoggedAction[];
  result: RaceResult | null;
}

interface Heat {
  turn: number;
  racers: (Racer | null)[];
  /** By seat: the packed moves that have come, and the latest upload that has been heard of. */
  parts: string[][];
  heard: number[];
}

/** The rounds of a race room: the player's own, and everyone's moves and standing. The room has the rest. */
export class Race {
  /** The player's own round in the present heat, from the countdown on. A spectator has none. */
  round?: StreamedRound<RaceResult>;
  readonly #link: Link;
  readonly #room: RaceRoom;
  readonly #listeners = new Subscribers();
  readonly #stops: (() => void)[];
  #heat?: Heat;
  #wasLive = false;
  #isBehind = false;
  #isCatchingUp = false;
  #isClosed = false;

  /** @internal */
  constructor(link: Link, room: RaceRoom) {
    this.#link = link;
    this.#room = room;
    this.#stops = [
      room.subscribe(() => link.hear(() => this.#follow())),
      link.on('moves', (id, turn, ...part) => {
        if (id !== room.id || turn !== this.#heat?.turn) return;
        this.#take(this.#heat, part);
        this.#update();
      }),
    ];
    link.hear(() => this.#follow());
  }

  /** By seat; null for an empty one. A new list for each heat. */
  get racers(): readonly (Racer | null)[] {
    return this.#heat?.racers ?? [];
  }

  /** Until the present heat starts; below zero once it has. It ends `limitMs` after that. */
  get startsInMs(): number {
    const { table, receivedAt } = this.#room.view;
    return table ? receivedAt + table.startsInMs - performance.now() : Infinity;
  }

  /** Hears of every change to the room, the round and the racers. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** A racer's round so far, unless its moves are still secret. */
  replayOf(seat: number): Replay | undefined {
    const racer = this.racers[seat];
    if (!racer || this.#isSecret(seat)) return;
    return replayOf(this.#room.view.table!.deal, { ...racer, parts: this.#heat!.parts[seat] });
  }

  /** Takes `round` afresh from the server, after its `problem` was `overtaken`. */
  reopen(): void {
    this.#heat = undefined;
    this.#follow();
  }

  /** The room stays open. */
  close(): void {
    this.#isClosed = true;
    for (const stop of this.#stops) stop();
    this.#listeners.clear();
  }

  #isSecret(seat: number): boolean {
    const { table, seat: own } = this.#room.view;
    return table!.isSecret && seat !== own && ['racing', 'judging'].includes(table!.phase);
  }

  #follow(): void {
    const { turn, table, lineup, connection } = this.#room.view;
    this.#isBehind ||= !this.#wasLive;
    this.#wasLive = connection === 'live';
    if (table && turn !== this.#heat?.turn) {
      const racers = lineup.map(
        (member, seat): Racer | null =>
          member && { seat, place: 1, score: 0, ticks: 0, actions: [], result: null },
      );
      this.#heat = { turn, racers, parts: lineup.map(() => []), heard: lineup.map(() => 0) };
      this.round = undefined;
      this.#isBehind = true;
    }
    this.#update();
  }

  #take({ racers, parts, heard }: Heat, [seat, place, ticks, score, moves]: Relayed): void {
    const racer = racers[seat]!;
    const isLatest = place + 1 >= heard[seat];
    heard[seat] = Math.max(heard[seat], place + 1);
    if (typeof moves === 'number') {
      if (isLatest) Object.assign(racer, { ticks, score, progress: moves });
    } else if (place === parts[seat].length) {
      parts[seat].push(moves);
      racer.actions.push(...unpackMoves(moves));
      Object.assign(racer, { ticks, score });
    }
  }

  #update(): void {
    const { table, seat: own } = this.#room.view;
    if (table && this.#heat) {
      const { racers, parts, heard } = this.#heat;
      for (const racer of racers.filter((someone) => !!someone)) {
        const { seat } = racer;
        const result = (racer.result = table.results[seat]);
        if (result) Object.assign(racer, { score: result.score, progress: result.progress });
        // A relay between nodes can be lost.
        this.#isBehind ||= !this.#isSecret(seat) && parts[seat].length < (result?.parts ?? heard[seat]);
        if (result && seat === own) this.round?.end(result);
      }
      const marks = racers.map(
        (one) => one && (one.result ?? { ...one, timeMs: (one.ticks * 1000) / TICKS_PER_SECOND }),
      );
      for (const racer of racers) if (racer) racer.place = placeAmong(marks, marks[racer.seat]!);
      if (this.#isBehind && this.#wasLive && !this.#isCatchingUp) void this.#catchUp(this.#heat);
    }
    this.#listeners.call();
  }

  async #catchUp(heat: Heat): Promise<void> {
    this.#isCatchingUp = true;
    try {
      const from = heat.parts.map(({ length }) => length);
      const missed = await this.#link.ask('race.catchUp', {
        room: this.#room.id,
        turn: heat.turn,
        from,
      });
      this.#link.read(() => {
        for (const part of missed.parts) this.#take(heat, part);
        this.#isBehind = missed.hasMore || heat !== this.#heat;
        if (!this.#isBehind) this.round ??= this.#openRound(heat);
      });
    } catch (error) {
      if (!(error instanceof OnlineError)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } finally {
      this.#isCatchingUp = false;
    }
    if (!this.#isClosed && !this.#room.view.problem) this.#link.hear(() => this.#update());
  }

  async #upload(heat: Heat, seat: number, part: Upload): Promise<RaceResult | null> {
    const answer = await this.#link.ask('race.send', { room: this.#room.id, turn: heat.turn, ...part });
    return this.#link.read(() => {
      if ('ranked' in answer) return answer;
      this.#take(heat, [seat, part.place, part.ticks, answer.score, part.moves]);
      heat.racers[seat]!.progress = answer.progress;
      this.#update();
      return null;
    });
  }

  #openRound(heat: Heat): StreamedRound<RaceResult> | undefined {
    const { racers, parts } = heat;
    const { seat, table } = this.#room.view;
    if (seat === null) return;
    const copies = racers.filter(Boolean).length + 1;
    return new StreamedRound(
      table!.deal,
      { ...racers[seat]!, parts: parts[seat] },
      {
        upload: (part) => this.#upload(heat, seat, part),
        restMs: (bytes) =>
          Math.min(
            REST_MS.most,
            Math.max(REST_MS.least, (copies * (BYTES_ROUND_MOVES + bytes)) / BYTES_A_MS),
          ),
      },
    );
  }
}
