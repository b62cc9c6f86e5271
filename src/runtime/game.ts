import type { Action, Effect, Engine, GameState } from '../core/engine.js';
import type { Controls, Grid } from './controls.js';
import type { TextBundle, TextValues, Translate } from './language.js';
import type { SoundName } from './sound.js';
import type { View } from './view.js';

/** Advice for the player. It stays in `ui.hint`, for the view to draw, until the next action. */
export interface Hint {
  /** The key of the text that explains it. */
  text: string;
  values?: TextValues;
  /** The cell to play. The keyboard cursor moves there, and the runtime rings it. */
  cell?: number;
  /** The cells that give the reason. The runtime outlines them. */
  because?: number[];
}

/** What controls and view share that is no part of the rules. A game adds its own fields with `createUi`. */
export interface Ui {
  /** The cell under the keyboard cursor or last tapped. */
  cursor: number;
  /** Whether the player is steering by key or gamepad rather than pointing. */
  byKeys: boolean;
  /** The cell under the mouse or aimed at through the magnifier, or -1. */
  hover: number;
  hint: Hint | null;
}

/** A question that the rules are waiting on, such as whether to go on after winning. */
export interface Prompt<A> {
  text: string;
  values?: TextValues;
  /** Enter, Space and the gamepad's A button choose the first. */
  answers: readonly (readonly [text: string, action: A])[];
}

/** A line of the legend: the commands whose keys are shown, or the key of a text such as `click`; then what they do. */
export type LegendLine = readonly [input: readonly string[] | string, text: string];

/** For a mode whose engine has a `level` choice. The runtime remembers progress, and offers the next level. */
export interface Levels<S> {
  /** The levels that this round has finished so far, by number from 1, each with one to three stars. */
  finished(state: S): Record<number, number>;
  /**
   * A round is one level, which has a best of its own, and every level is open. Otherwise a round runs on through
   * the levels, and may start at any that the player has reached.
   */
  oneARound?: boolean;
}

/**
 * Rules, controls and a view: all that a game has to bring.
 * Its texts need `goal` (one sentence for the start screen), and `<choice>` and `<choice>.<value>` for each choice.
 */
export interface EngineGame<
  S extends GameState = GameState,
  A extends Action = Action,
  E extends Effect = Effect,
  U extends object = object,
> extends TextBundle {
  engine: Engine<S, A, E>;
  controls: Controls<S, A, U>;
  view: View<S, E, U>;
  legend?: readonly LegendLine[];
  /** Shown instead of `legend` on a touch screen. */
  touchLegend?: readonly LegendLine[];
  /** Makes a board playable by pointer, keyboard, gamepad and screen reader. */
  grid?: Grid<S, A, U>;
  /** Shows the play time, and the best time beside the best score. */
  timed?: boolean;
  levels?: Levels<S>;
  sounds?: Partial<Record<E['type'], SoundName>>;

  createUi?(state: S): U;
  /**
   * Figures to show beside the score, by text key. `score: null` marks a round that keeps no score, and
   * `score: undefined` one that has none yet.
   */
  hud?(state: S, t: Translate): Record<string, string | number | null | undefined>;
  /** A line under the board, such as whose turn it is; it is also read out. On the end screen it is the summary. */
  message?(state: S, t: Translate, ui: Ui & U): string | undefined;
  /** The end screen's summary, for a game that needs no line under the board until then. */
  summary?(state: S, t: Translate): string | undefined;
  /** What a screen reader says for an effect. */
  announce?(effect: E, state: S, t: Translate): string | undefined;
  /** In a room: the state as it is shown to someone who may, or may not, make the next move. */
  seenBy?(state: S, mayMove: boolean): S;
  /** Figures noted along the way, such as the time at every tenth line. Those of the best round reach the view. */
  splits?(state: S): number[];
  prompt?(state: S): Prompt<A> | undefined;
  /** Gives the game a hint button. Run long work with `runSliced(task, signal)`. */
  hint?(state: S, signal: AbortSignal): Promise<Hint | undefined>;
}
