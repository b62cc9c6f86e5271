import { createAdapter } from '@socket.io/postgres-adapter';
import type pg from 'pg';
import type { Server } from 'socket.io';
import type { Report } from '../report.js';

/** The other nodes, if there can be any. What they are told may be lost, so it is only ever a nudge to read the database. */
export class Peers {
  readonly #io?: Server;
  readonly #outbox = new Map<string, unknown[]>();

  constructor(io: Server, pool: pg.Pool | undefined, report: Report) {
    if (!pool) return;
    this.#io = io;
    const lender = {
      query: pool.query.bind(pool),
      // The adapter keeps one connection to listen on, and does not give it back when the database drops it.
      async connect() {
        const client = await pool.connect();
        return client.once('end', () => client.release(true));
      },
    };
    // It calls no other member of a pool.
    io.adapter(
      createAdapter(lender as pg.Pool, {
        channelPrefix: 'mini-games',
        tableName: 'mg_packets',
        errorHandler: report,
      }),
    );
  }

  get mayExist(): boolean {
    return !!this.#io;
  }

  /** All that is told in one turn of the event loop goes as one packet. */
  tell(topic: string, item: unknown): void {
    if (!this.#io) return;
    if (!this.#outbox.size) setImmediate(() => this.#send());
    const items = this.#outbox.get(topic);
    if (items) items.push(item);
    else this.#outbox.set(topic, [item]);
  }

  hear<Item>(topic: string, listener: (item: Item) => void): void {
    this.#io?.on(topic, (items: Item[]) => items.forEach((item) => listener(item)));
  }

  #send(): void {
    for (const [topic, items] of this.#outbox) this.#io?.serverSideEmit(topic, items);
    this.#outbox.clear();
  }
}
