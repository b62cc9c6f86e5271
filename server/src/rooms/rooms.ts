import { setImmediate as breathe } from 'node:timers/promises';
import { OnlineError, type Signal } from 'mini-games-panel/online/serving';
import type { Services } from '../services.js';
import type { Visitor } from '../visitor.js';
import type { Decision } from './decisions.js';
import { Directory } from './directory.js';
import { DAY_MS, LiveRoom, type Holder } from './live-room.js';
import { RoomLog } from './log.js';
import { SharedPresence } from './presence.js';
import type { RoomState } from './state.js';

const SWEEP_MS = 3600_000;

/** The rooms that one node holds. Each is only a cache of its log. */
export class Rooms implements Holder {
  readonly log: RoomLog;
  readonly directory: Directory;
  readonly #live = new Map<string, LiveRoom>();
  readonly #presence?: SharedPresence;

  constructor(readonly services: Services) {
    const { db, peers } = services;
    this.log = new RoomLog(db);
    this.directory = new Directory(db);
    if (peers.mayExist) this.#presence = new SharedPresence(services, this.#live);
    peers.hear('moved', (id: string) => this.#live.get(id)?.nudge());
    peers.hear('signal', ([id, signal, key]: [string, Signal, string]) =>
      this.#live.get(id)?.audience.signal(signal, key),
    );
    services.every(SWEEP_MS, () => this.sweep());
  }

  /** Ask it for something at once: a room that is left idle is let go. */
  get(id: string): LiveRoom {
    if (!this.#live.has(id)) this.#live.set(id, new LiveRoom(id, this));
    return this.#live.get(id)!;
  }

  /** A room, if this node has it. */
  held(id: string): LiveRoom | undefined {
    return this.#live.get(id);
  }

  isFull({ revision }: RoomState): boolean {
    return revision >= this.services.limits.entries;
  }

  /** Refuses to make a log that is at its limit any longer. */
  within(state: RoomState, decision: Decision): Decision {
    if (decision && this.isFull(state)) throw new OnlineError('too-long');
    return decision;
  }

  /** Tells everyone who has the room open, on any node. */
  signal<Sent extends Signal>(id: string, signal: Sent, key: string): void {
    this.#live.get(id)?.audience.signal(signal, key);
    this.services.peers.tell('signal', [id, signal, key]);
  }

  stopFollowing(visitor: Visitor, id: string): void {
    const room = this.#live.get(id);
    room?.audience.delete(visitor);
    room?.nudge();
  }

  noteAudience(room: LiveRoom): void {
    this.#presence?.note(room);
  }

  release(room: LiveRoom): void {
    this.#live.delete(room.id);
    void room.close();
  }

  /** Deletes expired rooms, and what was kept only for their sake. */
  async sweep(): Promise<void> {
    const { db, limits } = this.services;
    const before = Date.now() - limits.roomDays * DAY_MS;
    while (await this.directory.sweep(before)) await breathe();
    await db.deleteFrom('mg_outages').where('ended_at', '<', before).execute();
    await db
      .deleteFrom('mg_nodes')
      .where('alive_at', '<', Date.now() - DAY_MS)
      .execute();
    await db
      .deleteFrom('mg_presence')
      .where('node', 'not in', db.selectFrom('mg_nodes').select('id'))
      .execute();
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.#live.values(), (room) => room.close()));
  }
}
