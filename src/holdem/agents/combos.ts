import { DECK_SIZE, rankOf, RANKS, suitOf, type Card } from '../cards.js';
import { buildTables, majorBit, minorBit, strengthOf } from '../evaluator.js';

/** The pairs of cards that a seat can hold. */
export const COMBOS = 1326;
/** The kinds of starting hand, as a 13 by 13 grid row by row from AA, suited hands above the diagonal. */
export const CLASSES = 169;
const GRID = 13;

export const comboOf = (one: Card, other: Card): number =>
  one > other ? (one * (one - 1)) / 2 + other : (other * (other - 1)) / 2 + one;

export function classOf(one: Card, other: Card): number {
  const high = GRID - 1 - Math.max(rankOf(one), rankOf(other));
  const low = GRID - 1 - Math.min(rankOf(one), rankOf(other));
  return suitOf(one) === suitOf(other) ? high * GRID + low : low * GRID + high;
}

/** Such as `AKs`, `T9o` or `77`. */
export function className(index: number): string {
  const row = Math.floor(index / GRID);
  const column = index % GRID;
  const ranks = RANKS[GRID - 1 - Math.min(row, column)] + RANKS[GRID - 1 - Math.max(row, column)];
  return row === column ? ranks : ranks + (row < column ? 's' : 'o');
}

export const HIGH_CARD = new Uint8Array(COMBOS);
export const LOW_CARD = new Uint8Array(COMBOS);
export const COMBO_CLASS = new Uint8Array(COMBOS);
export const COMBO_MINOR = new Int32Array(COMBOS);
export const COMBO_MAJOR = new Int32Array(COMBOS);
export const CLASS_SIZE = new Uint8Array(CLASSES);

for (let high = 1, combo = 0; high < DECK_SIZE; high++) {
  for (let low = 0; low < high; low++, combo++) {
    HIGH_CARD[combo] = high;
    LOW_CARD[combo] = low;
    COMBO_CLASS[combo] = classOf(high, low);
    COMBO_MINOR[combo] = minorBit(high) | minorBit(low);
    COMBO_MAJOR[combo] = majorBit(high) | majorBit(low);
    CLASS_SIZE[COMBO_CLASS[combo]]++;
  }
}

export const minorOf = (cards: readonly Card[]): number =>
  cards.reduce((set, card) => set | minorBit(card), 0);
export const majorOf = (cards: readonly Card[]): number =>
  cards.reduce((set, card) => set | majorBit(card), 0);

/** The groups of equally strong combos that a board leaves possible, the weakest first. */
export function tiersOn(board: readonly Card[]): number[][] {
  buildTables();
  const minor = minorOf(board);
  const major = majorOf(board);
  const tiers = new Map<number, number[]>();
  for (let combo = 0; combo < COMBOS; combo++) {
    if (COMBO_MINOR[combo] & minor || COMBO_MAJOR[combo] & major) continue;
    const strength = strengthOf(minor | COMBO_MINOR[combo], major | COMBO_MAJOR[combo]);
    const tier = tiers.get(strength);
    if (tier) tier.push(combo);
    else tiers.set(strength, [combo]);
  }
  return Array.from(new Int32Array(tiers.keys()).sort(), (strength) => tiers.get(strength) ?? []);
}
