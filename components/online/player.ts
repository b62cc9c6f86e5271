import { loaded } from '../../src/core/faults.js';
import { sharedState } from '../../src/core/shared-state.js';
import type { Connection } from '../../src/online/connection.js';
import type { RefusalCode } from '../../src/online/errors.js';
import { watchStores, type Store } from '../../src/runtime/store.js';
import { storeOf, type ThemedElement } from '../shared/themed-element.js';

/** What the browser keeps for one server. No server is ever sent another's token. */
interface Kept {
  token?: string;
  name?: string;
  /** By game: the room that opening it comes back to. */
  rooms?: Record<string, string | undefined>;
  /** Whether the player was in any room when the server was last asked. */
  hasRooms?: boolean;
  /** The game whose room the panel is open at. */
  openAt?: string;
  /** The id of the team whose boards are shown, or empty for everyone's. */
  team?: string;
  /** The last ranked attempt that was paused, and how often. */
  pauses?: [attempt: string, count: number];
  /** By game: how the last room was set up. */
  choices?: Record<string, Record<string, string>>;
}

type Served = Pick<ThemedElement, 'storageKey' | 'noStorage'> & { server?: string };

/** It goes by the text, which is all that a room's view keeps of the error that closed it. */
export const isRefusal = (problem: unknown, ...codes: RefusalCode[]): boolean =>
  codes.some((code) => Object(problem).text === `online.error.${code}`);

/** Whether asking again later may help. */
export const isPassing = (problem: unknown): boolean =>
  isRefusal(problem, 'unreachable', 'unavailable', 'too-often');

/** The person at this page, as one server knows them. It opens no socket until someone calls `connect`. */
export class Player {
  /** Set once it is made. It mends itself. */
  connection?: Connection;
  #connecting?: Promise<Connection>;
  readonly #users = new Set<AbortSignal>();
  readonly #changes = new EventTarget();
  readonly #store: Store;
  readonly #key: string;

  constructor(
    readonly server: string,
    store: Store,
  ) {
    this.#store = store;
    this.#key = `online:${server}`;
  }

  get kept(): Kept {
    return Object(this.#store.read(this.#key));
  }

  /** Empty until the player has chosen one. */
  get name(): string {
    return this.connection?.name ?? `${this.kept.name ?? ''}`;
  }

  /** False where the site gives the name. That is known once there is a connection. */
  get mayRename(): boolean {
    return this.connection?.mayRename ?? true;
  }

  keep(change: Kept): void {
    this.#store.merge(this.#key, change);
  }

  /** Hears of the name, the connection, and what this page or another tab keeps. */
  watch(listener: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener('change', listener, { signal });
    const name = this.#store.prefix + this.#key;
    // A store tells of a change before it has made it.
    watchStores((changed) => (changed ?? name) === name && queueMicrotask(listener), signal);
  }

  /** The one connection, which stays open until every signal given has aborted. After a failure the next call tries again. */
  async connect(signal: AbortSignal): Promise<Connection> {
    signal.throwIfAborted();
    if (!this.#users.has(signal)) signal.addEventListener('abort', () => this.#release(signal));
    this.#users.add(signal);
    const connection = await (this.#connecting ??= this.#open().catch((error) => {
      this.#connecting = undefined;
      throw error;
    }));
    if (signal.aborted) this.#release(signal);
    signal.throwIfAborted();
    return connection;
  }

  /** Leaves every room, and has both the server and the browser forget the player. */
  async deleteData(signal: AbortSignal): Promise<void> {
    const me = await this.connect(signal);
    // Another tab is about to be cut off, and would come back for its rooms.
    this.keep({ hasRooms: false });
    await me.deleteData();
    this.#store.remove(this.#key);
  }

  async #open(): Promise<Connection> {
    const { connect, drawToken } = await loaded(import('../../src/online/connection.js'));
    const token = `${this.kept.token ?? drawToken()}`;
    // At once, so that a second tab is the same player.
    this.keep({ token });
    const connection = await connect(this.server, { token, name: this.name });
    const follow = () => {
      if (!connection.problem) this.keep({ token, name: connection.name });
      else if (connection === this.connection) this.connection = this.#connecting = undefined;
      this.#changes.dispatchEvent(new Event('change'));
    };
    this.connection = connection;
    connection.subscribe(follow);
    follow();
    return connection;
  }

  #release(signal: AbortSignal): void {
    this.#users.delete(signal);
    // An element that is only being moved asks again at once.
    queueMicrotask(() => this.#users.size || this.connection?.close());
  }
}

const players = sharedState('players', () => new Map<string, Player>());

/** Elements with the same `server` and storage share one. */
export function playerOf(element: Served): Player {
  const typed = `${element.server ?? ''}`.trim();
  // What is no address is refused, with its reason, by `connect`.
  const address = URL.canParse(typed, document.baseURI) ? new URL(typed, document.baseURI).href : typed;
  const server = address.replace(/\/$/, '');
  const store = storeOf(element);
  const name = store.prefix + server;
  if (!players.has(name)) players.set(name, new Player(server, store));
  return players.get(name)!;
}
