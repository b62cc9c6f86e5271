import { recordId } from './record-id.js';
import type { Preferences } from './preferences.js';
import type { GameModule, Session } from './session.js';
import { amountOf, type Store } from './store.js';

const MAX_STARS = 3;

/** The stars that a level earned, and those that it missed. */
export const starsText = (stars: number): string => '★'.repeat(stars).padEnd(MAX_STARS, '☆');

interface LevelledGame {
  readonly store: Store;
  readonly module: GameModule;
  readonly session: Session;
  readonly preferences: Preferences;
}

/** How far the player has come in a mode with a `level` choice: the most stars that each level was finished with. */
export class LevelProgress {
  readonly #game: LevelledGame;
  readonly #key: string;
  #noted = '';

  constructor(game: LevelledGame, id: string) {
    this.#game = game;
    this.#key = `levels:${recordId(id, game.module.mode)}`;
  }

  /** By level, from the first; 0 for one that was never finished. */
  get stars(): number[] {
    const stored = Object(this.#game.store.read(this.#key));
    return (this.#game.module.choices?.level ?? []).map((level) =>
      Math.min(amountOf(stored[level]), MAX_STARS),
    );
  }

  /** The last level that the player may start at. */
  get lastOpen(): number {
    const { stars } = this;
    return this.#game.module.levels?.oneARound
      ? stars.length
      : Math.min(stars.length, stars.findLastIndex(Boolean) + 2);
  }

  /** The level after the last that the round on show has finished, if there is one. */
  get next(): { level: string } | undefined {
    const { session, module } = this.#game;
    const last = Math.max(0, ...Object.keys(session.finishedLevels ?? {}).map(Number));
    const level = last ? module.choices?.level[last] : undefined;
    return level ? { level } : undefined;
  }

  /** Stores what the round on show has finished. With help, that is worth one star. */
  keep(): void {
    const { session, store, preferences } = this.#game;
    const finished = Object.entries(session.finishedLevels ?? {});
    const noted = this.#noted;
    this.#noted = `${finished} ${session.unranked}`;
    if (!finished.length || this.#noted === noted) return;
    const { stars, next } = this;
    const better = finished
      .map(([level, earned]) => [level, session.unranked ? 1 : earned] as const)
      .filter(([level, earned]) => earned > stars[+level - 1]);
    if (better.length) store.merge(this.#key, Object.fromEntries(better));
    if (next && !preferences.preset.level) preferences.remember(next);
  }
}
