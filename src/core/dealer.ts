import type { Action, Effect, GameState } from './engine.js';
import { Listeners, MoveError } from './room.js';
import type { Round } from './round.js';

/** A game in progress, with all its secrets, as a dealer needs it. */
export interface DealtGame<Projection> {
  /** Goes up with every change. */
  readonly turn: number;
  readonly toMove: number | null;
  readonly isOver: boolean;
  /** What is played for a seat whose time runs out. A game without it has no turn clock. */
  readonly forfeit?: unknown;
  /** A copy of all that a seat may know; null gives a spectator's. */
  project(seat: number | null): Projection;
  /** What has happened since `seen`, a step at a time. The last step is the present. */
  stepsSince?(seat: number | null, seen: Projection): Projection[];
  /** Plays for the seat to move, or throws an `illegal` `MoveError` and changes nothing. */
  play(action: unknown): void;
  /** Works out the change that no person decides, such as a computer's move or the next deal, if one is due. */
  prepare?(signal: AbortSignal): Promise<() => void> | undefined;
}

export interface Move {
  seat: number | null;
  /** The turn that its player saw. */
  turn: number;
  action: unknown;
}

/** Referees one game for any number of seats, and has it stored. It holds no timer: rooms say when things are due. */
export class Dealer<Projection> {
  /** Seats whose time ran out, until they come back. */
  readonly away: Set<number | null>;
  /** Settles when every change so far is stored. Once a save has failed, it stays rejected. */
  stored: Promise<unknown> = Promise.resolve();
  readonly #save?: () => unknown;
  readonly #listeners = new Listeners();

  /** `save` is called after each change, one call at a time. */
  constructor(
    readonly game: DealtGame<Projection>,
    { save, away }: { save?: () => unknown; away?: readonly number[] } = {},
  ) {
    this.#save = save;
    this.away = new Set(away);
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  async play(move: Move): Promise<void> {
    this.#demandTurn(move);
    this.game.play(move.action);
    this.away.delete(move.seat);
    await this.#changed();
  }

  async timeOut(move: Omit<Move, 'action'>): Promise<void> {
    this.#demandTurn(move);
    this.game.play(this.game.forfeit);
    this.away.add(move.seat);
    await this.#changed();
  }

  async comeBack(seat: number | null): Promise<void> {
    if (this.away.delete(seat)) await this.#changed();
  }

  /** Makes the change that no person decides, once `due` has come. Of several who ask, only the first has effect. */
  async advance(due: () => Promise<unknown>, signal: AbortSignal): Promise<void> {
    const { turn } = this.game;
    const prepared = this.game.prepare?.(signal);
    if (!prepared) return;
    const [change] = await Promise.all([prepared, due(), this.stored]);
    if (signal.aborted || turn !== this.game.turn) return;
    change();
    await this.#changed();
  }

  #demandTurn({ seat, turn }: Omit<Move, 'action'>): void {
    const { game } = this;
    if (turn !== game.turn)
      throw new MoveError('stale', `the move is for turn ${turn}, but the game is at ${game.turn}`);
    if (seat === null || seat !== game.toMove)
      throw new MoveError('out-of-turn', "it is not this seat's turn");
  }

  #changed(): Promise<unknown> {
    this.stored = this.stored.then(this.#save);
    this.#listeners.call();
    return this.stored;
  }
}

/** A round of a board game, with a person in each seat. Nothing in it is hidden. */
export function boardGame<S extends GameState, A extends Action, E extends Effect>(
  round: Round<S, A, E>,
): DealtGame<S> {
  const { id, actions, seatToMove } = round.engine;
  if (!seatToMove) throw new TypeError(`${id} does not say whose turn it is`);
  return {
    get turn() {
      return round.log.length;
    },
    get toMove() {
      return round.outcome ? null : seatToMove(round.state);
    },
    get isOver() {
      return !!round.outcome;
    },
    // A state is plain JSON, and this is nearly three times as quick as `structuredClone`.
    project: () => JSON.parse(JSON.stringify(round.state)),
    play(action) {
      // Undo and hints are no moves of the game. The round checks the shape of the rest.
      const isPlayed =
        Array.isArray(action) && Object.hasOwn(actions, action[0]) && round.act(action as unknown as A);
      if (!isPlayed) throw new MoveError('illegal', `the rules of ${id} refuse that move`);
    },
  };
}
