import { CLASSIC } from '../../../src/core/modes.js';
import { storageId } from '../../../src/core/registry.js';
import { rememberedMode } from '../../../src/runtime/settings.js';
import { amountOf, type Store } from '../../../src/runtime/store.js';
import { isDay } from '../../../src/runtime/streak.js';
import type { Card } from '../offered.js';
import type { RoundAttributes } from '../panel.js';

export interface Unfinished {
  slot: string;
  card: Card;
  /** What opens it again. A round of the game as it comes needs none. */
  attributes?: RoundAttributes;
  /** Of a daily round. */
  day?: string;
  difficulty?: string;
  mode?: string;
  score: number;
  savedAt: number;
}

/** What the list reads of any game's save. */
interface Saved {
  savedAt?: unknown;
  state?: { score?: unknown };
  options?: { difficulty?: unknown };
}

type SlotParts = [
  game: string,
  seed: string | null,
  difficulty: string | null,
  puzzle: string | null,
  choices?: Record<string, string>,
  locked?: string,
];

/** What `slotOf` was given. Anything may have been written under our prefix. */
function partsOf(slot: string): Partial<SlotParts> {
  try {
    return [...(JSON.parse(slot) as SlotParts)];
  } catch {
    return [];
  }
}

/**
 * The saved rounds of these games, the latest first. One with a seed or a puzzle of a page's own is left to that page,
 * which alone knows what it is for.
 */
export function unfinishedRounds(store: Store, cards: readonly Card[], today: string): Unfinished[] {
  const rounds = store.keys('save:').flatMap((key) => {
    const slot = key.slice('save:'.length);
    const [game, day, difficulty, puzzle, choices, locked] = partsOf(slot);
    const card = cards.find((card) => storageId(card) === game);
    const save = card && !puzzle && (!day || isDay(day)) && store.read<Saved>(key);
    if (!save) return [];
    const attributes = {
      seed: day === today ? 'daily' : (day ?? undefined),
      difficulty: difficulty ?? undefined,
      options: !locked && rememberedMode(store, card) ? { mode: CLASSIC, ...choices } : choices,
      lock: locked && 'options',
    };
    const played = save.options?.difficulty;
    return {
      slot,
      card,
      attributes: Object.values(attributes).some(Boolean) ? attributes : undefined,
      day: day ?? undefined,
      difficulty: typeof played === 'string' ? played : undefined,
      mode: choices?.mode,
      score: amountOf(save.state?.score),
      savedAt: amountOf(save.savedAt),
    };
  });
  return rounds.sort((one, other) => other.savedAt - one.savedAt);
}
