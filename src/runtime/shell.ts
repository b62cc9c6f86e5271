// What an element gives its runner.
import type { GameEntry } from '../core/registry.js';
import type { PageOptions } from './page-options.js';
import type { GivenRound, SessionHost } from './session.js';
import type { Store } from './store.js';

/** The attributes that decide which round is played. Changing one makes a new runner. */
export interface Setup {
  entry: GameEntry;
  store: Store;
  seed?: string;
  difficulty?: string;
  puzzle?: string;
  /** A `difficulty` here outranks the one above. */
  options?: PageOptions;
  /** Any of `options`, `undo`, `hint` and `restart`. The last three can be changed later, through `locks`. */
  lock?: readonly string[];
  /** Names the saved round, where it must be kept apart from the page's own. */
  slot?: string;
  /** False keeps the start screen, even where the page has `autostart`. */
  mayAutostart?: boolean;
  /** Played in place of any that would be dealt or reopened. */
  given?: GivenRound;
}

/** The element, as a runner sees it. */
export interface Shell extends Pick<
  SessionHost,
  'element' | 'stage' | 'language' | 't' | 'hasFocus' | 'announce' | 'sound' | 'loadMode'
> {
  /** Aborts when the element leaves the page. */
  readonly connection: AbortSignal;
  emit(type: string, detail?: object): void;
  /** Called after every change that may show. */
  update(): void;
}
