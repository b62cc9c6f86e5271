import { messageOf } from '../holdem/limits.js';
import { TableDriver, type DriverOptions, type TableRecord } from '../holdem/table/driver.js';
import type { Action, LegalActions } from '../holdem/types.js';
import type { Changes } from './changes.js';
import { CenterError } from './errors.js';
import { demandFound, LEASES, newId } from './records.js';
import type { RecordStore } from './store.js';
import { loadMatch, PERSON_SEAT, placesOf, putTable, summarise } from './table-records.js';
import type { LegalAction, Room, RoomView } from './table-types.js';

export type Pacing = Pick<DriverOptions, 'turnMs' | 'pace'>;

function listActions({ call, raise }: LegalActions): LegalAction[] {
  const sizes = raise ? [...new Set([raise.min, raise.max])] : [];
  return [
    { label: 'Fold', action: { type: 'fold' } },
    call
      ? { label: `Call ${call}`, action: { type: 'call' } }
      : { label: 'Check', action: { type: 'check' } },
    ...sizes.map((to) => ({ label: `Raise to ${to}`, action: { type: 'raise', to } })),
  ];
}

/**
 * A Hold'em table that this page drives. Opening it takes the lease, and each save checks the lease in the same
 * transaction, so a tab that has lost it can write nothing. No lease needs renewing, and none outlives a crash.
 */
export class LocalRoom implements Room {
  readonly #id: string;
  readonly #store: RecordStore;
  readonly #pacing: Pacing;
  readonly #holder = newId();
  readonly #listeners = new Set<() => void>();
  #unsubscribe?: () => void;
  // `open` sets both before anybody else has the room.
  #driver!: TableDriver;
  #view!: RoomView;
  #connection: Pick<RoomView, 'connection' | 'problem'> = { connection: 'live' };
  #isWatched = false;

  private constructor(id: string, store: RecordStore, pacing: Pacing) {
    this.#id = id;
    this.#store = store;
    this.#pacing = pacing;
  }

  static async open(id: string, store: RecordStore, changes: Changes, pacing: Pacing): Promise<Room> {
    const room = new LocalRoom(id, store, pacing);
    await room.takeOver();
    room.#unsubscribe = changes.subscribe((topics) => topics.includes(LEASES.name) && room.#checkLease());
    // Another tab may have come while the match was being loaded.
    room.#checkLease();
    return room;
  }

  get view(): RoomView {
    return this.#view;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  act(action: unknown): void {
    if (this.#connection.connection === 'elsewhere') throw new CenterError('elsewhere');
    this.#driver.act(action as Action); // The rules refuse anything else.
  }

  next(): void {
    this.#driver.next();
  }

  returnToTable(): void {
    this.#driver.returnToTable();
  }

  setRunning(running: boolean): void {
    this.#isWatched = running;
    this.#driver.setRunning(running && this.#connection.connection === 'live');
  }

  leave(): void {
    this.#listeners.clear();
    this.#unsubscribe?.();
    this.setRunning(false);
  }

  async takeOver(): Promise<void> {
    const places = placesOf(this.#id);
    const { saved, isAway } = await this.#store.update([places.table, places.match], ({ get, put }) => {
      const { status, isAway } = demandFound(get(places.table));
      if (status === 'playing') put(places.lease, { holder: this.#holder });
      return { saved: demandFound(get(places.match)), isAway };
    });
    const match = await loadMatch(saved);
    this.#driver?.setRunning(false);
    this.#driver = new TableDriver({
      ...this.#pacing,
      match,
      away: isAway,
      seat: PERSON_SEAT,
      save: (record) => this.#save(record),
      changed: () => this.#publish(),
      failed: (error) => this.#fail(error),
    });
    this.#connect({ connection: 'live' });
  }

  /** Goes on from what was last saved. */
  reconnect(): Promise<void> {
    return this.takeOver();
  }

  #save({ match, away }: TableRecord): Promise<void> {
    const { lease } = placesOf(this.#id);
    return this.#store.update([lease], (transaction) => {
      if (transaction.get(lease)?.holder !== this.#holder) throw new CenterError('elsewhere');
      putTable(transaction, summarise(this.#id, match, away), match);
    });
  }

  #checkLease(): void {
    if (this.#driver.record.match.finished) return;
    this.#store.get(placesOf(this.#id).lease).then(
      (lease) => lease?.holder !== this.#holder && this.#connect({ connection: 'elsewhere' }),
      (error) => this.#fail(error),
    );
  }

  #fail(error: unknown): void {
    const isTaken = error instanceof CenterError && error.code === 'elsewhere';
    this.#connect(isTaken ? { connection: 'elsewhere' } : { connection: 'lost', problem: messageOf(error) });
  }

  #connect(connection: Pick<RoomView, 'connection' | 'problem'>): void {
    this.#connection = connection;
    this.setRunning(this.#isWatched);
    this.#publish();
  }

  #publish(): void {
    const { state, record } = this.#driver;
    const { legal, phase, seats } = state.projection;
    this.#view = {
      ...state,
      ...this.#connection,
      table: {
        ...summarise(this.#id, record.match, record.away),
        // The match may be ahead of what is on show, and must not give the end away.
        status: phase === 'finished' ? 'finished' : 'playing',
        chips: seats[PERSON_SEAT].stack,
      },
      legalActions: legal && state.running ? listActions(legal) : [],
    };
    for (const listener of this.#listeners) listener();
  }
}
