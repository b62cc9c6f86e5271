import type { Action, Difficulty, Outcome } from '../core/engine.js';
import type { RoundRequest } from '../core/options.js';
import type { Replay } from '../core/replay.js';
import type { Round } from '../core/round.js';
import type { Controls, Pad } from './controls.js';
import type { Mover } from './events.js';
import type { GameStore } from './game-store.js';
import type { EngineGame, LegendLine, Levels, Ui } from './game.js';
import type { TextBundle, Translate } from './language.js';
import type { Locks } from './locks.js';
import type { PauseReason } from './pauses.js';
import type { SoundName } from './sound.js';
import type { Picture, Shown, Size } from './view.js';

/** Whoever else takes part in a round, as in a challenge or a race. */
export interface Company {
  /** True keeps a round that is about to begin at its start screen. */
  holdsStart(): boolean;
  /** An engine's round has been dealt, has run on, has taken a move or has ended. */
  played(round: Round): void;
  drawOver(shown: Shown): void;
}

/** A round that is played in place of a deal, such as a server's. It is never saved here. */
export interface GivenRound {
  round: Round;
  /** The date of the daily contest that it belongs to. */
  day?: string;
  /** Otherwise it takes no undo or hint, and no move from the page. */
  takesHelp?: boolean;
}

/** What the game element offers to whatever is played inside it. */
export interface SessionHost {
  /** The custom element. Its light DOM children are slotted over the stage. */
  readonly element: HTMLElement & { addStyles(styles: string): void };
  /** An empty, focusable box in the shadow root for the session to fill. */
  readonly stage: HTMLElement;
  readonly store: GameStore;
  /** Names this embed's saved round; it covers the game, seed, puzzle and the page's options. A deal may change it. */
  readonly slot: string;
  readonly locks: Locks;
  readonly scores: { readonly bestSplits: readonly number[] };
  readonly isDaily: boolean;
  readonly company?: Company;
  readonly setup: { given?: GivenRound };
  /** The language tag in use. `t` and `language` are replaced when it changes, and `refresh` is called. */
  readonly language: string;
  readonly t: Translate;
  hasFocus(): boolean;
  /** The score, HUD, message, prompt or pad may have changed. */
  changed(): void;
  /** A board game took an action: emits `mg-move`. */
  moved(action: Action, by: Mover): void;
  /** The round is over: records the score and emits `mg-end`. */
  end(outcome: Outcome): void;
  /** A game that restarts itself has begun another round after its end. */
  begin(): void;
  /** Stops the game, shows the error with a way to try again, and emits `mg-error`. */
  fail(error: unknown): void;
  /** A save was refused because another copy is ahead. Pauses, and shows that one's round. */
  overtaken(): void;
  pause(): void;
  setPaused(reason: PauseReason, holds: boolean): void;
  /** Starts a new round, with any changed options, asking first if the session `isWorthKeeping`. */
  restart(options?: Record<string, string>): void;
  /** Drops the round and goes back to the start screen. */
  reset(): void;
  /** Puts a replay or a review in the round's place, until it is closed. */
  view(opening: Promise<Playback>): Promise<void>;
  /** Fetches one of this game's modes, with its texts. */
  loadMode(mode: unknown): Promise<GameModule>;
  setting(name: string): number;
  announce(text: string): void;
  sound(name: SoundName): void;
}

export interface SessionPrompt {
  text: string;
  answers: readonly (readonly [text: string, choose: () => void])[];
  /** Play goes on beside it, so Enter and Space stay the game's. */
  isAside?: boolean;
}

/** One game inside one element, round after round. The element owns pausing, focus, screens, scores and events. */
export interface Session {
  readonly score: number;
  readonly timeMs: number;
  /** The options of the round on show, with its `difficulty`. */
  readonly options?: Readonly<Record<string, string | undefined>>;
  /** True keeps the round out of the best scores. */
  readonly unranked?: boolean;
  /** True makes a restart ask first. */
  readonly isWorthKeeping?: boolean;
  /** False while `undo` or `hint` would do nothing. */
  readonly canUndo?: boolean;
  readonly canHint?: boolean;
  /** Another tab or embed has saved a round that is further on, or has ended this one. */
  readonly isBehind?: boolean;
  /** The round was over before it was dealt, as a finished table is. It is shown with no start and no end. */
  readonly isOver?: boolean;
  /** With `isOver`: the frame shows its end screen for this outcome. */
  readonly endedAs?: Outcome;
  /** Figures for the HUD, by text key. A `score` here replaces the number shown, and null hides a figure. */
  readonly hud?: Readonly<Record<string, string | number | null | undefined>>;
  /** A line under the stage. Give '' rather than nothing, to keep its room. */
  readonly message?: string;
  /** For the end screen, in place of the message. */
  readonly summary?: string;
  /** A longer note that covers the legend while it lasts. */
  readonly advice?: string;
  readonly prompt?: SessionPrompt;
  /** Takes the focus in place of the stage. */
  readonly focusTarget?: HTMLElement;
  readonly splits?: number[];
  /** As `Levels.finished` gives them. */
  readonly finishedLevels?: Record<number, number>;
  /** For the pad's toggles. */
  readonly padView?: { state: unknown; ui: Ui };

