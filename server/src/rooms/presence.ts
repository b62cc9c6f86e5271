import { sql } from 'kysely';
import { BEAT_MS } from '../cluster/uptime.js';
import type { Services } from '../services.js';
import type { LiveRoom } from './live-room.js';

/** A node that has been silent for this long is gone, and so are its players. */
const GONE_MS = 4 * BEAT_MS;
const SWEEP_MS = 1500;
const BATCH = 1000;

/** Shares between nodes who has which room open, and finds the changes whose nudge was lost. */
export class SharedPresence {
  readonly #services: Services;
  readonly #rooms: ReadonlyMap<string, LiveRoom>;
  /** Rooms whose row is out of date. */
  readonly #unwritten = new Set<string>();
  #writing?: Promise<void>;

  constructor(services: Services, rooms: ReadonlyMap<string, LiveRoom>) {
    this.#services = services;
    this.#rooms = rooms;
    services.peers.hear('present', (ids: string[]) => this.#read(ids).catch(services.report));
    services.every(SWEEP_MS, () => this.#sweep());
  }

  note({ id }: LiveRoom): void {
    this.#unwritten.add(id);
    this.#flush().catch(this.#services.report);
  }

  #flush(): Promise<void> {
    const writeAll = async () => {
      while (this.#unwritten.size) await this.#write([...this.#unwritten].slice(0, BATCH));
    };
    return (this.#writing ??= writeAll().finally(() => (this.#writing = undefined)));
  }

  async #write(ids: string[]): Promise<void> {
    const { db, uptime, peers } = this.#services;
    const { node } = uptime;
    const rows = ids.map((room) => {
      this.#unwritten.delete(room);
      return { node, room, players: JSON.stringify(this.#rooms.get(room)?.audience.players ?? []) };
    });
    try {
      await db
        .insertInto('mg_presence')
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(['room', 'node']).doUpdateSet(({ ref }) => ({ players: ref('excluded.players') })),
        )
        .execute();
      const empty = rows.filter(({ players }) => players === '[]').map(({ room }) => room);
      if (empty.length)
        await db.deleteFrom('mg_presence').where('node', '=', node).where('room', 'in', empty).execute();
    } catch (error) {
      for (const id of ids) this.#unwritten.add(id);
      throw error;
    }
    peers.tell('present', ids);
    await this.#read(ids);
  }

  /** Of these rooms, brings those that this node holds up to date with the database. */
  async #read(wanted: string[]): Promise<void> {
    const { db, uptime } = this.#services;
    const ids = wanted.filter((id) => this.#rooms.has(id));
    if (!ids.length) return;
    const { rows } = await sql<{ id: string; last: number | null; lists: string[] }>`
      select id,
        (select max(place) from mg_entries where room = open.id) as last,
        array(
          select players from mg_presence join mg_nodes on mg_nodes.id = node
          where room = open.id and node <> ${uptime.node} and alive_at > ${Date.now() - GONE_MS}
        ) as lists
      from unnest(${ids}::text[]) as open(id)`.execute(db);
    for (const { id, last, lists } of rows) {
      const room = this.#rooms.get(id);
      const isNews = room?.audience.setElsewhere(lists.flatMap((list) => JSON.parse(list)));
      if (room && (isNews || room.revision <= (last ?? 0))) room.nudge();
    }
  }

  async #sweep(): Promise<void> {
    await this.#flush();
    await this.#read(
      [...this.#rooms.values()].filter(({ audience }) => !audience.isEmpty).map(({ id }) => id),
    );
  }
}
