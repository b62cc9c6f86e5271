import english from '../../generated/texts/holdem.js';
import { Listeners, lostBy, type Halt } from '../core/room.js';
import { runSliced } from '../core/scheduler.js';
import type { Match } from '../holdem/match.js';
import { formatPhhs } from '../holdem/phh.js';
import { replayInSteps } from '../holdem/replay.js';
import { openTable, type TablePace, type TableRecord } from '../holdem/table/room.js';
import { fill } from '../core/texts.js';
import { listActions } from '../holdem/table/words.js';
import { OWN_SEAT } from '../holdem/types.js';
import type { Changes } from './changes.js';
import { CenterError } from './errors.js';
import { demandFound, LEASES, newId } from './records.js';
import type { RecordStore } from './store.js';
import { loadMatch, placesOf, putTable, summarise } from './table-records.js';
import type { ReplayKind, Room, RoomView } from './table-types.js';

/** It loads with the room, so that an open table has nothing more to fetch. */
export async function writeReplay(match: Match, kind: ReplayKind): Promise<string> {
  const replay = await runSliced(replayInSteps(match, kind === 'referee' ? kind : 'public'));
  return kind === 'phh' ? formatPhhs(replay.hands.map(({ history }) => history)) : JSON.stringify(replay);
}

/**
 * A Hold'em table that is kept in the database. Opening it takes the lease, and each save checks the lease in the same
 * transaction, so a tab that has lost it can write nothing. No lease needs renewing, and none outlives a crash.
 */
export class LeasedRoom implements Room {
  // `open` sets both before anybody else has the room.
  view!: RoomView;
  #table!: { room: ReturnType<typeof openTable>; match: Match; turnMs?: number };
  readonly #id: string;
  readonly #store: RecordStore;
  readonly #pace: TablePace;
  readonly #holder = newId();
  readonly #listeners = new Listeners();
  #unsubscribe?: () => void;
  #stop?: Halt;
  #isWatched = false;

  private constructor(id: string, store: RecordStore, pace: TablePace) {
    this.#id = id;
    this.#store = store;
    this.#pace = pace;
  }

  static async open(id: string, store: RecordStore, changes: Changes, pace: TablePace): Promise<Room> {
    const room = new LeasedRoom(id, store, pace);
    await room.takeOver();
    room.#unsubscribe = changes.subscribe((topics) => topics.includes(LEASES.name) && room.#checkLease());
    // Another tab may have come while the match was being loaded.
    room.#checkLease();
    return room;
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  async act(action: unknown, turn?: number): Promise<void> {
    if (this.view.connection === 'elsewhere') throw new CenterError('elsewhere');
    await this.#table.room.act(action, turn);
  }

  next(): void {
    this.#table.room.next();
  }

  returnToTable(): Promise<void> {
    return this.#table.room.returnToTable();
  }

  setRunning(running: boolean): void {
    this.#isWatched = running;
    this.#table.room.setRunning(running && !this.#stop);
  }

  leave(): void {
    this.#listeners.clear();
    this.#unsubscribe?.();
    this.setRunning(false);
  }

  async takeOver(): Promise<void> {
    const places = placesOf(this.#id);
    const { saved, isAway, turnMs } = await this.#store.update(
      [places.table, places.match],
      ({ get, put }) => {
        const table = demandFound(get(places.table));
        if (table.status === 'playing') put(places.lease, { holder: this.#holder });
        return { ...table, saved: demandFound(get(places.match)) };
      },
    );
    const match = await loadMatch(saved);
    const pace = { ...this.#pace, turnMs: turnMs ?? this.#pace.turnMs };
    const room = openTable({ match, away: isAway }, pace, (record) => this.#save(record));
    room.subscribe(() => this.#publish());
    this.#table?.room.leave();
    this.#table = { room, match, turnMs };
    this.#halt(undefined);
  }

  /** Goes on from what was last saved. */
  reconnect(): Promise<void> {
    return this.takeOver();
  }

  #save({ match, away }: TableRecord): Promise<void> {
    const { lease } = placesOf(this.#id);
    return this.#store.update([lease], (transaction) => {
      if (transaction.get(lease)?.holder !== this.#holder) {
        this.#halt({ connection: 'elsewhere' });
        throw new CenterError('elsewhere');
      }
      putTable(transaction, summarise(this.#id, match, { isAway: away, turnMs: this.#table.turnMs }), match);
    });
  }

  #checkLease(): void {
    if (this.#table.match.finished) return;
    this.#store.get(placesOf(this.#id).lease).then(
      (lease) => lease?.holder !== this.#holder && this.#halt({ connection: 'elsewhere' }),
      (error) => this.#halt(lostBy(error)),
    );
  }

  /** Stops the table for a reason, or without one lets it go on. */
  #halt(stop: Halt | undefined): void {
    this.#stop = stop;
    this.setRunning(this.#isWatched);
    this.#publish();
  }

  #publish(): void {
    const { room, match, turnMs } = this.#table;
    const { status, running, away, projection } = room.view;
    this.view = {
      ...room.view,
      ...this.#stop,
      table: {
        ...summarise(this.#id, match, { isAway: away, turnMs }),
        // The match may be ahead of what is on show, and must not give the end away.
        status,
        chips: projection.seats[OWN_SEAT].stack,
      },
      legalActions:
        projection.legal && running
          ? listActions(projection.legal, (key, values) => fill(english[key], values))
          : [],
    };
    this.#listeners.call();
  }
}
