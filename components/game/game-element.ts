import type { PropertyDeclarations, PropertyValues } from 'lit';
import type { Action } from '../../src/core/engine.js';
import { getGame, type GameEntry } from '../../src/core/registry.js';
import type { Replay } from '../../src/core/replay.js';
import type { GameStatus } from '../../src/runtime/events.js';
import type { Keymap } from '../../src/runtime/keyboard.js';
import type { PageOptions } from '../../src/runtime/page-options.js';
import type { Runner } from '../../src/runtime/runner.js';
import { watchForChallenges } from '../shared/challenge-takers.js';
import { fetchFrame } from '../shared/fetch-ahead.js';
import { LateElement } from '../shared/late-element.js';
import type { Late } from '../shared/late.js';
import { flag } from '../shared/themed-element.js';
import { watchForRooms } from '../shared/watch-for-rooms.js';
import type { MakeAddOn } from './add-on.js';
import type { GameHost } from './game-host.js';

export interface PlayOptions {
  /** False leaves the focus where it is. */
  focus?: boolean;
}

/**
 * Hosts any registered game.
 *
 * @tag mg-game
 * @attr {string} lang - The language of its texts. It defaults to that of the page.
 * @fires {CustomEvent<GameDetail>} mg-ready - The game has loaded.
 * @fires {CustomEvent<GameDetail>} mg-start - A round began.
 * @fires {CustomEvent<PauseDetail>} mg-pause - Play stopped; `reason` says why.
 * @fires {CustomEvent<GameDetail>} mg-resume - Play went on.
 * @fires {CustomEvent<ScoreDetail>} mg-score - The score changed. At most ten a second, and always the final value.
 * @fires {CustomEvent<MoveDetail>} mg-move - A board game took an `action`, `by` the `player`, the `opponent` or the `page`.
 * @fires {CustomEvent<EndDetail>} mg-end - The round is over; it brings `outcome`, `timeMs` and `replay`, and for a ranked attempt `contest`.
 * @fires {CustomEvent<ErrorDetail>} mg-error - The game could not load or go on.
 * @fires {CustomEvent<StorageDetail>} mg-storage - Progress has stopped being saved, or is saved again. Play goes on.
 * @csspart frame - The outer box.
 * @csspart hud - The bar with the title, figures and buttons.
 * @csspart strip - The line under the HUD that shows how rivals are doing.
 * @csspart stage - The area that the picture is fitted into.
 * @csspart canvas - The picture.
 * @csspart overlay - The start, pause and error screens.
 * @csspart end - The end screen.
 * @csspart saving - The line that says that progress is not being saved, or comes from another tab.
 * @csspart legend - The list of controls.
 * @csspart pad - The on-screen buttons.
 * @csspart start - The main button of a start or pause screen.
 * @csspart button - Every button of the frame.
 * @cssprop --mg-accent - Main buttons and highlights. Each game has its own by default.
 * @cssprop --mg-on-accent - Text on the accent.
 * @cssprop --mg-surface - The background.
 * @cssprop --mg-board - The background of a board.
 * @cssprop --mg-cell - A place on a board.
 * @cssprop --mg-text - Text.
 * @cssprop --mg-muted - Secondary text.
 * @cssprop --mg-line - Borders.
 * @cssprop --mg-red - The red of the palette that pieces and scenery are drawn in.
 * @cssprop --mg-orange - The orange of the palette that pieces and scenery are drawn in.
 * @cssprop --mg-yellow - The yellow of the palette that pieces and scenery are drawn in.
 * @cssprop --mg-green - The green of the palette that pieces and scenery are drawn in.
 * @cssprop --mg-teal - The teal of the palette that pieces and scenery are drawn in.
 * @cssprop --mg-blue - The blue of the palette that pieces and scenery are drawn in.
 * @cssprop --mg-purple - The purple of the palette that pieces and scenery are drawn in.
 * @cssprop --mg-pink - The pink of the palette that pieces and scenery are drawn in.
 * @cssprop --mg-radius - Corner radius.
 * @cssprop --mg-font - Font family.
 * @cssprop --mg-mono-font - The font of text plugins.
 */
