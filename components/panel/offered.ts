import texts from '../../generated/texts/cards.js';
import translations from '../../generated/translations/cards.js';
import common from '../../generated/translations/common.js';
import { getGame, getGames, type GameEntry } from '../../src/core/registry.js';
import { CENTER } from '../shared/fetch-ahead.js';
import type { Wording } from '../shared/language.js';

export type Card = Omit<GameEntry, 'load'>;
export type Offer = readonly string[] | string | undefined;

export const pickerWording: Wording = {
  // Of the common texts it needs only those of errors, which bring their own English.
  bundles: [{ translations: common }, { texts, translations }],
  beside: () => getGames().filter(({ plugin }) => plugin),
};

const CENTER_CARD: Card = { id: CENTER, title: '', accent: 'yellow' };

const cardOf = (id: string) => (id.toLowerCase() === CENTER ? CENTER_CARD : getGame(id));

/** A framework may pass the attribute's words in place of a list. An id that nothing has registered yet is left out. */
export function cardsFor(games: Offer): Card[] {
  const ids = typeof games === 'string' ? games.match(/\S+/g) : games;
  const cards = ids?.flatMap((id) => id.split(',')).map(cardOf) ?? [...getGames(), CENTER_CARD];
  return [...new Set(cards)].filter((card) => !!card);
}

export const isOffered = (id: string, games: Offer): boolean =>
  cardsFor(games).some((card) => card === cardOf(id));
