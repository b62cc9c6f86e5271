import { nextTurn } from '../core/scheduler.js';
import { centerName, pageCenters } from '../runtime/center-data.js';
import { shownGames } from '../runtime/shown-games.js';
import { UNEXPORTED_KEY } from '../runtime/slot.js';
import type { Store } from '../runtime/store.js';
import { checksumOf, fault, FORMAT, readData, VERSION, type ExportedData, type Progress } from './format.js';
import type { Changes } from './stored-rounds.js';
import { changesFor, readProgress } from './stored.js';

/** Of the name and the version that go with each value. */
const OVERHEAD = '{"version":1,"data":}'.length;

const centerOf = async ({ storageKey, persistent }: Store) =>
  (await import('../center/client.js')).pageClient({ storageKey, noStorage: !persistent });

/** To ask the Game Center itself would fetch its code and make its database, for people who never opened it. */
async function hasCenter({ storageKey }: Store): Promise<boolean> {
  const name = centerName(storageKey);
  if ([...pageCenters().clients].some((client) => client.deref()?.name === name)) return true;
  try {
    return (await indexedDB.databases()).some((database) => database.name === name);
  } catch {
    return false; // Blocked, so nothing was stored.
  }
}

export async function exportFrom(store: Store): Promise<ExportedData> {
  const center = (await hasCenter(store)) && JSON.parse(await (await centerOf(store)).backup());
  const isUsed = center && [center.agents, center.tables, center.reports].some(({ length }) => length);
  // It only removes, so an export is exact where storage is full.
  store.remove(UNEXPORTED_KEY);
  const progress = readProgress(store);
  const checksum = checksumOf(progress.rounds);
  return { format: FORMAT, version: VERSION, ...progress, checksum, ...(isUsed && { center }) };
}

const gamesOf = (store: Store) =>
  [...shownGames].filter(({ runner }) => runner?.store.prefix === store.prefix);

/** Other tabs would hear of writes that were then undone, so the room is tried first under a name that nobody watches. */
function plan(store: Store, progress: Progress): Changes {
  const inPlay = gamesOf(store).flatMap(({ runner }) =>
    runner?.status === 'playing' && !runner.playback ? runner.slot : [],
  );
  const sizeOf = (key: string, value: unknown) =>
    value === undefined ? 0 : store.prefix.length + key.length + OVERHEAD + JSON.stringify(value).length;
  const growths = [...changesFor(store, progress, inPlay)]
    .map(([key, value]) => ({ key, value, growth: sizeOf(key, value) - sizeOf(key, store.read(key)) }))
    .sort((one, other) => one.growth - other.growth);
  if (growths.some(({ key }) => store.conditionOf(key) === 'newer')) throw fault('error.newerHere');
  const room = growths.reduce((sum, { growth }) => sum + growth, 0);
  if (room > 0) {
    const reason = store.write('room', ' '.repeat(room));
    store.remove('room');
    if (reason === 'full') throw fault('error.full');
  }
  return new Map(growths.map(({ key, value }) => [key, value]));
}

/** Makes all of the changes, or none. */
function commit(store: Store, changes: Changes): void {
  const set = (key: string, value: unknown) =>
    value === undefined ? store.remove(key) : store.write(key, value);
  const undo: [string, unknown][] = [];
  for (const [key, value] of changes) {
    undo.unshift([key, store.read(key)]);
    if (set(key, value) !== 'full') continue;
    for (const [key, value] of undo) set(key, value);
    throw fault('error.full');
  }
}

/** A round in play, and a result or a replay on show, only get their new best. */
async function show(store: Store): Promise<void> {
  for (const game of gamesOf(store)) {
    const runner = game.runner!;
    const isWaiting = runner.status === 'ready' || (runner.status === 'paused' && !runner.playback);
    runner.scores.board.reload();
    if (!runner.module.oneRound) {
      const hasNewOptions = runner.status === 'ready' && runner.preferences.reload();
      if (isWaiting && runner.session.isBehind) await runner.catchUp.pickUp();
      else if (hasNewOptions) await runner.open();
    }
    game.update();
  }
}

export async function importInto(store: Store, data: unknown): Promise<void> {
  const { progress, center } = await readData(data);
  if (center !== undefined) {
    // The Center's records cannot be taken back, so they wait until the rest is known to fit.
    plan(store, progress);
    await (await centerOf(store)).restore(JSON.stringify(center), { allOrNothing: true });
  }
  // Years of history take a while to check and again to merge, and a game may be running.
  await nextTurn();
  const changes = plan(store, progress);
  commit(store, changes);
  if (changes.size) await show(store);
}
