/** A card is `rank * 4 + suit`: ranks run from 0 (two) to 12 (ace), suits are clubs, diamonds, hearts, spades. */
export type Card = number;

export const RANKS = '23456789TJQKA';
export const SUITS = 'cdhs';
export const DECK_SIZE = 52;

/** A card that was dealt but that nobody recorded; `??` in a hand history. */
export const UNKNOWN_CARD = -1;

export const rankOf = (card: Card): number => card >> 2;
export const suitOf = (card: Card): number => card & 3;

export const formatCard = (card: Card): string =>
  card === UNKNOWN_CARD ? '??' : RANKS[rankOf(card)] + SUITS[suitOf(card)];

export const formatCards = (cards: readonly Card[]): string => cards.map(formatCard).join('');

function readCard(name: string): Card {
  const rank = RANKS.indexOf(name[0].toUpperCase());
  const suit = Math.max(SUITS.indexOf(name[1]?.toLowerCase()), '♣♦♥♠'.indexOf(name[1]));
  if (rank >= 0 && suit >= 0) return rank * 4 + suit;
  throw new RangeError(`"${name}" is not a card: write one of ${RANKS}, then one of ${SUITS}`);
}

/** Like `parseCards`, but `??` is an unknown card and a card may come twice. */
export function readCards(text: string): Card[] {
  const letters = text.replace(/[\s,]/g, '').replaceAll('10', 'T');
  const cards: Card[] = [];
  for (const name of letters.match(/..?/gu) ?? []) cards.push(name === '??' ? UNKNOWN_CARD : readCard(name));
  return cards;
}

/** Reads cards such as `AsKd`, `as kd` or `10♥, J♥`. */
export function parseCards(text: string): Card[] {
  if (typeof text !== 'string') throw new TypeError('cards must be text, such as "AsKd"');
  const cards = readCards(text);
  cards.forEach((card, index) => {
    if (card === UNKNOWN_CARD) throw new RangeError('"??" is an unknown card, which has no value');
    if (cards.indexOf(card) < index) throw new RangeError(`${formatCard(card)} comes twice`);
  });
  return cards;
}
