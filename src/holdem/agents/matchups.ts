import { seedRandom, shuffle } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { DECK_SIZE, type Card } from '../cards.js';
import { buildTables } from '../evaluator.js';
import { BOARD_SIZE } from '../hand.js';
import {
  CLASSES,
  COMBO_CLASS,
  COMBO_MAJOR,
  COMBO_MINOR,
  COMBOS,
  tiersOn,
  HIGH_CARD,
  LOW_CARD,
} from './combos.js';

/** Every starting hand against every other, all-in before the flop. Both tables are `[mine * CLASSES + theirs]`. */
export interface Matchups {
  /** The chance that this pair of hands is dealt. */
  chance: Float64Array;
  /** That chance, times my chance to win less my chance to lose. */
  edge: Float64Array;
}

const DEALS = 1326 * 1225;
/** The deals of two hands that a full board leaves possible. */
const DEALS_PER_BOARD = 1081 * 990;
/** Boards are cut from one shuffled deck, so that every card comes about equally often. */
const BOARDS_PER_DECK = 10;
/** Keeps a step short even before the code has been compiled. */
const TIERS_PER_STEP = 16;

function* countDeals(): Task<Float64Array> {
  const deals = new Float64Array(CLASSES * CLASSES);
  for (let mine = 0; mine < COMBOS; mine++) {
    for (let theirs = 0; theirs < COMBOS; theirs++) {
      if (COMBO_MINOR[mine] & COMBO_MINOR[theirs] || COMBO_MAJOR[mine] & COMBO_MAJOR[theirs]) continue;
      deals[COMBO_CLASS[mine] * CLASSES + COMBO_CLASS[theirs]]++;
    }
    yield;
  }
  return deals;
}

/** The combos passed so far on one board: counted by starting hand, and listed by the cards that they hold. */
interface Weaker {
  counts: Int32Array;
  byCard: number[][];
}

function addTier(wins: Int32Array, tier: number[], { counts, byCard }: Weaker, inTier: Int32Array): void {
  for (const combo of tier) {
    const row = COMBO_CLASS[combo] * CLASSES;
    inTier[COMBO_CLASS[combo]]++;
    // A weaker combo that shares a card with this one was never dealt against it.
    for (const theirs of byCard[HIGH_CARD[combo]]) wins[row + theirs]--;
    for (const theirs of byCard[LOW_CARD[combo]]) wins[row + theirs]--;
  }
  for (const combo of tier) {
    const mine = COMBO_CLASS[combo];
    const count = inTier[mine];
    inTier[mine] = 0;
    for (let theirs = 0; count && theirs < CLASSES; theirs++)
      wins[mine * CLASSES + theirs] += count * counts[theirs];
  }
  for (const combo of tier) {
    counts[COMBO_CLASS[combo]]++;
    byCard[HIGH_CARD[combo]].push(COMBO_CLASS[combo]);
    byCard[LOW_CARD[combo]].push(COMBO_CLASS[combo]);
  }
}

/** Settles all million deals on one board in a single sweep from the weakest combo to the strongest. */
function* addWins(wins: Int32Array, board: readonly Card[]): Task<void> {
  const weaker = {
    counts: new Int32Array(CLASSES),
    byCard: Array.from({ length: DECK_SIZE }, (): number[] => []),
  };
  const inTier = new Int32Array(CLASSES);
  for (const [index, tier] of tiersOn(board).entries()) {
    if (index % TIERS_PER_STEP === 0) yield;
    addTier(wins, tier, weaker, inTier);
  }
}

/** Exact over the hole cards, and sampled over the boards. */
export function* sampleMatchups(boards: number, seed: string): Task<Matchups> {
  buildTables();
  yield;
  const deals = yield* countDeals();
  const random = seedRandom(seed);
  const deck = Array.from({ length: DECK_SIZE }, (_, card) => card);
  const wins = new Int32Array(CLASSES * CLASSES);
  for (let board = 0; board < boards; board++) {
    const top = (board % BOARDS_PER_DECK) * BOARD_SIZE;
    if (!top) shuffle(random, deck);
    yield* addWins(wins, deck.slice(top, top + BOARD_SIZE));
  }
  const edge = new Float64Array(CLASSES * CLASSES);
  for (let mine = 0; mine < CLASSES; mine++) {
    for (let theirs = 0; theirs < CLASSES; theirs++) {
      const cell = mine * CLASSES + theirs;
      edge[cell] = (wins[cell] - wins[theirs * CLASSES + mine]) / (boards * DEALS_PER_BOARD);
      deals[cell] /= DEALS;
    }
    yield;
  }
  return { chance: deals, edge };
}
