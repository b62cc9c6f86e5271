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

/** Reads only the places that the transaction was opened on. */
export interface Transaction {
  get<T>(place: Place<T>): T | undefined;
  put<T>(place: Place<T>, data: T): void;
  delete(place: Place): void;
}

interface Stored {
  key: string;
  version: number;
  data: unknown;
}

/** Null stands for a deletion. */
type Writes = Map<string, Stored | null>;

function unwrap<T>({ schema }: Shelf<T>, record: Stored): T | undefined {
  const result = record.version === RECORD_VERSION ? v.safeParse(schema, record.data) : undefined;
  return result?.success ? result.output : undefined;
}

/** Checks the record now. Only asking for its data throws if it cannot be read. */
function readerOf<T>(shelf: Shelf<T>, record: Stored | null | undefined): () => T | undefined {
  const data = record ? unwrap(shelf, record) : undefined;
  return () => {
    if (record && data === undefined) throw new CenterError('unreadable');
    return data;
  };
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

  async get<T>(place: Place<T>): Promise<T | undefined> {
    const stored: Stored | undefined = await this.#use(async (database) => database?.get(RECORDS, place.key));
    return readerOf(place.shelf, this.#latest(place.key, stored))();
  }

  /** Passes over damaged and newer records, and leaves them where they are. */
  list<T>(shelf: Shelf<T>): Promise<T[]> {
    return this.#use((database) => this.#list(shelf, database));
  }

  /** Reads, decides and writes as one transaction. If `change` throws, nothing is written. */
  update<R>(reads: readonly Place[], change: (transaction: Transaction) => R): Promise<R> {
    const done = this.#queue.then(() => this.#use((database) => this.#update(reads, change, database)));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #list<T>(shelf: Shelf<T>, database?: IDBPDatabase): Promise<T[]> {
    const found = new Map<string, T | undefined>();
    const prefix = at(shelf, '').key;
    for (let after = prefix; database;) {
      const range = IDBKeyRange.bound(after, `${prefix}\uffff`, true);
      const page: Stored[] = await database.getAll(RECORDS, range, PAGE_SIZE);
      for (const record of page) found.set(record.key, unwrap(shelf, record));
      if (page.length < PAGE_SIZE) break;
      after = page[PAGE_SIZE - 1].key;
    }
    for (const [key, record] of this.#unsaved) {
      // What is held in memory was written by this page, to this shelf's type.
      if (key.startsWith(prefix)) found.set(key, structuredClone(record?.data) as T | undefined);
    }
    return [...found.values()].filter((data) => data !== undefined);
  }

  async #update<R>(
    reads: readonly Place[],
    change: (transaction: Transaction) => R,
    database?: IDBPDatabase,
  ): Promise<R> {
    const { status } = this;
    const transaction = database?.transaction(RECORDS, 'readwrite');
    const readers = new Map<string, () => unknown>();
    await Promise.all(
      reads.map(async ({ key, shelf }) =>
        readers.set(key, readerOf(shelf, this.#latest(key, await transaction?.store.get(key)))),
      ),
    );
    const writes: Writes = new Map();
    const result = change({
      // A key begins with the name of its shelf, whose schema the reader has applied.
      get: <T>({ key }: Place<T>) => readers.get(key)?.() as T | undefined,
      put: ({ key }, data) => writes.set(key, { key, version: RECORD_VERSION, data }),
      delete: ({ key }) => writes.set(key, null),
    });
    const isKept = transaction && (await send(transaction, writes));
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
