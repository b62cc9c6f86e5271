import { css, html, type PropertyDeclarations, type PropertyValues } from 'lit';
import { getGame } from '../../src/core/registry.js';
import type { Replay } from '../../src/core/replay.js';
import { emit, toError, type GameStatus } from '../../src/runtime/events.js';
import type { Keymap } from '../../src/runtime/keyboard.js';
import type { Runner } from '../../src/runtime/runner.js';
import { ThemedElement } from '../shared/themed-element.js';
import type { GameHost } from './game-host.js';

export interface PlayOptions {
  /** False leaves the focus where it is. */
  focus?: boolean;
}

/**
 * Hosts any registered game. It stays small, and fetches the rest when it first comes into view or is called.
 *
 * @tag mg-game
 * @attr {string} lang - The language of its texts. It defaults to that of the page.
 * @fires {CustomEvent<GameDetail>} mg-ready - The game has loaded.
 * @fires {CustomEvent<GameDetail>} mg-start - A round began.
 * @fires {CustomEvent<PauseDetail>} mg-pause - Play stopped; `reason` says why.
 * @fires {CustomEvent<GameDetail>} mg-resume - Play went on.
 * @fires {CustomEvent<ScoreDetail>} mg-score - The score changed. At most ten a second, and always the final value.
 * @fires {CustomEvent<EndDetail>} mg-end - The round is over; it brings `outcome`, `timeMs` and `replay`.
 * @fires {CustomEvent<ErrorDetail>} mg-error - The game could not load or go on.
 * @csspart frame - The outer box.
 * @csspart hud - The bar with the title, figures and buttons.
 * @csspart stage - The room that the game is fitted into.
 * @csspart canvas - The picture.
 * @csspart overlay - The start, pause and error screens.
 * @csspart end - The end screen.
 * @csspart legend - The list of controls.
 * @csspart pad - The on-screen buttons.
 * @cssprop --mg-accent - Main buttons and highlights. Each game has its own by default.
 * @cssprop --mg-on-accent - Text on the accent.
 * @cssprop --mg-surface - The background.
 * @cssprop --mg-board - The well that a board lies in.
 * @cssprop --mg-cell - A place on a board.
 * @cssprop --mg-text - Text.
 * @cssprop --mg-muted - Secondary text.
 * @cssprop --mg-line - Borders.
 * @cssprop --mg-radius - Corner radius.
 * @cssprop --mg-font - Font family.
 */
export class GameElement extends ThemedElement {
  static override properties: PropertyDeclarations = {
    game: {},
    seed: {},
    difficulty: {},
    puzzle: {},
    label: {},
    autostart: { type: Boolean },
    keymap: { attribute: false },
    drawer: { attribute: false },
  };

  static override styles = css`
    :host {
      display: block;
      height: 100%;
      container-type: size;
      contain-intrinsic-size: 480px 540px;
    }
    :host([hidden]) {
      display: none;
    }
    .waiting {
      display: grid;
      place-content: center;
      height: 100%;
      border-radius: 14px;
      background: #8882;
    }
  `;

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
   * A given puzzle, for games that take one.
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
  declare autostart?: boolean;
  /** Rebinds keys: a command's name to a list of `KeyboardEvent.code` values. */
  declare keymap?: Keymap;
  /**
   * Set by the panel on the game inside it.
   * @internal
   */
  declare drawer?: 'open' | 'collapsed';

  #host?: GameHost;
  #loading?: Promise<void>;
  #loadError?: Error;
  #observer?: IntersectionObserver;
  #inView = true;
  readonly #internals = this.attachInternals();

  get status(): GameStatus {
    return this.#host?.status ?? (this.#loadError ? 'error' : 'loading');
  }

  get score(): number {
    return this.#host?.runner?.session.score ?? 0;
  }

  /** The best score at the present difficulty. */
  get best(): number {
    return this.#host?.runner?.best ?? 0;
  }

  /** The play time of the best round, or null. */
  get bestTimeMs(): number | null {
    return this.#host?.runner?.scoreboard.record.bestTimeMs ?? null;
  }

  /** @internal */
  get inView(): boolean {
    return this.#inView;
  }

  /** Starts the round on show, resumes a paused one, or begins another after the end. */
  async start(options?: PlayOptions): Promise<void> {
    await (await this.#runner(options ?? {}))?.play();
  }

  async pause(): Promise<void> {
    (await this.#runner())?.setPaused('host', true);
  }

  async resume(options?: PlayOptions): Promise<void> {
    (await this.#runner(options ?? {}))?.resume();
  }

  /** Starts a new round without asking. */
  async restart(options?: PlayOptions): Promise<void> {
    await (await this.#runner(options ?? {}))?.playAgain();
  }

  /** Takes back a move, in games that allow it. The round then sets no best score. */
  async undo(): Promise<void> {
    (await this.#runner())?.session.undo?.();
  }

  /** Shows a hint, in games that have them. The round then sets no best score. */
  async hint(): Promise<void> {
    await (await this.#runner())?.session.hint?.();
  }

  /** The round so far, or null for a game without replays. */
  async getReplay(): Promise<Replay | null> {
    // Only Hold'em gives another kind of replay, and its element says so.
    return ((await this.#runner())?.session.replay?.() as Replay | undefined) ?? null;
  }

  /** Plays a replay, or its JSON text, with pause, speed and seek. Rejects with the reason when it is refused. */
  async playReplay(replay: object | string, options?: PlayOptions): Promise<void> {
    const runner = await this.#runner(options ?? {});
    if (!runner) throw this.#host?.error ?? this.#loadError;
    await runner.watch(replay);
  }

  override focus(options?: FocusOptions): void {
    if (this.#host?.runner) this.#host.focus(options);
    else void this.#runner({});
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer = new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)!.isIntersecting;
      if (this.#inView && !this.#loadError) void this.#load();
      this.#host?.notePresence();
    });
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
  }

  /** @internal */
  showStatus(): void {
    this.#internals.states.clear();
    this.#internals.states.add(this.status);
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.showStatus();
    if (changed.size) this.#host?.configure(changed.has('sound'));
  }

  protected override render(): unknown {
    const error = this.#loadError;
    return (
      this.#host?.render() ??
      html`<div class="waiting">
        ${
          error &&
          html`<p role="alert">${error.message}</p>
            <button @click=${this.#load}>Try again</button>`
        }
      </div>`
    );
  }

  /** With `options`, the game also gets the focus unless they say not to. */
  async #runner(options?: PlayOptions): Promise<Runner | undefined> {
    await this.updateComplete;
    await this.#load();
    return this.#host?.whenLoaded(options && options.focus !== false);
  }

  #load(): Promise<void> {
    // Fetched side by side with the host, which reports any failure when it asks again.
    if (!this.#loading)
      getGame(this.game ?? '')
        ?.load()
        .catch(() => {});
    return (this.#loading ??= import('./game-host.js')
      .then(
        ({ GameHost }) => {
          this.#host = new GameHost(this);
          this.addController(this.#host);
        },
        (thrown) => {
          this.#loading = undefined;
          this.#loadError = toError(thrown);
          emit(this, 'mg-error', { game: this.game, score: 0, error: this.#loadError });
        },
      )
      .then(() => this.showStatus()));
  }
}
