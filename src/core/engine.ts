import type { Random } from './random.js';
import type { Task } from './task.js';

export const TICKS_PER_SECOND = 60;

export type Difficulty = 'easy' | 'normal' | 'hard' | 'expert';
export type Outcome = 'won' | 'lost' | 'drawn' | 'finished';

/** What a player meant, such as `['turn', 'up']` or `['reveal', 40]`. The names `undo` and `hint` are taken. */
export type Action = readonly [name: string, ...values: (string | number)[]];

/** The values that one argument of an action may take: a list of words, or a range of whole numbers. */
export type ArgumentRule = readonly string[] | { readonly min: number; readonly max: number };

/** Something worth a sound, a spark or an announcement. Engines report effects; they never perform them. */
export interface Effect {
  readonly type: string;
}

/** Plain JSON. Setting `outcome` ends the round. */
export interface GameState {
  score: number;
  outcome: Outcome | null;
}

/** The difficulty, one value for each of the engine's `choices`, and `puzzle` where one was given. */
export interface RoundOptions {
  difficulty: Difficulty;
  puzzle?: string;
  [choice: string]: string | undefined;
}

export interface Turn<E extends Effect = Effect> {
  /** Play time so far. Undo does not rewind it. */
  readonly ticks: number;
  emit(effect: E): void;
}

export interface Mind<S = GameState, A = Action> {
  /** A pure function of the state, which it leaves as it is. */
  think(state: S): Task<A>;
}

/** Moves for the other side. They are logged like a player's, and `verifyReplay` works them out again. */
export interface Opponent<S, A> {
  /** Raise it, from 1, with any change to the moves that it chooses. Old replays still play, but no longer verify. */
  readonly version?: number;
  isToMove(state: S): boolean;
  /** Fetches the search: `() => import('./ai.js')`. */
  load(): Promise<Mind<S, A>>;
}

/** The rules of a game. They change `state` in place and know no pixel, key, clock or language. */
export interface Engine<
  S extends GameState = GameState,
  A extends Action = Action,
  E extends Effect = Effect,
> {
  readonly id: string;
  /** Which mode of the game these rules are. The game as it comes has none. */
  readonly mode?: string;
  /** The engines of the game's other modes. */
  readonly modes?: readonly Engine[];
  /** Every win has the same score, so the quickest is the best, and time is shown in place of the score. */
  readonly rankedByTime?: boolean;
  /** Raise it with any change that would make an old replay play differently. */
  readonly rulesVersion: number;
  readonly difficulties: readonly Difficulty[];
  readonly defaultDifficulty: Difficulty;
  /** Further options on the start screen, such as `{side: ['black', 'white']}`. The first value is the default. */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
  /** The arguments of each action. The round refuses any other shape, so `apply` need not check it. */
  readonly actions: Readonly<Record<A[0], readonly ArgumentRule[]>>;
  /** Whether the player may take moves back. */
  readonly undoable?: boolean;
  readonly opponent?: Opponent<S, A>;
  /** True where a round that is not `shared` is dealt to suit its first action, so that its seed alone does not repeat it. */
  readonly dealsAtFirstAction?: boolean;

  /**
   * Deals a round; keep `random` in the state to draw from it later. A slow deal is written as a generator.
   * `shared` is true when the seed was given, so that several people may be playing this same round.
   */
  init(options: RoundOptions, random: Random, shared: boolean): S | Task<S>;
  /** Returns false, having changed nothing, to refuse the action. */
  apply(state: S, action: A, turn: Turn<E>): boolean;
  /** Games for several people: whose turn it is, as a seat's number. Seat 0 moves first. */
  seatToMove?(this: void, state: S): number;
  /** With `seatToMove`, for two who play in a room: the seat that has won a finished round, or null for a draw. */
  winningSeat?(this: void, state: S): number | null;
  /** Advances a real-time game by a sixtieth of a second. Board games leave it out. */
  tick?(state: S, turn: Turn<E>): void;
  /** Board games only: false holds the clock, as before the first click in Minesweeper. */
  isClockRunning?(state: S): boolean;
  /** For a puzzle that scores only at its end: how much is done, from 0 to 1. In a race, rivals see it in place of the moves, so it must tell them no answer. */
  progress?(state: S): number;
  /** Turns a `puzzle` option into its standard form, or throws the reason that it cannot be played. */
  readPuzzle?(text: string): string;
  /** False keeps a round out of the best scores, as when two friends play. A given puzzle never counts. */
  isRanked?(options: RoundOptions): boolean;
}
