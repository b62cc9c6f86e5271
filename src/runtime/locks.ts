import { readChoice } from '../core/options.js';
import type { GameModule } from './session.js';

const LOCKS = ['options', 'undo', 'hint', 'restart'] as const;

/** Something that a page can keep from the player. */
export type Lock = (typeof LOCKS)[number];

/** The words of a list as people type it, with spaces or commas between. */
export const wordsOf = (typed?: string | null): string[] => `${typed ?? ''}`.match(/[^\s,;]+/g) ?? [];

/** Whether a word can come and go while a round is played. Any other calls for a new round, or for an error. */
export const locksOnlyAButton = (word: string): boolean => /^(undo|hint|restart)$/i.test(word);

/** What the player may not change or use. The page's own calls never ask. */
export class Locks {
  #held: Lock[] = [];
  readonly #module: GameModule;

  constructor(module: GameModule, words: readonly string[] = []) {
    this.#module = module;
    this.hold(words);
  }

  /** Replaces the locks, or throws when a word names none. */
  hold(words: readonly string[]): void {
    this.#held = words.map((word) => readChoice('lock', word, LOCKS));
  }

  has(lock: Lock): boolean {
    return this.#held.includes(lock);
  }

  /** Whether a command of the keys, the pad or a gamepad is out of use. */
  refuses(command: string): boolean {
    const lockedBy = this.#module.controls?.lockedBy?.[command];
    return this.#held.some((lock) => lock === command || lockedBy?.includes(lock));
  }
}
