import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { openDB } from 'idb';
import {
  createClient,
  type Agent,
  type ClientOptions,
  type GameCenterClient,
  type RefusalCode,
  type Room,
} from '../../src/center/index.js';

let keys = 0;

/** A browser of its own: `tab()` gives clients that share its database, and `database()` looks inside it. */
export function newBrowser() {
  const storageKey = `test-${keys++}`;
  return {
    storageKey,
    tab: (options: ClientOptions = {}) => createClient({ storageKey, pace: 0, turnMs: 0, ...options }),
    database: () => openDB(`mini-games:${storageKey}:center`),
  };
}

export const newClient = (options?: ClientOptions) => newBrowser().tab(options);

export const refused = (work: Promise<unknown>, code: RefusalCode, message = /./) =>
  assert.rejects(work, { name: 'CenterError', code, message });

/** The client goes by a picture's first bytes, and leaves the decoding to the browser. */
export const picture = (content: string) => new Blob([`RIFF0000WEBP${content}`]);

export async function publishAgent({ agents }: GameCenterClient, name: string, bluffing = 33) {
  const clone = await agents.clone('otto@1', { name });
  return agents.publish(
    await agents.save(clone, { ...withBluffing(clone, bluffing), portrait: picture(name) }),
  );
}

export function untilView(room: Room, holds: (view: Room['view']) => unknown): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (!holds(room.view)) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = room.subscribe(check);
    check();
  });
}

export const untilTurn = (room: Room) =>
  untilView(room, ({ legalActions, table }) => legalActions.length || table.status === 'finished');

/** Checks and calls until the condition holds on the person's turn, or the match is over. */
export async function play(room: Room, isDone: (view: Room['view']) => boolean = () => false): Promise<void> {
  room.setRunning(true);
  for (;;) {
    await untilTurn(room);
    if (room.view.table.status === 'finished' || isDone(room.view)) return;
    await room.act(room.view.legalActions[1].action);
  }
}

/** Writes are made in order, so they are all done when one more is. */
export const settled = (client: GameCenterClient) => client.arena.delete('none');

export async function finishedTable(client: GameCenterClient, opponents = ['bruno@1']) {
  const { id } = await client.tables.create({ opponents, maxHands: 3, seed: 'finished' });
  const room = await client.tables.open(id);
  await play(room);
  room.leave();
  await settled(client);
  return id;
}

/** Takes some turns at a table, and leaves it on the next. */
export async function playOn(client: GameCenterClient, id: string, move: 'fold' | 'call', turns: number) {
  const room = await client.tables.open(id);
  room.setRunning(true);
  for (await untilTurn(room); turns--; await untilTurn(room))
    await room.act(room.view.legalActions[move === 'fold' ? 0 : 1].action);
  room.leave();
  await settled(client);
}

/** In the order of their ids, and without the revision, which is each browser's own. */
export const ownAgents = async ({ agents }: GameCenterClient) =>
  (await agents.list())
    .filter(({ origin }) => origin === 'own')
    .map((agent) => ({ ...agent, revision: 0 }))
    .sort((first, second) => first.id.localeCompare(second.id));

export function withBluffing({ draft, versions }: Agent, bluffing: number) {
  const strategy = draft ?? versions.at(-1)!.version;
  return { draft: { ...strategy, sliders: { ...strategy.sliders, bluffing } } };
}
