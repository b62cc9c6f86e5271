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

/** Not zero if the rank set holds a straight, and the larger the higher that straight is. */
export function straightsIn(ranks: number): number {
  const withLowAce = (ranks << 1) | (ranks >> 12);
  return withLowAce & (withLowAce >> 1) & (withLowAce >> 2) & (withLowAce >> 3) & (withLowAce >> 4);
}

function refuse(): never {
  throw new RangeError('evaluate takes five to seven different cards, as numbers from parseCards');
}

/** A scope of its own, since some bundlers turn a module's constants into variables, which are slower to read. */
function createEvaluator() {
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

  // A set of cards is two words of two rank sets each: clubs and diamonds are minor, hearts and spades major.
  const bitsOfSuits = (first: number) =>
    Int32Array.from({ length: DECK_SIZE }, (_, card) =>
      (suitOf(card) & 2) === first ? 1 << (rankOf(card) + 16 * (suitOf(card) - first)) : 0,
    );
  const MINOR = bitsOfSuits(0);
  const MAJOR = bitsOfSuits(2);

  const minorBit = (card: Card): number => MINOR[card];
  const majorBit = (card: Card): number => MAJOR[card];

  const sizes = new Uint8Array(RANK_SETS);
  /** For each rank set, the strength of its straight or else of its five highest cards. */
  const unpaired = new Int32Array(RANK_SETS);
  /** For each set of paired ranks, the strength without its kickers. */
  const paired = new Int32Array(RANK_SETS);
  /** The highest five of each rank set, then the highest three, then the highest: for no pair, one and two. */
  const kickers = new Uint16Array(3 * RANK_SETS);
  let built = false;

  const withoutLowest = (ranks: number) => ranks & (ranks - 1);
  const highest = (ranks: number) => 1 << (31 - Math.clz32(ranks));

  function buildTables(): void {
    if (built) return;
    for (let ranks = 1; ranks < RANK_SETS; ranks++) {
      sizes[ranks] = sizes[ranks >> 1] + (ranks & 1);
      const size = sizes[ranks];
      const higher = withoutLowest(ranks);
      kickers[ranks] = size > 5 ? kickers[higher] : ranks;
      kickers[RANK_SETS + ranks] = size > 3 ? kickers[RANK_SETS + higher] : ranks;
      kickers[2 * RANK_SETS + ranks] = size > 1 ? kickers[2 * RANK_SETS + higher] : ranks;
      paired[ranks] = size > 2 ? paired[higher] : (size > 1 ? TWO_PAIR : PAIR) | (ranks << MADE_SHIFT);
      const straights = straightsIn(ranks);
      unpaired[ranks] = straights ? STRAIGHT | highest(straights) : kickers[ranks];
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

  function strengthOf(minor: number, major: number): number {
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
    // No pair, one pair and two are about equally likely, so a branch here would often be guessed wrong.
    const made = paired[twice];
    return made | kickers[categoryOf(made) * RANK_SETS + (ranks & ~(made >> MADE_SHIFT))];
  }

  function evaluate(cards: ArrayLike<Card>): number {
    if (!built) buildTables();
    const count = cards?.length;
    if (!(count >= 5)) refuse();
    // Written out, since a loop is much slower. A short hand repeats its fifth card.
    const a = cards[0];
    const b = cards[1];
    const c = cards[2];
    const d = cards[3];
    const e = cards[4];
    const f = count > 5 ? cards[5] : e;
    const g = count > 6 ? cards[6] : e;
    const minor = MINOR[a] | MINOR[b] | MINOR[c] | MINOR[d] | MINOR[e] | MINOR[f] | MINOR[g];
    const major = MAJOR[a] | MAJOR[b] | MAJOR[c] | MAJOR[d] | MAJOR[e] | MAJOR[f] | MAJOR[g];
    const distinct =
      sizes[minor & ALL_RANKS] + sizes[minor >> 16] + sizes[major & ALL_RANKS] + sizes[major >> 16];
    if (distinct !== count) refuse();
    return strengthOf(minor, major);
  }

  const categoryOf = (strength: number): number => strength >> CATEGORY_SHIFT;

  return { buildTables, strengthOf, evaluate, categoryOf, minorBit, majorBit };
}

const evaluator = createEvaluator();

export const { minorBit, majorBit } = evaluator;
/** Runs once. `evaluate` calls it by itself. */
export const buildTables = evaluator.buildTables;
/** The strength of a set of five to seven cards, unchecked. Call `buildTables` first. */
export const strengthOf = evaluator.strengthOf;
/** The strength of the best hand in five to seven cards. Higher wins; equal strengths split. */
export const evaluate = evaluator.evaluate;
/** From 0 (high card) to 8 (straight flush): an index into `CATEGORIES`. */
export const categoryOf = evaluator.categoryOf;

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