export class GameElement extends LateElement {
  static override properties: PropertyDeclarations = {
    game: {},
    seed: {},
    difficulty: {},
    options: {},
    lock: {},
    puzzle: {},
    label: {},
    autostart: { type: Boolean, converter: flag },
    bare: { type: Boolean, converter: flag },
    challenges: { type: Boolean, converter: flag },
    server: {},
    invitation: {},
    invitationLink: { attribute: false },
    contest: { type: Boolean, converter: flag },
    keymap: { attribute: false },
    drawer: { attribute: false },
    entry: { attribute: false },
  };

  /**
   * The id of the game. A game's own tag needs none.
   * @attr game
   */
  declare game?: string;
  /**
   * Any text gives everyone the same round; `daily` stands for the UTC date.
   * @attr seed
   */
  declare seed?: string;
  /**
   * The difficulty to begin with, of those that the game has.
   * @attr difficulty
   */
  declare difficulty?: 'easy' | 'normal' | 'hard' | 'expert';
  /**
   * The choices to begin with, as `side=friend difficulty=hard`. The property also takes an object.
   * @attr options
   */
  declare options?: PageOptions;
  /**
   * What the player may not change or use: any of `options` (difficulty included), `undo`, `hint` and `restart`
   * ("Play again" included). Calls from the page still work.
   * @attr lock
   */
  declare lock?: string;
  /**
   * A puzzle of your own, for games that take one, such as Sudoku.
   * @attr puzzle
   */
  declare puzzle?: string;
  /**
   * Replaces the title.
   * @attr label
   */
  declare label?: string;
  /**
   * Starts once loaded and in view, without taking focus.
   * @attr autostart
   */
  declare autostart: boolean;
  /**
   * The picture alone, with the score and a small start and end prompt over it.
   * @attr bare
   */
  declare bare: boolean;
  /**
   * Offers a link that challenges a friend to the same round, and opens such a link in the page's address.
   * @attr challenges
   */
  declare challenges: boolean;
  /**
   * The address of a `mini-games-server`, for playing with others.
   * @attr server
   */
  declare server?: string;
  /**
   * With `server`, the code or link of a room to open, for a page that has routes of its own.
   * @attr invitation
   */
  declare invitation?: string;
  /** Makes the link to a room from its code. By default that is the page's address, with the code in its fragment. */
  declare invitationLink?: (code: string) => string;
  /**
   * With `server`, plays today's contest: one ranked attempt, and then practice. It takes the place of `seed` and `puzzle`,
   * and in the ranked attempt `act`, `undo`, `hint` and `restart` change nothing.
   * @attr contest
   */
  declare contest: boolean;
  /** Rebinds keys: a command's name to a list of `KeyboardEvent.code` values. */
  declare keymap?: Keymap;
  /**
   * Set by the panel on the game inside it.
   * @internal
   */
  declare drawer?: 'open' | 'collapsed';
  /**
   * A game that is in no catalog, such as one of the Game Center's tables.
   * @internal
   */
  declare entry?: GameEntry;
  /**
   * Set by a leaderboard, before it loads, on the game in which an entry is raced.
   * @internal
   */
  declare addOn?: MakeAddOn;

  /**
   * Set by the panel when the player has asked for their saved round, and not for a room that they are in.
   * @internal
   */
  declare resumes?: boolean;

  /** @internal */
  declare readonly late: Late<GameHost>;
  readonly #internals = this.attachInternals();
  #lastCall?: Promise<unknown>;
  #stopWaitingForHint?: () => void;

  constructor() {
    super();
    this.autostart = this.bare = this.challenges = this.contest = false;
    watchForRooms(this);
    watchForChallenges(this);
  }

