// A mode is a game of its own to the runtime, with its own runner. This is how one is picked and fetched.
import { loaded } from '../core/faults.js';
import { CLASSIC } from '../core/modes.js';
import { readChoice } from '../core/options.js';
import { storageId, type GameEntry } from '../core/registry.js';
import { pairsOf, offeredBy } from './page-options.js';
import type { GameModule } from './session.js';
import { rememberedMode, saveSettings } from './settings.js';
import type { Setup } from './shell.js';

const modesOf = ({ modes }: GameEntry) => modes && [CLASSIC, ...Object.keys(modes)];

const namedMode = ({ options }: Setup) => new Map(pairsOf(options)).get('mode');

/** Rejects when the game has no such mode. One that has none at all leaves the word to its own choices. */
export async function loadGame(entry: GameEntry, typedMode?: unknown): Promise<GameModule> {
  const modes = modesOf(entry);
  const wanted = modes ? readChoice('mode', typedMode, modes) : CLASSIC;
  const load = entry.modes?.[wanted];
  // Only the library's own code makes entries, and each loads whole games.
  const games = [(await (load ? loaded(load()) : entry.load())).default].flat() as GameModule[];
  return modes ? { ...games.find(({ mode = CLASSIC }) => mode === wanted)!, modes } : games[0];
}

/** The page's, or else the player's last, where the player has a say. */
export function openingMode(setup: Setup): string | undefined {
  const isFixed = setup.puzzle || setup.lock?.some((word) => /^options$/i.test(word));
  return namedMode(setup) ?? (isFixed ? undefined : rememberedMode(setup.store, setup.entry));
}

export function rememberMode({ store, entry }: Setup, mode: string): void {
  saveSettings(store, `options:${storageId(entry)}`, { mode });
}

/** What the page asked for, in the mode that is played. In any but the page's own, only what it has too. */
export function setupFor(module: GameModule, setup: Setup): Setup {
  if (!module.modes) return setup;
  const isAsAsked = (namedMode(setup) ?? CLASSIC) === (module.mode ?? CLASSIC);
  const offered = offeredBy(module);
  const applies = (name: string, value = '') => isAsAsked || offered[name]?.includes(value.toLowerCase());
  const pairs = pairsOf(setup.options).filter(([name, value]) => name !== 'mode' && applies(name, value));
  if (module.mode) pairs.push(['mode', module.mode]);
  return {
    ...setup,
    difficulty: applies('difficulty', setup.difficulty) ? setup.difficulty : undefined,
    options: pairs.map((pair) => pair.join('=')).join(' '),
  };
}
