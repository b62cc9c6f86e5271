import { toError, type Fault } from './faults.js';

/** A turn clock gives notice when this much is left. */
export const CLOCK_WARNING_MS = 10_000;

/** All that the person in a room may know, as plain JSON. It is a new object after each change. */
export interface RoomView<Projection = unknown> {
  /** The game's own view for this seat. */
  projection: Projection;
  /** `elsewhere`: another tab drives the table. `lost`: the connection broke, or the table failed. */
  connection: 'live' | 'elsewhere' | 'lost';
  /** With `lost`: why. */
  problem?: string;
  /** With `problem`: how to say it in the page's language. */
  fault?: Pick<Fault, 'text' | 'values'>;
  /** The turn on show. It goes back with a move, so that a late or repeated one is refused. */
  turn?: number;
  /** False while the room is stopped: it takes no move, and its clock stands still. */
  running?: boolean;
  /** A turn ran out, and the person has not come back. */
  away?: boolean;
  /** The person's turn clock, as it stood when this view was made. */
  clock?: { totalMs: number; leftMs: number };
}

/** Why a room has stopped. */
export type Halt = Pick<RoomView, 'connection' | 'problem' | 'fault'>;

export function lostBy(thrown: unknown): Halt {
  const { message, text, values }: Error & Partial<Fault> = toError(thrown);
  return { connection: 'lost', problem: message, ...(text && { fault: { text, values } }) };
}

export const errorOf = ({ problem, fault }: Halt): Error => Object.assign(new Error(problem), fault);

/** One person's place in a game whose rules may run anywhere. The control for an optional member shows only when it is there. */
export interface Room<View extends RoomView = RoomView> {
  readonly view: View;
  /** Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** Resolves once the move is stored, and rejects with a `code` when it is refused. `turn` is the view's by default. */
  act(action: unknown, turn?: number): void | Promise<void>;
  /** A room starts stopped, and is stopped again whenever its game is paused. */
  setRunning(running: boolean): void;
  /** Stops for good. The table stays as it is. */
  leave(): void;
  /** Cuts short a break, such as that after a hand. */
  next?(): void | Promise<void>;
  returnToTable?(): void | Promise<void>;
  /** Drives the table from here, when the connection is `elsewhere`. */
  takeOver?(): Promise<void>;
  /** When the connection is `lost`. */
  reconnect?(): Promise<void>;
  /** Fills the empty seats of a room that is waiting, and starts it. */
  recover?(): Promise<void>;
}

/** A move that was not played. Nothing has changed. */
export class MoveError extends Error {
  override readonly name = 'MoveError';

  constructor(
    readonly code: 'stale' | 'out-of-turn' | 'illegal' | 'stopped',
    message: string,
  ) {
    super(message);
  }
}

export class Listeners {
  readonly #listeners = new Set<() => void>();

  /** Returns a function that takes the listener out again. */
  add(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  call(): void {
    for (const listener of this.#listeners) listener();
  }

  clear(): void {
    this.#listeners.clear();
  }
}