  /**
   * Sets up a round that stands still. With `reopen` it takes the saved one if there is one, and resolves to true.
   * `finished` is an earlier session of this game, whose round is to be shown again as it ended.
   */
  deal(request: RoundRequest, reopen: boolean, finished?: Session): Promise<boolean>;
  /** A session runs no frame, timer or opponent while it is not running, and saves when it stops. */
  setRunning(running: boolean): void;
  /** Called on each connection to a page. Tie every listener outside the stage, and every observer, to the signal. */
  connect?(signal: AbortSignal): void;
  /** The picture as it would be in this room. Without one, a session fills whatever room it gets. */
  pictureIn?(room: Size): Picture | undefined;
  /** The language or the theme changed. */
  refresh?(): void;
  /** A command from `controls.keys`, the pad or a gamepad, while running. */
  command?(command: string, pressed: boolean): void;
  stick?(x: number, y: number, elapsedMs: number): void;
  /** Sees each key event first, in any status, while the element has focus. True takes it from element and page. */
  key?(event: KeyboardEvent): boolean;
  /** For a round that has no save: asks, as its `prompt`, whether Escape should close it, or takes that back. */
  toggleLeaving?(): void;
  /** Plays for the page, running or not, and for whichever side is to move. Returns whether the rules took it. */
  act?(action: Action): boolean;
  undo?(by?: Mover): void;
  hint?(by?: Mover): Promise<void>;
  /** Until the round has ended, this may be a promise. */
  replay?(): Replay | object | null;
  /** Makes a viewer to take this session's place (it is then dealt like any session), or rejects with the reason that the replay is refused. */
  watch?(replay: unknown): Promise<Playback>;
  /** Forgets the saved round. */
  discard?(): void;
  destroy(): void;
}

/** A replay on show. It emits no events and sets no scores; the element gives it pause, speed and seek. */
export interface Playback extends Session {
  /** In any unit that suits the game. */
  readonly length: number;
  readonly position: number;
  speed: number;
  /** Of the replay's mode, which may not be the one that is being played. */
  readonly module?: GameModule;
  /** Parts to jump between, such as hands: the key of the text that names one, and where each begins. */
  readonly chapters?: { name: string; starts: readonly number[] };
  /** It waits to be stepped through or played. */
  readonly opensAtRest?: boolean;
  /** Someone is playing on in it, so Enter and Space are the game's. */
  readonly takesMoves?: boolean;
  seek(position: number): void;
  /** The position of the next or the previous step, in a game that is watched a step at a time. */
  beside?(direction: 1 | -1): number;
}

/** What a catalog entry loads: engine games, both kinds of plugin and Hold'em all come to this. */
export interface GameModule extends TextBundle {
  /** Which mode of its game this is, unless it is the game as it comes; and all that there are. */
  mode?: string;
  modes?: readonly string[];
  levels?: Pick<Levels<unknown>, 'oneARound'>;
  /** As in an `Engine`. */
  rankedByTime?: boolean;
  /** Only an engine game has these. */
  engine?: EngineGame['engine'];
  view?: EngineGame['view'];
  /** Makes a viewer that judges a finished round of this game. The end screen offers it in place of the replay. */
  review?(host: SessionHost, replay: Replay): Promise<Playback>;
  difficulties?: readonly Difficulty[];
  choices?: Readonly<Record<string, readonly string[]>>;
  controls?: Pick<Controls<unknown, unknown>, 'keys' | 'gamepad' | 'settings' | 'swipe' | 'lockedBy'> & {
    pad?: Pad;
  };
  legend?: readonly LegendLine[];
  touchLegend?: readonly LegendLine[];
  /** Counts down before it resumes, unless the page resumes it. */
  realTime?: boolean;
  /** As in a `View`. */
  hasSky?: boolean;
  timed?: boolean;
  /** It is played against the computer, so wins say more than scores. */
  hasOpponent?: boolean;
  undoable?: boolean;
  hints?: boolean;
  /** The game draws its own end screen. */
  ownEnd?: boolean;
  /** The game shows its controls itself. */
  ownLegend?: boolean;
  /** The game listens for keys itself, so the element takes none of them from the page. */
  ownKeys?: boolean;
  /** Its one round or replay was set up elsewhere, as at a lobby: there is no restart, and no score is kept. */
  oneRound?: boolean;
  /** With `oneRound`: others play it too, so it begins at once and no pause stops it. */
  shared?: boolean;
  open(host: SessionHost): Session;
}
