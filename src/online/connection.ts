import { cleanName } from '../core/names.js';
import { Contests } from './contests.js';
import { OnlineError } from './errors.js';
import { Link } from './link.js';
import { PROTOCOL, type Profile } from './protocol.js';
import { Race, type RaceRoom } from './race.js';
import type { OnlineRoom } from './room.js';
import { Rooms } from './rooms.js';
import { Subscribers } from './subscribers.js';

export interface ConnectOptions {
  /** What others see. Left out, a known player keeps theirs. */
  name?: string;
  /** That of an earlier connection, to be the same player. It is a secret. */
  token?: string;
  /** In Node only: what a site's own sign-in looks for, such as a cookie. A browser sends its cookies by itself. */
  headers?: Record<string, string>;
}

export const drawToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

function readAddress(url: string | URL): URL {
  const text = `${url}`.trim();
  const base = globalThis.document?.baseURI;
  const address = URL.canParse(text, base) ? new URL(text, base) : undefined;
  if (!address || !/^(http|ws)s?:$/.test(address.protocol)) throw new OnlineError('address', { url: text });
  return address;
}

/** One player, connected to a server. */
export class Connection {
  readonly token: string;
  readonly rooms: Rooms;
  readonly contests: Contests;
  readonly #link: Link;
  readonly #listeners = new Subscribers();
  #profile: Profile;

  private constructor(url: URL, { name = '', token, headers }: ConnectOptions) {
    this.token = token?.trim() || drawToken();
    this.#profile = { name, mayRename: true };
    this.#link = new Link(url, () => ({ protocol: PROTOCOL, token: this.token, name: this.name }), headers);
    this.#link.on('welcome', (profile) => this.#know(profile));
    this.#link.changes.add(() => this.#listeners.call());
    this.rooms = new Rooms(this.#link);
    this.contests = new Contests(this.#link);
  }

  /** @internal */
  static async open(url: string | URL, options: ConnectOptions): Promise<Connection> {
    const me = new Connection(readAddress(url), options);
    const name = cleanName(`${options.name ?? ''}`);
    await me.#link.opened();
    try {
      if (name && name !== me.name && me.mayRename) await me.rename(name);
    } catch (error) {
      me.close();
      throw error;
    }
    return me;
  }

  /** Empty until the player has chosen one. */
  get name(): string {
    return this.#profile.name;
  }

  /** False where the name comes from the site's sign-in, or from its operator. */
  get mayRename(): boolean {
    return this.#profile.mayRename;
  }

  /** False while the connection mends itself, and once it is closed. */
  get isLive(): boolean {
    return this.#link.isLive;
  }

  /** Why the connection is closed for good. */
  get problem(): OnlineError | undefined {
    return this.#link.problem;
  }

  /** Hears of changes to the name and the connection. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Follows the rounds of a room whose game has no opponent. */
  race(room: OnlineRoom): Race {
    // Every such room has a race's table.
    return new Race(this.#link, room as RaceRoom);
  }

  async rename(name: string): Promise<void> {
    this.#know(await this.#link.ask('me.rename', { name }));
  }

  /** Leaves every room, has the server forget the player and their entries, and closes the connection. */
  async deleteData(): Promise<void> {
    await this.#link.ask('me.delete', {});
    this.close();
  }

  /** The player's seats are held. */
  close(): void {
    this.#link.close();
  }

  #know(profile: Profile): void {
    this.#profile = this.#link.read(() => ({ name: profile.name, mayRename: profile.mayRename }));
    this.#listeners.call();
  }
}

/** Connects to a `mini-games-server`. In a page, the address may be relative, such as `/games`. */
export const connect = (url: string | URL, options: ConnectOptions = {}): Promise<Connection> =>
  Connection.open(url, options);
