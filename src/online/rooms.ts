import { lostBy } from '../core/room.js';
import { withChanges } from './changes.js';
import { OnlineError } from './errors.js';
import { drawKey, type Link } from './link.js';
import type { PlayView, RoomCard, SentView } from './protocol.js';
import type { Request } from './requests.js';
import { OnlineRoom, type OnlineView, type RoomKeeper } from './room.js';

const REOPEN_MS = 2000;

/** With it, a server that has other rules refuses with the code `reload`. */
interface Versioned {
  rulesVersion?: number;
}

/** A room that this connection follows, for any number of callers. */
interface Followed {
  view: OnlineView;
  handles: Set<OnlineRoom>;
}

/** The rooms of one player. */
export class Rooms {
  readonly #link: Link;
  readonly #followed = new Map<string, Followed>();
  #entering = 0;
  readonly #keeper: RoomKeeper = {
    receive: (view) => this.#link.read(() => this.#receive(view)),
    release: (room) => {
      this.#followed.get(room.id)?.handles.delete(room);
      this.#closeUnused();
    },
  };

  /** @internal */
  constructor(link: Link) {
    this.#link = link;
    link.on('view', (view) => this.#receive(view));
    link.on('changes', (view) => {
      const before = this.#followed.get(view.id)?.view.projection;
      if (before) this.#receive({ ...view, projection: withChanges(before, view.projection) });
    });
    link.on('gone', (id, why) => this.#drop(id, OnlineError.from(why)));
    link.on('signal', (id, signal) => this.#followed.get(id)?.handles.forEach((room) => room.hear(signal)));
    link.changes.add(() => {
      for (const id of this.#followed.keys()) {
        if (link.problem) this.#drop(id, link.problem);
        else if (link.isLive) void this.#reopen(id);
        else this.#change(id, { connection: 'lost' });
      }
    });
  }

  /** Makes a room, with the player in it as its owner. */
  create<Projection = unknown, Details = unknown>(request: Omit<Request<'rooms.create'>, 'key'>) {
    return this.#enter<Projection, Details>(() =>
      this.#link.ask('rooms.create', { ...request, key: drawKey() }),
    );
  }

  /** Takes a code or a link. The player gets a free seat if there is one, unless they only `watch`. */
  join<Projection = unknown, Details = unknown>(
    invitation: string,
    options?: Versioned & { watch?: boolean },
  ) {
    return this.#enter<Projection, Details>(() => this.#link.ask('rooms.join', { ...options, invitation }));
  }

  /** Comes back to a room that the player is in. */
  open<Projection = unknown, Details = unknown>(id: string, options?: Versioned) {
    return this.#enter<Projection, Details>(() =>
      this.#link.ask('room.open', { ...options, room: id }).then(() => id),
    );
  }

  /** Looks at an invitation, and uses nothing up. */
  preview(invitation: string): Promise<RoomCard> {
    return this.#link.ask('rooms.preview', { invitation });
  }

  /** The rooms that the player is in, last joined first. */
  list(): Promise<RoomCard[]> {
    return this.#link.ask('rooms.list', {});
  }

  /** The server sends a room's view before it answers. */
  async #enter<Projection, Details>(ask: () => Promise<string>): Promise<OnlineRoom<Projection, Details>> {
    this.#entering++;
    try {
      const followed = this.#followed.get(await ask());
      if (!followed) throw this.#link.problem ?? new OnlineError('not-member');
      const room = new OnlineRoom<Projection, Details>(this.#link, this.#keeper, followed.view);
      followed.handles.add(room);
      return room;
    } finally {
      this.#entering--;
      this.#closeUnused();
    }
  }

  #closeUnused(): void {
    // A view that nobody holds may be that of a room which is being entered.
    if (this.#entering) return;
    for (const [room, { handles }] of this.#followed) {
      if (handles.size) continue;
      this.#followed.delete(room);
      // A new connection follows nothing, so this need not be sent again.
      this.#link.tell('room.close', { room });
    }
  }

  async #reopen(id: string): Promise<void> {
    const { rulesVersion } = this.#followed.get(id)?.view ?? {};
    if (rulesVersion === undefined) return;
    try {
      await this.#link.ask('room.open', { room: id, rulesVersion });
    } catch (error) {
      const mayPass = error instanceof OnlineError && ['unreachable', 'too-often'].includes(error.code);
      if (mayPass) setTimeout(() => this.#reopen(id), REOPEN_MS);
      else this.#drop(id, error);
    }
  }

  #receive(sent: SentView | PlayView): void {
    const fresh = { connection: 'live', running: true, receivedAt: performance.now() } as const;
    const followed = this.#followed.get(sent.id);
    if (!followed) {
      if ('members' in sent)
        this.#followed.set(sent.id, { view: { ...sent, ...fresh, pending: null }, handles: new Set() });
    } else if ('members' in sent || sent.revision > followed.view.revision)
      this.#change(sent.id, { ...sent, ...fresh });
  }

  #change(id: string, change: Partial<OnlineView>): void {
    const followed = this.#followed.get(id);
    if (!followed) return;
    followed.view = { ...followed.view, ...change };
    for (const room of followed.handles) room.show(change);
  }

  #drop(id: string, why: unknown): void {
    this.#change(id, lostBy(why));
    this.#followed.delete(id);
  }
}
