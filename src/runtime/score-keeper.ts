import type { Difficulty, Outcome } from '../core/engine.js';
import { packReplay, recordRound, type BestReplay } from './recording.js';
import { recordId } from './record-id.js';
import { Scoreboard } from './scoreboard.js';
import { readScore } from './scores.js';
import type { GameModule, Playback, Session } from './session.js';
import { amountOf, type Store } from './store.js';

/** Leaves room for the final value within ten reports a second. */
const REPORT_INTERVAL_MS = 125;

interface ScoredGame {
  readonly store: Store;
  /** Its store takes no room from saved rounds. */
  readonly setup: { store: Store };
  readonly dailyDate?: string;
  readonly module: GameModule;
  readonly session: Session;
  readonly playback?: Playback;
}

/** Decides what a round adds to the scoreboard and the history, and when the page hears of its score. */
export class ScoreKeeper {
  board: Scoreboard;
  bestSplits: readonly number[] = [];
  /** The record that `bestSplits` were last read from for a round of the player's, and what they were. */
  #raced?: [key: string, splits: readonly number[]];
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
    this.board = new Scoreboard(game.store, recordId(id, game.module.mode));
  }

  get best(): number {
    const { session, module } = this.#game;
    // Against the clock, only a round that is finished counts.
    return Math.max(this.board.record.best, session.unranked || module.rankedByTime ? 0 : session.score);
  }

  /** What the round on show is recorded under. */
  get recordId(): string {
    const { module, playback, session } = this.#game;
    const { mode, levels } = playback?.module ?? module;
    return recordId(this.#id, mode, levels?.oneARound ? session.options?.level : undefined);
  }

  /** Turns to the record of the difficulty that was dealt. */
  dealt(reopened: boolean): void {
    const { store, session, playback } = this.#game;
    this.board = new Scoreboard(store, this.recordId, session.options?.difficulty);
    const key = `best:${this.recordId}:${session.options?.difficulty}`;
    const splits = store.read<BestReplay>(key)?.splits;
    this.bestSplits = Array.isArray(splits) ? splits.map(amountOf) : [];
    // A round that is shown again may have become the best, and is not to be compared with itself.
    if (!playback && !session.isOver) this.#raced = [key, this.bestSplits];
    else if (this.#raced?.[0] === key) this.bestSplits = this.#raced[1];
    if (reopened && !playback) this.board.goOnFrom(session.score);
  }

  begin(): void {
    if (!this.#game.module.oneRound) this.board.count('played');
  }

  /** Whatever `best` shows is stored at once, since a score may fall, or the page go, at any moment. */
  keepBest(): void {
    const { playback, module } = this.#game;
    if (playback || module.oneRound) return;
    if (this.best > this.board.record.best) this.board.submit(this.best, null);
  }

  /** Returns whether the round is a new best. */
  end(outcome: Outcome, replay: object | null): boolean {
    const { session, module, setup, dailyDate = '' } = this.#game;
    const { score, timeMs, unranked, options, splits } = session;
    const won = outcome === 'won';
    if (won && !module.oneRound) this.board.count('won');
    const isBest =
      !unranked && (won || (score > 0 && !module.rankedByTime)) && this.board.submit(score, timeMs, won);
    if (module.oneRound) return isBest;
    // A session's options are those that its game has resolved.
    const difficulty = (options?.difficulty ?? 'normal') as Difficulty;
    const nonce = Math.random().toString(36).slice(2, 7);
    const ranked = !unranked;
    recordRound(setup.store, [
      Date.now(),
      nonce,
      this.recordId,
      difficulty,
      score,
      outcome,
      timeMs,
      ranked,
      dailyDate,
    ]);
    if (isBest && replay)
      void this.#keepReplay(`${this.recordId}:${difficulty}`, { score, timeMs, splits }, replay);
    return isBest;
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

  async #keepReplay(name: string, round: Omit<BestReplay, 'packed'>, replay: object): Promise<void> {
    const { store } = this.#game.setup;
    const packed = await packReplay(replay);
    // It may have been beaten, or cleared, in the meantime.
    if (readScore(store, `score:${name}`).best !== round.score) return;
    if (packed) store.write(`best:${name}`, { ...round, packed });
    else store.remove(`best:${name}`);
  }
}
