// Brings the agents, tables and reports of a file in among those that are stored, and loses nothing of either.
import { nextTurn } from '../core/scheduler.js';
import { hashText } from '../holdem/shuffle.js';
import type { Outcome } from './agent-types.js';
import { releasePortraits, soundPortrait } from './portraits.js';
import { copyId, familyOf, PORTRAITS, type PortraitRecord } from './records.js';
import {
  at,
  isSound,
  type Found,
  type Place,
  type RecordStore,
  type Shelf,
  type Transaction,
} from './store.js';

/** Things that are checked or joined in one task. */
const BATCH_SIZE = 25;

/** The entries of a list, with pauses in which the page can respond. */
export async function* paced<T>(items: readonly T[]): AsyncGenerator<[number, T]> {
  for (const [index, item] of items.entries()) {
    if (index % BATCH_SIZE === BATCH_SIZE - 1) await nextTurn();
    yield [index, item];
  }
}

interface Item {
  id: string;
}

/** One sort of thing that files hold. */
export interface Kind<T extends Item> {
  /** Where its parts are stored, each under its id. The first shelf is the one that lists it. */
  shelves: readonly Shelf<object>[];
  /** What a file says of it, given those of its stored parts that can be read. */
  entryOf(parts: (object | undefined)[], id: string): unknown;
  /** Throws unless the entry is fit for use. */
  check(entry: unknown, where: string): T | Promise<T>;
  /** One with the work of both: `here` itself if it has it all, and undefined if the two clash. */
  join(here: T, there: T): T | undefined;
  /** Equal for two that a person could not tell apart. */
  contentOf(item: T): string;
  sittersOf(item: T): { portrait?: string }[];
  put(transaction: Transaction, item: T): void;
}

/** What is under an id. `item` is absent if the parts make nothing usable. */
interface Stored<T> {
  places: Place<object>[];
  parts: Found<object>[];
  entry?: unknown;
  item?: T;
}

/** The stored things of one kind, each read and checked once, as a file's would be. */
export class Stock<T extends Item> {
  readonly #read = new Map<string, Stored<T>>();

  private constructor(
    readonly store: RecordStore,
    readonly kind: Kind<T>,
    readonly listed: ReadonlyMap<string, Found<object>>,
  ) {}

  static async take<T extends Item>(store: RecordStore, kind: Kind<T>): Promise<Stock<T>> {
    return new Stock(store, kind, await store.survey(kind.shelves[0]));
  }

  async read(id: string): Promise<Stored<T>> {
    if (!this.#read.has(id)) this.#read.set(id, await this.#fetch(id));
    return this.#read.get(id)!;
  }

  async #fetch(id: string): Promise<Stored<T>> {
    const places = this.kind.shelves.map((shelf) => at(shelf, id));
    const details = await Promise.all(places.slice(1).map((place) => this.store.inspect(place)));
    const parts = [this.listed.get(id), ...details];
    if (parts.includes('newer') || !parts.some(isSound)) return { places, parts };
    try {
      const entry = this.kind.entryOf(
        parts.map((part) => (isSound(part) ? part : undefined)),
        id,
      );
      return { places, parts, entry, item: { ...(await this.kind.check(entry, id)), id } };
    } catch {
      return { places, parts };
    }
  }
}

export interface Arrival<T> {
  /** What now stands for it here. */
  item: T;
  outcome: Outcome;
}

/** What would become of the things of one kind. */
export interface Plan<T extends Item = Item> {
  kind: Kind<T>;
  arrivals: Arrival<T>[];
  writes: { item: T; over: Stored<T> }[];
}

/**
 * A thing is joined with whichever of its family has gone the same way. Two browsers that have swapped backups each
 * hold the other's side as a copy, and so further work on either side makes no more copies.
 */