  get #host(): GameHost | undefined {
    return this.late.part;
  }

  /** `loading`, `ready`, `playing`, `paused`, `ended` or `error`. Each is also a `:state()` for CSS. */
  get status(): GameStatus {
    return this.#host?.status ?? (this.late.error ? 'error' : 'loading');
  }

  /** The score of the current round. */
  get score(): number {
    return this.#host?.runner?.session.score ?? 0;
  }

  /** The best score at the present difficulty. */
  get best(): number {
    return this.#host?.runner?.best ?? 0;
  }

  /** The play time of the best round, or null. */
  get bestTimeMs(): number | null {
    return this.#host?.runner?.bestTimeMs ?? null;
  }

  /** Starts the current round, resumes a paused one, or begins another after the end. */
  async start(options?: PlayOptions): Promise<void> {
    await this.#call((runner) => runner?.play({ byPage: true }), options ?? {});
  }

  /** Pauses, with the reason `host`. */
  async pause(): Promise<void> {
    await this.#call((runner) => runner?.setPaused('host', true));
  }

  /** Lifts a pause of the player or the host, with no countdown. A game that is out of view stays paused until it is back. */
  async resume(options?: PlayOptions): Promise<void> {
    await this.#call((runner) => runner?.resume({ atOnce: true }), options ?? {});
  }

  /** Starts a new round without asking. */
  async restart(options?: PlayOptions): Promise<void> {
    await this.#call((runner) => runner?.playAgain(), options ?? {});
  }

  /**
   * Plays an action, such as `['place', 112]`, for whichever side is to move: before the start, in play or in a pause.
   * Resolves to whether the rules took it. From then on the round sets no best score. Hold'em, canvas and text games reject.
   */
  async act(action: Action): Promise<boolean> {
    return !!(await this.#call((runner) => this.#need(runner).act(action)));
  }

  /** Takes back a move, in games that allow it. From then on the round sets no best score. */
  async undo(): Promise<void> {
    await this.#call((runner) => runner?.session.undo?.('page'));
  }

  /** Shows a hint, in games that have them. From then on the round sets no best score. */
  async hint(): Promise<void> {
    let hinting: Promise<void> | undefined;
    this.#stopWaitingForHint?.();
    const overtaken = new Promise<void>((resolve) => (this.#stopWaitingForHint = resolve));
    await this.#queue((runner) => Promise.race([(hinting = runner?.session.hint?.('page')), overtaken]));
    await hinting;
  }

  /** The round so far, or null for a game without replays. */
  async getReplay(): Promise<Replay | null> {
    // Only Hold'em gives another kind of replay, and its element says so.
    return ((await this.#queue((runner) => runner?.session.replay?.())) as Replay | undefined) ?? null;
  }

  /** Plays a replay, or its JSON text, with pause, speed and seek. Rejects with the reason when it is refused. */
  async playReplay(replay: object | string, options?: PlayOptions): Promise<void> {
    await this.#call((runner) => this.#need(runner).watch(replay), options ?? {});
  }

  override focus(options?: FocusOptions): void {
    if (this.#host?.runner) this.#host.focus(options);
    else void this.#call(() => {}, {});
  }

  /** @internal */
  showStatus(): void {
    const { states } = this.#internals;
    if (!states.has(this.status)) states.clear();
    states.add(this.status);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size) this.#host?.configure();
    this.showStatus();
  }

  /** @internal */
  protected async fetchContent(): Promise<GameHost> {
    const { GameHost } = await fetchFrame(this, this.entry ?? getGame(this.game ?? ''));
    return new GameHost(this);
  }

  /** Throws the reason that the game did not load. */
  #need(runner?: Runner): Runner {
    if (!runner) throw this.#host?.error ?? this.late.error ?? new Error('no game is named');
    return runner;
  }

  /** A call that changes something does not wait for a hint, which may take seconds. */
  #call(use: (runner?: Runner) => unknown, options?: PlayOptions): Promise<unknown> {
    this.#stopWaitingForHint?.();
    return this.#queue(use, options);
  }

  /** Each call waits for the one before. With `options`, the game also gets the focus unless they say not to. */
  #queue(use: (runner?: Runner) => unknown, options?: PlayOptions): Promise<unknown> {
    const run = async () => {
      await this.updateComplete;
      return use(await (await this.late.load())?.whenLoaded(options && options.focus !== false));
    };
    return (this.#lastCall = this.#lastCall?.then(run, run) ?? run());
  }
}
