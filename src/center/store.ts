import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { CenterError } from './errors.js';

const RECORD_VERSION = 1;
/** Records read in one task, so that a long list never blocks the page. */
const PAGE_SIZE = 50;
const RECORDS = 'records';

/** `off` is by the host's choice; with `blocked` and `full`, work lasts only as long as the page. */
export type StorageStatus = 'kept' | 'off' | 'blocked' | 'full';

/** One kind of record. */
export interface Shelf<T> {
  name: string;
  schema: v.GenericSchema<unknown, T>;
}

/** Names a record. */
export interface Place<T = unknown> {
  key: string;
  shelf: Shelf<T>;
}

export const at = <T>(shelf: Shelf<T>, id: string): Place<T> => ({ key: `${shelf.name}/${id}`, shelf });

/** What is in a place: its record, why that cannot be read, or nothing. */
export type Found<T> = T | 'damaged' | 'newer' | undefined;

export const isSound = <T>(found: Found<T>): found is T => typeof found === 'object';

/** Reads only the places that the transaction was opened on. */
export interface Transaction {
  get<T>(place: Place<T>): T | undefined;
  inspect<T>(place: Place<T>): Found<T>;
  put<T>(place: Place<T>, data: T): void;
  /** Keeps a copy of a damaged record that is about to be replaced, where nothing reads it. */
  setAside(place: Place): void;
  delete(place: Place): void;
}

interface Stored {
  key: string;
  version: number;
  data: unknown;
}

/** Null stands for a deletion. */
type Writes = Map<string, Stored | null>;

function unwrap<T>({ schema }: Shelf<T>, record: Stored | null | undefined): Found<T> {
  if (!record) return undefined;
  if (record.version > RECORD_VERSION) return 'newer';
  const { success, output } = v.safeParse(schema, record.data);
  return success && record.version === RECORD_VERSION ? output : 'damaged';
}

function demandReadable<T>(found: Found<T>): T | undefined {
  if (found === undefined || isSound(found)) return found;
  throw new CenterError('unreadable');
}

/**
 * Versioned records in IndexedDB. What the browser will not take is held in memory, and offered again later.
 * The database is open only during a call, so an idle page holds nothing and blocks nobody.
 */
export class RecordStore {
  readonly #name: string | null;
  readonly #changed: (shelves: string[]) => void;
  readonly #unsaved: Writes = new Map();
  #isBlocked = false;
  #erasures = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /** Without a name, nothing is written. `changed` hears of the shelves written to, and of `status`. */
  constructor(name: string | null, changed: (shelves: string[]) => void) {
    this.#name = name;
    this.#changed = changed;
  }

