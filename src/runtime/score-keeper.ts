import { Scoreboard } from './scoreboard.js';
import type { GameModule, Playback, Session } from './session.js';
import type { Store } from './store.js';

/** Leaves room for the final value within ten reports a second. */
const REPORT_INTERVAL_MS = 125;

interface ScoredGame {
  readonly store: Store;
  readonly module: GameModule;
  readonly session: Session;
  readonly playback?: Playback;
}

/** Decides what a round adds to the scoreboard, and when the page hears of its score. */
export class ScoreKeeper {
  board: Scoreboard;
  #reportedScore = 0;
  #reportedAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #game: ScoredGame;
  readonly #id: string;
  readonly #onScore: () => void;

  constructor(game: ScoredGame, id: string, onScore: () => void) {
    this.#game = game;
    this.#id = id;
    this.#onScore = onScore;
    this.board = new Scoreboard(game.store, id);
  }

  get best(): number {
    const { unranked, score } = this.#game.session;
    return Math.max(this.board.record.best, unranked ? 0 : score);
  }

  /** Turns to the record of the difficulty that was dealt. */
  dealt(reopened: boolean): void {
    const { store, session, playback } = this.#game;
    this.board = new Scoreboard(store, this.#id, session.options?.difficulty);
    if (reopened && !playback) this.board.goOnFrom(session.score);
  }

  begin(): void {
    if (!this.#game.module.oneRound) this.board.count('played');
  }

  /** Whatever `best` shows is stored at once, since a score may fall, or the page go, at any moment. */
  keepBest(): void {
    if (this.#game.playback || this.#game.module.oneRound) return;
    if (this.best > this.board.record.best) this.board.submit(this.best, null);
  }

  /** Returns whether the round is a new best. */
  end(won: boolean): boolean {
    const { score, timeMs, unranked } = this.#game.session;
    if (won && !this.#game.module.oneRound) this.board.count('won');
    return !unranked && (won || score > 0) && this.board.submit(score, timeMs, won);
  }

  /** In play, a change that comes too soon after a report waits for the end of the interval. */
  changed(isPlaying: boolean): void {
    if (this.#game.session.score === this.#reportedScore) return;
    const wait = this.#reportedAt + REPORT_INTERVAL_MS - performance.now();
    if (isPlaying && wait > 0) this.#timer ??= setTimeout(() => this.report(), wait);
    else this.report();
  }

  /** Reports a changed score now, and leaves no timer behind. */
  report(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#reportedAt = performance.now();
    const { score, isOver } = this.#game.session;
    if (score === this.#reportedScore || this.#game.playback || isOver) return;
    this.#reportedScore = score;
    this.#onScore();
  }
}
