import { OnlineError, type PlayView, type RoomCard } from 'mini-games-panel/online/serving';
import type { Services } from '../services.js';
import type { Due, Moment, TableEvent } from '../tables/table.js';
import type { Visitor } from '../visitor.js';
import { Audience } from './audience.js';
import type { Decision } from './decisions.js';
import type { RoomLog } from './log.js';
import { RoomCache } from './room-cache.js';
import type { RoomState } from './state.js';
import { cardsOf } from './views.js';

export const DAY_MS = 24 * 3600_000;
const RETRY_MS = 500;
/** A room that nobody has open is kept this long, for someone who is only reloading. */
const IDLE_MS = 10_000;

/** What a room needs of the node that holds it. */
export interface Holder {
  readonly services: Services;
  readonly log: RoomLog;
  /** Somebody has come to the room on this node, or gone. */
  noteAudience(room: LiveRoom): void;
  release(room: LiveRoom): void;
}

/** A room on one node. It does one thing at a time, shows each change, and does what falls due while anyone is there. */
export class LiveRoom {
  readonly audience: Audience;
  readonly #holder: Holder;
  readonly #cache: RoomCache;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #isNudged = false;
  #isClosed = false;
  #timer?: NodeJS.Timeout;
  /** What the table is working out, or has, for one turn. */
  #thought?: { turn: number; event?: TableEvent };

  constructor(
    readonly id: string,
    holder: Holder,
  ) {
    this.#holder = holder;
    this.#cache = new RoomCache(id, holder.log, holder.services);
    this.audience = new Audience(id, () => holder.noteAudience(this));
  }

  get revision(): number {
    return this.#cache.state?.revision ?? 0;
  }

  /** Stores what `decide` gives. An `asker` who would be sent only the play gets it as the result instead. */
  change(decide: (state: RoomState, moment: Moment) => Decision, asker?: Visitor): Promise<PlayView | null> {
    return this.#enqueue(async () => {
      await this.#settle();
      await this.#cache.commit((state) => decide(state, this.#momentOf(state)));
      return this.#show(asker);
    });
  }

  /** Looks at the room as the database has it now. */
  read<T>(look: (state: RoomState) => T): Promise<Awaited<T>> {
    return this.#enqueue(async (): Promise<Awaited<T>> => {
      await this.#cache.catchUp();
      return await look(await this.#settle());
    });
  }

  cardFor(state: RoomState, player: string | undefined): RoomCard {
    return cardsOf(state, this.audience.isHere, this.#expiryOf(state))(state.memberOf(player));
  }

  /** Something may have changed elsewhere, or fallen due. */
  nudge(): void {
    if (this.#isNudged) return;
    this.#isNudged = true;
    const refresh = async () => {
      this.#isNudged = false;
      if (this.audience.isEmpty) return;
      await this.#cache.catchUp();
      await this.#settle();
    };
    this.#enqueue(refresh).catch((error) => {
      if (!(error instanceof OnlineError)) return this.#holder.services.report(error);
      this.audience.dismiss(error);
      this.#setTimer(true);
    });
  }

  /** Resolves when what was asked before has been done. */
  close(): Promise<unknown> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    return this.#queue;
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    if (this.#isClosed) return Promise.reject(new OnlineError('unavailable'));
    this.#queued++;
    const done = this.#queue.then(async () => {
      let isSound = true;
      try {
        return await task();
      } catch (error) {
        isSound = error instanceof OnlineError;
        throw error;
      } finally {
        this.#queued--;
        this.#show();
        this.#setTimer(isSound);
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Gives back any outage, and then makes each change that is due, so that no request is judged on a stale clock. */
  async #settle(): Promise<RoomState> {
    const { uptime } = this.#holder.services;
    for (;;) {
      const state = this.#cache.state ?? (await this.#cache.catchUp());
      if (Date.now() >= this.#expiryOf(state)) throw new OnlineError('no-room');
      if (!uptime.isCurrent) await uptime.beat();
      if (!this.#overdue(state)) return state;
      await this.#cache.commit((latest) => this.#overdue(latest));
      this.#show();
    }
  }

  #overdue(state: RoomState): Decision {
    if (state.status !== 'playing') return;
    const { uptime } = this.#holder.services;
    const ms = uptime.lostSince(state.lastAt);
    if (ms) return { type: 'outage', ms };
    const moment = this.#momentOf(state);
    const due = state.table!.due(moment);
    const event = due && due.at <= moment.now && uptime.isCurrent && this.#eventOf(due, state);
    return event ? { type: 'play', event } : undefined;
  }

  #eventOf(due: Due<TableEvent>, { turn }: RoomState): TableEvent | undefined {
    return 'event' in due ? due.event : this.#thought?.turn === turn ? this.#thought.event : undefined;
  }

  #setTimer(isSound: boolean): void {
    clearTimeout(this.#timer);
    if (this.#queued || this.#isClosed) return;
    const { state } = this.#cache;
    if (this.audience.isEmpty) {
      this.#timer = setTimeout(() => this.#queued || this.#holder.release(this), state ? IDLE_MS : 0).unref();
      return;
    }
    const waitMs = state && isSound ? this.#untilDue(state) : RETRY_MS;
    // No timer runs for longer than a day: setTimeout cannot count to a month.
    if (waitMs !== undefined) this.#timer = setTimeout(() => this.nudge(), Math.min(waitMs, DAY_MS)).unref();
  }

  /** Sets any thinking going, which then calls back by itself. */
  #untilDue(state: RoomState): number | undefined {
    const moment = this.#momentOf(state);
    const due = state.status === 'playing' ? state.table!.due(moment) : undefined;
    if (!due) return;
    if (this.#eventOf(due, state)) return Math.max(0, due.at - moment.now);
    if ('think' in due && this.#thought?.turn !== state.turn) void this.#think(due.think, state.turn);
  }

  async #think(think: () => Promise<TableEvent>, turn: number): Promise<void> {
    const thought: { turn: number; event?: TableEvent } = (this.#thought = { turn });
    try {
      thought.event = await think();
      this.nudge();
    } catch (error) {
      if (this.#isClosed || this.#thought !== thought) return;
      this.#holder.services.report(error);
      this.#thought = undefined;
      this.#setTimer(false);
    }
  }

  #show(asker?: Visitor): PlayView | null {
    const { state } = this.#cache;
    return state ? this.audience.show(state, this.#momentOf(state), this.#expiryOf(state), asker) : null;
  }

  #expiryOf({ createdAt }: RoomState): number {
    return createdAt + this.#holder.services.limits.roomDays * DAY_MS;
  }

  #momentOf(state: RoomState): Moment {
    return {
      now: state.timeAt(Math.max(Date.now(), state.lastAt)),
      awaySince: (seat) => {
        const since = this.audience.awaySince(state.lineup[seat]?.player ?? '');
        // Nobody can come back during an outage, so it does not lengthen an absence.
        return since === null ? null : state.timeAt(since + this.#holder.services.uptime.lostSince(since));
      },
    };
  }
}