  get status(): StorageStatus {
    if (!this.#name) return 'off';
    return this.#isBlocked ? 'blocked' : this.#unsaved.size ? 'full' : 'kept';
  }

  get holdsWork(): boolean {
    return this.#unsaved.size > 0;
  }

  get erasures(): number {
    return this.#erasures;
  }

  /** Drops what is held in memory, and the updates that are still waiting, as the database is being deleted. */
  forget(): void {
    this.#unsaved.clear();
    this.#erasures++;
  }

  async get<T>(place: Place<T>): Promise<T | undefined> {
    return demandReadable(await this.inspect(place));
  }

  async inspect<T>({ key, shelf }: Place<T>): Promise<Found<T>> {
    return unwrap(shelf, this.#latest(key, await this.#use(async (database) => database?.get(RECORDS, key))));
  }

  /** Passes over damaged and newer records, and leaves them where they are. */
  async list<T>(shelf: Shelf<T>): Promise<T[]> {
    return [...(await this.survey(shelf)).values()].filter(isSound);
  }

  /** All that is on a shelf, by id. */
  survey<T>(shelf: Shelf<T>): Promise<Map<string, Found<T>>> {
    return this.#use((database) => this.#survey(shelf, database));
  }

  /**
   * Reads, decides and writes as one transaction. If `change` throws, nothing is written. With `mustKeep`, what finds no
   * room is refused rather than held in memory.
   */
  update<R>(reads: readonly Place[], change: (transaction: Transaction) => R, mustKeep = false): Promise<R> {
    const erasures = this.#erasures;
    const changeUnlessErased = (transaction: Transaction) => {
      if (erasures !== this.#erasures) throw new CenterError('missing');
      return change(transaction);
    };
    const done = this.#queue.then(() =>
      this.#use((database) => this.#update(reads, changeUnlessErased, mustKeep, database)),
    );
    this.#queue = done.catch(() => {});
    return done;
  }

  async #survey<T>(shelf: Shelf<T>, database?: IDBPDatabase): Promise<Map<string, Found<T>>> {
    const found = new Map<string, Found<T>>();
    const prefix = at(shelf, '').key;
    const note = (key: string, record: Stored | null) =>
      record
        ? found.set(key.slice(prefix.length), unwrap(shelf, record))
        : found.delete(key.slice(prefix.length));
    for (let after = prefix; database;) {
      const range = IDBKeyRange.bound(after, `${prefix}\uffff`, true);
      const page: Stored[] = await database.getAll(RECORDS, range, PAGE_SIZE);
      for (const record of page) note(record.key, record);
      if (page.length < PAGE_SIZE) break;
      after = page[PAGE_SIZE - 1].key;
    }
    for (const [key, record] of this.#unsaved) if (key.startsWith(prefix)) note(key, record);
    return found;
  }

  async #update<R>(
    reads: readonly Place[],
    change: (transaction: Transaction) => R,
    mustKeep: boolean,
    database?: IDBPDatabase,
  ): Promise<R> {
    const { status } = this;
    const transaction = database?.transaction(RECORDS, 'readwrite');
    const read = new Map<string, Stored | null | undefined>();
    await Promise.all(
      reads.map(async ({ key }) => read.set(key, this.#latest(key, await transaction?.store.get(key)))),
    );
    const writes: Writes = new Map();
    const inspect = <T>({ key, shelf }: Place<T>) => unwrap(shelf, read.get(key));
    const result = change({
      inspect,
      get: (place) => demandReadable(inspect(place)),
      put: ({ key }, data) => writes.set(key, { key, version: RECORD_VERSION, data }),
      setAside({ key }) {
        const record = read.get(key);
        if (record) writes.set(`aside/${key}`, { ...record, key: `aside/${key}` });
      },
      delete: ({ key }) => writes.set(key, null),
    });
    const isKept = transaction && (await send(transaction, writes));
    if (mustKeep && isKept === false) throw new CenterError('no-room');
    for (const [key, record] of writes) {
      if (isKept) this.#unsaved.delete(key);
      else this.#unsaved.set(key, structuredClone(record));
    }
    // There may be room again.
    if (isKept) await this.#flush(database!);
    const shelves = new Set([...writes.keys()].map((key) => key.split('/')[0]));
    if (status !== this.status) shelves.add('status');
    if (shelves.size) this.#changed([...shelves]);
    return result;
  }

  async #flush(database: IDBPDatabase): Promise<void> {
    if (!this.#unsaved.size) return;
    if (await send(database.transaction(RECORDS, 'readwrite'), this.#unsaved)) this.#unsaved.clear();
  }

  #latest(key: string, stored: Stored | undefined): Stored | null | undefined {
    return this.#unsaved.has(key) ? this.#unsaved.get(key) : stored;
  }

  async #use<R>(work: (database?: IDBPDatabase) => Promise<R>): Promise<R> {
    const { status } = this;
    const database = this.#name ? await connect(this.#name).catch(() => undefined) : undefined;
    this.#isBlocked = !database;
    if (status !== this.status) this.#changed(['status']);
    try {
      return await work(database);
    } finally {
      database?.close();
    }
  }
}

async function connect(name: string): Promise<IDBPDatabase> {
  return openDB(name, 1, {
    upgrade: (created) => void created.createObjectStore(RECORDS, { keyPath: 'key' }),
  });
}

/** Whether all of the writes were committed. Otherwise none was. */
async function send(
  transaction: IDBPTransaction<unknown, [typeof RECORDS], 'readwrite'>,
  writes: Writes,
): Promise<boolean> {
  const { store } = transaction;
  const requests = [...writes].map(async ([key, record]) => {
    try {
      await (record ? store.put(record) : store.delete(key));
    } catch {
      // A request that fails aborts its transaction by itself, but one that throws does not.
      transaction.abort();
    }
  });
  const [done] = await Promise.allSettled([transaction.done, ...requests]);
  return done.status === 'fulfilled';
}