export async function plan<T extends Item>(
  store: RecordStore,
  kind: Kind<T>,
  items: readonly T[],
  isReserved: (id: string) => boolean = () => false,
): Promise<Plan<T>> {
  const stock = await Stock.take(store, kind);
  const families = new Map<string, string[]>();
  for (const id of stock.listed.keys())
    families.set(familyOf(id), [...(families.get(familyOf(id)) ?? []), id]);
  const writes = new Map<string, Plan<T>['writes'][number]>();
  /** Things that are apart in the file stay apart. */
  const claimed = new Set<string>();

  const write = async (item: T) => writes.set(item.id, { item, over: await stock.read(item.id) });

  async function isFree(id: string): Promise<boolean> {
    const { item, parts } = await stock.read(id);
    return !item && !parts.includes('newer') && !writes.has(id) && !isReserved(id);
  }

  async function findKin(arriving: T) {
    const kin = [];
    for (const id of new Set([arriving.id, ...(families.get(familyOf(arriving.id)) ?? [])])) {
      const { item, parts } = await stock.read(id);
      const here = item && (writes.get(id)?.item ?? item);
      const joined = here && !isReserved(id) && kind.join(here, arriving);
      if (joined) kin.push({ here, joined, isWhole: parts.every(isSound) });
    }
    return kin.find(({ here, joined }) => joined === here) ?? kin.find(({ here }) => !claimed.has(here.id));
  }

  async function settle(arriving: T): Promise<Arrival<T>> {
    const kin = await findKin(arriving);
    if (kin) {
      const { here, joined, isWhole } = kin;
      if (joined !== here || !isWhole) await write(joined);
      const isSame = isWhole && (joined === here || kind.contentOf(joined) === kind.contentOf(here));
      return { item: joined, outcome: isSame ? 'skipped' : 'updated' };
    }
    let { id } = arriving;
    // A copy's id follows from its content, so that two tabs that restore one file at once make one copy.
    while (!(await isFree(id))) id = copyId(id, hashText(id + kind.contentOf(arriving)));
    const item = { ...arriving, id };
    await write(item);
    return { item, outcome: id === arriving.id ? 'added' : 'copied' };
  }

  const arrivals: Arrival<T>[] = [];
  // Those that are here under their own id have the first claim on it.
  const ordered = items.toSorted(
    (first, second) => +stock.listed.has(second.id) - +stock.listed.has(first.id),
  );
  for await (const [, arriving] of paced(ordered)) {
    const arrival = await settle(arriving);
    claimed.add(arrival.item.id);
    arrivals.push(arrival);
  }
  return { kind, arrivals, writes: [...writes.values()] };
}

/** The pictures of the file that are wanted here. To get one back is an update of whoever shows it. */
async function findWanted(store: RecordStore, plans: Plan[], portraits: readonly PortraitRecord[]) {
  const lacking = new Map<string, PortraitRecord>();
  for (const portrait of portraits) {
    const found = await store.inspect(at(PORTRAITS, portrait.id));
    if (found !== 'newer' && !soundPortrait(found)) lacking.set(portrait.id, portrait);
  }
  const wanted = new Set<PortraitRecord>();
  for (const { kind, arrivals } of plans) {
    for (const arrival of arrivals) {
      const pictures = kind
        .sittersOf(arrival.item)
        .flatMap(({ portrait = '' }) => lacking.get(portrait) ?? []);
      for (const picture of pictures) wanted.add(picture);
      if (pictures.length && arrival.outcome === 'skipped') arrival.outcome = 'updated';
    }
  }
  return wanted;
}

/** Carries the plans out in one transaction. If another tab has written meanwhile, they are made again. */
export async function merge<Plans extends Plan[]>(
  store: RecordStore,
  makePlans: () => Promise<[...Plans]>,
  portraits: readonly PortraitRecord[],
  mustKeep = false,
): Promise<Plans> {
  const plans = await makePlans();
  const wanted = await findWanted(store, plans, portraits);
  const writes = plans.flatMap(({ kind, writes }) => writes.map((write) => ({ kind, ...write })));
  const isDone = await store.update(
    writes.flatMap(({ over }) => over.places),
    (transaction) => {
      const isAsRead = ({ places, parts }: Stored<Item>) =>
        JSON.stringify(places.map(transaction.inspect)) === JSON.stringify(parts);
      if (!writes.every(({ over }) => isAsRead(over))) return false;
      for (const portrait of wanted) transaction.put(at(PORTRAITS, portrait.id), portrait);
      for (const { kind, item, over } of writes) {
        if (!over.item) over.places.forEach(transaction.setAside);
        kind.put(transaction, item);
      }
      return true;
    },
    mustKeep,
  );
  if (!isDone) return merge(store, makePlans, portraits, mustKeep);
  await releasePortraits(
    store,
    writes.flatMap(({ kind, over }) => (over.item ? kind.sittersOf(over.item) : [])),
  );
  return plans;
}
