import { io, type Socket } from 'socket.io-client';
import { Listeners } from '../core/room.js';
import { readsAsRefusal, OnlineError } from './errors.js';
import {
  MAX_MESSAGE_BYTES,
  SOCKET_PATH,
  type Handshake,
  type Pushes,
  type Refusal,
  type Reply,
} from './protocol.js';
import type { Answer, Request, RequestName } from './requests.js';

/** A request with no answer by then is sent again, over a new connection. */
const ANSWER_MS = 5000;
/** For the connection, and as long again for the server's first word. */
const WELCOME_MS = 4 * ANSWER_MS;
const RETRY_MS = 400;
const LONGEST_RETRY_MS = 1500;
/** How long a request waits for the server to come back. */
const PATIENCE_MS = 60_000;
/** A connection that is mending itself outwaits these refusals. Its own dead socket may be the one too many. */
const PASSING = ['unavailable', 'too-often', 'too-many-connections'];

/** For a request that must be known again when it is repeated. */
export const drawKey = (): string => crypto.getRandomValues(new Uint32Array(2)).join('');

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A connection that mends itself, and sends each request until it is answered. */
export class Link {
  /** Called when the connection is made, lost or closed. */
  readonly changes = new Listeners();
  /** Why it is closed for good. */
  problem?: OnlineError;
  readonly #socket: Socket;

  constructor(url: URL, handshake: () => Handshake, headers?: Record<string, string>) {
    this.#socket = io(url.origin, {
      path: `${url.pathname.replace(/\/$/, '')}/${SOCKET_PATH}`,
      // Long polling would need every request of a player to reach the same node.
      transports: ['websocket'],
      auth: (send) => send(handshake()),
      extraHeaders: headers,
      forceNew: true,
      timeout: 2 * ANSWER_MS,
      reconnectionDelay: RETRY_MS,
      reconnectionDelayMax: LONGEST_RETRY_MS,
    });
    this.#socket.on('connect', () => this.changes.call());
    this.#socket.on('disconnect', (reason) => {
      if (reason === 'io server disconnect') this.close(new OnlineError('signed-out'));
      else this.changes.call();
    });
    this.#socket.on('connect_error', ({ data }: Error & { data?: unknown }) => {
      if (readsAsRefusal(data)) this.#refused(data);
    });
  }

  get isLive(): boolean {
    return this.#socket.connected;
  }

  /** Returns a function that unsubscribes. */
  on<Name extends keyof Pushes>(name: Name, listener: Pushes[Name]): () => void {
    const hear = (...said: unknown[]) => this.hear(() => Reflect.apply(listener, undefined, said));
    this.#socket.on<string>(name, hear);
    return () => void this.#socket.off<string>(name, hear);
  }

  /** Runs what takes the server's words apart. If they make no sense it is of another version, and is given up. */
  read<T>(read: () => T): T {
    try {
      return read();
    } catch (cause) {
      if (!this.problem) this.close(Object.assign(new OnlineError('reload'), { cause }));
      throw this.problem;
    }
  }

  /** The same for what nobody waits for. */
  hear(read: () => void): void {
    try {
      this.read(read);
    } catch {
      // It is the `problem` now.
    }
  }

  /** Resolves at the server's first word. A server that cannot be reached is reported at once, since its address may be wrong. */
  opened(): Promise<void> {
    return new Promise((resolve, reject) => {
      const fail = (error?: Error & { data?: unknown }) =>
        this.close(
          readsAsRefusal(error?.data) ? OnlineError.from(error.data) : new OnlineError('unreachable'),
        );
      const settle = () => {
        clearTimeout(timer);
        stop();
        this.#socket.off('connect_error', fail);
        if (this.problem) reject(this.problem);
        else resolve();
      };
      // Another program that speaks Socket.IO may take the connection and say nothing.
      const timer = setTimeout(fail, WELCOME_MS);
      const stop = this.changes.add(() => this.problem && settle());
      this.#socket.once('connect_error', fail).once('welcome', settle);
    });
  }

  async ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Answer<Name>> {
    // Its name and number take a few bytes too.
    if (new TextEncoder().encode(JSON.stringify(request)).length > MAX_MESSAGE_BYTES - 100)
      throw new OnlineError('malformed', { cause: `it is over ${MAX_MESSAGE_BYTES} bytes` });
    const giveUpAt = performance.now() + PATIENCE_MS;
    for (let tries = 1; !this.problem && performance.now() < giveUpAt; tries++) {
      const reply = this.isLive ? await this.#send<Answer<Name>>(name, request) : undefined;
      if (reply !== undefined) {
        const said = this.read(() => ('refusal' in reply ? OnlineError.from(reply.refusal) : reply));
        if (!(said instanceof OnlineError)) return said.answer;
        if (said.code !== 'unavailable') throw said;
      }
      await this.#nextChance(Math.min(tries * RETRY_MS, LONGEST_RETRY_MS));
    }
    throw this.problem ?? new OnlineError('unreachable');
  }

  /** Sends a request once, if there is a connection, and waits for no answer. */
  tell<Name extends RequestName>(name: Name, request: Request<Name>): void {
    if (this.isLive) this.#socket.emit(name, request, () => {});
  }

  close(why = new OnlineError('closed')): void {
    this.problem ??= why;
    this.#socket.close();
    this.changes.call();
  }

  async #send<T>(name: string, request: object): Promise<Reply<T> | undefined> {
    const { engine } = this.#socket.io;
    try {
      return await this.#socket.timeout(ANSWER_MS).emitWithAck(name, request);
    } catch {
      // After a sleep or a change of network, a connection can be dead without saying so.
      engine.close();
    }
  }

  #nextChance(waitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        stop();
        resolve();
      };
      const timer = setTimeout(wake, waitMs);
      const stop = this.changes.add(wake);
    });
  }

  #refused(refusal: Refusal): void {
    if (!PASSING.includes(refusal.code)) this.close(OnlineError.from(refusal));
    // Socket.IO tries again by itself only when the server has not answered.
    else void sleep(2 * RETRY_MS).then(() => this.problem ?? this.#socket.connect());
  }
}
