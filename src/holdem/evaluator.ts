import { DECK_SIZE, rankOf, suitOf, type Card } from './cards.js';

export const CATEGORIES = [
  'highCard',
  'pair',
  'twoPair',
  'trips',
  'straight',
  'flush',
  'fullHouse',
  'quads',
  'straightFlush',
] as const;

// A strength is the category, then the set of ranks that make it, then the set of kickers. A set has one bit
// for each rank, so that sets of equal size compare as numbers just as hands do.
const CATEGORY_SHIFT = 26;
const MADE_SHIFT = 13;
const PAIR = 1 << CATEGORY_SHIFT;
const TWO_PAIR = 2 << CATEGORY_SHIFT;
const TRIPS = 3 << CATEGORY_SHIFT;
const STRAIGHT = 4 << CATEGORY_SHIFT;
const FLUSH = 5 << CATEGORY_SHIFT;
const FULL_HOUSE = 6 << CATEGORY_SHIFT;
const QUADS = 7 << CATEGORY_SHIFT;
const STRAIGHT_FLUSH = 8 << CATEGORY_SHIFT;

const RANK_SETS = 1 << 13;
const ALL_RANKS = RANK_SETS - 1;

/** A set of cards is two words of two rank sets each: clubs and diamonds are minor, hearts and spades major. */
export const minorBit = (card: Card): number => (card & 2 ? 0 : 1 << (rankOf(card) + 16 * suitOf(card)));
export const majorBit = (card: Card): number => minorBit(card ^ 2);

const MINOR_BITS = Int32Array.from({ length: DECK_SIZE }, (_, card) => minorBit(card));
const MAJOR_BITS = Int32Array.from({ length: DECK_SIZE }, (_, card) => majorBit(card));

const sizes = new Uint8Array(RANK_SETS);
/** For each rank set, the strength of its straight or else of its five highest cards. */
const unpaired = new Int32Array(RANK_SETS);
let built = false;

const withoutLowest = (ranks: number) => ranks & (ranks - 1);
const highest = (ranks: number) => 1 << (31 - Math.clz32(ranks));

/** Not zero if the rank set holds a straight, and the larger the higher that straight is. */
export function straightsIn(ranks: number): number {
  const withLowAce = (ranks << 1) | (ranks >> 12);
  return withLowAce & (withLowAce >> 1) & (withLowAce >> 2) & (withLowAce >> 3) & (withLowAce >> 4);
}

/** Takes about a millisecond, once. `evaluate` calls it by itself. */
export function buildTables(): void {
  if (built) return;
  for (let ranks = 1; ranks < RANK_SETS; ranks++) {
    sizes[ranks] = sizes[ranks >> 1] + (ranks & 1);
    const straights = straightsIn(ranks);
    if (straights) unpaired[ranks] = STRAIGHT | highest(straights);
    else unpaired[ranks] = sizes[ranks] > 5 ? unpaired[withoutLowest(ranks)] : ranks;
  }
  built = true;
}

function flushStrength(suited: number): number {
  const strength = unpaired[suited];
  return strength + (strength >= STRAIGHT ? STRAIGHT_FLUSH - STRAIGHT : FLUSH);
}

/** Trips, a full house or quads. */
function setStrength(ranks: number, twice: number, thrice: number, quads: number): number {
  if (quads) return QUADS | (quads << MADE_SHIFT) | highest(ranks ^ quads);
  const trips = highest(thrice);
  if (twice !== trips) return FULL_HOUSE | (trips << MADE_SHIFT) | highest(twice ^ trips);
  const kicker = highest(ranks ^ trips);
  return TRIPS | (trips << MADE_SHIFT) | kicker | highest(ranks ^ trips ^ kicker);
}

/** The strength of a set of five to seven cards, unchecked. Call `buildTables` first. */
export function strengthOf(minor: number, major: number): number {
  const clubs = minor & ALL_RANKS;
  const diamonds = minor >> 16;
  const hearts = major & ALL_RANKS;
  const spades = major >> 16;
  // Seven cards that hold a flush or a straight are too few for a full house or quads as well.
  if (sizes[clubs] > 4) return flushStrength(clubs);
  if (sizes[diamonds] > 4) return flushStrength(diamonds);
  if (sizes[hearts] > 4) return flushStrength(hearts);
  if (sizes[spades] > 4) return flushStrength(spades);
  const inMinor = clubs | diamonds;
  const inMajor = hearts | spades;
  const ranks = inMinor | inMajor;
  const plain = unpaired[ranks];
  if (plain >= STRAIGHT) return plain;
  const minorPairs = clubs & diamonds;
  const majorPairs = hearts & spades;
  const twice = minorPairs | majorPairs | (inMinor & inMajor);
  const thrice = (minorPairs & inMajor) | (majorPairs & inMinor);
  if (thrice) return setStrength(ranks, twice, thrice, minorPairs & majorPairs);
  if (!twice) return plain;
  if (withoutLowest(twice)) {
    const pairs = sizes[twice] > 2 ? withoutLowest(twice) : twice;
    return TWO_PAIR | (pairs << MADE_SHIFT) | highest(ranks ^ pairs);
  }
  let kickers = ranks ^ twice;
  while (sizes[kickers] > 3) kickers = withoutLowest(kickers);
  return PAIR | (twice << MADE_SHIFT) | kickers;
}

/** The strength of the best hand in five to seven cards. Higher wins; equal strengths split. */
export function evaluate(cards: ArrayLike<Card>): number {
  if (!built) buildTables();
  const count = cards.length;
  let minor = 0;
  let major = 0;
  for (let index = 0; index < count; index++) {
    minor |= MINOR_BITS[cards[index]];
    major |= MAJOR_BITS[cards[index]];
  }
  const distinct =
    sizes[minor & ALL_RANKS] + sizes[minor >> 16] + sizes[major & ALL_RANKS] + sizes[major >> 16];
  if (distinct !== count || count < 5 || count > 7) {
    throw new RangeError('evaluate takes five to seven different cards, as numbers from parseCards');
  }
  return strengthOf(minor, major);
}

/** From 0 (high card) to 8 (straight flush): an index into `CATEGORIES`. */
export const categoryOf = (strength: number): number => strength >> CATEGORY_SHIFT;

/** The five cards that make the hand. Of two equal cards the earlier one is left out. */
export function bestFive(cards: readonly Card[]): Card[] {
  const strength = evaluate(cards);
  let kept = [...cards];
  for (const card of cards) {
    const rest = kept.filter((other) => other !== card);
    if (rest.length >= 5 && evaluate(rest) === strength) kept = rest;
  }
  return kept;
}
