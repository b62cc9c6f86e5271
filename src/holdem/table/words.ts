import { formatList, formatNumber } from '../../runtime/formats.js';
import type { TextValues, Translate } from '../../runtime/language.js';
import { RANKS, rankOf, suitOf, SUITS, UNKNOWN_CARD, type Card } from '../cards.js';
import { CATEGORIES, categoryOf } from '../evaluator.js';
import type { Projection } from '../projection.js';
import { UNKNOWN_STACK, type HandEvent, type LegalActions } from '../types.js';
import { shortNameOf } from './regular-texts.js';
import { eventsSince, isLate, isSameHand, outcomeOf, type TableState } from './state.js';

/** The characters that a seat's plate has room for. */
const PLATE_LENGTH = 8;
/** A hand history may be in cents, or finer. */
const CENTS = { minimumFractionDigits: 2, maximumFractionDigits: 8 };
const SHORT = { notation: 'compact', maximumSignificantDigits: 3 } as const;
const JACK = RANKS.indexOf('J');

export const rankFace = (card: Card): string => RANKS[rankOf(card)].replace('T', '10');

/** The moves that are open, each with its name, for a table that has no dock. */
export function listActions(
  { call, raise }: LegalActions,
  t: (key: 'fold' | 'check' | 'call' | 'raiseTo', values?: TextValues) => string,
  chips: (amount: number) => string = String,
) {
  const sizes = raise ? [...new Set([raise.min, raise.max])] : [];
  return [
    { label: t('fold'), action: { type: 'fold' } },
    call
      ? { label: `${t('call')} ${chips(call)}`, action: { type: 'call' } }
      : { label: t('check'), action: { type: 'check' } },
    ...sizes.map((to) => ({ label: t('raiseTo', { amount: chips(to) }), action: { type: 'raise', to } })),
  ];
}

/** Puts what happens at a table into one language. */
export class Words {
  constructor(readonly t: Translate) {}

  chips(amount: number): string {
    return formatNumber(this.t, amount, Number.isInteger(amount) ? undefined : CENTS);
  }

  shortChips(amount: number): string {
    if (amount === UNKNOWN_STACK) return '?';
    const exact = this.chips(amount);
    return exact.length > PLATE_LENGTH ? formatNumber(this.t, amount, SHORT) : exact;
  }

  /** A move by its text key, and its chips as they stand in the text. Only a raise is a phrase round them. */
  move(name: string, chips = 0): [text: string, chips?: string] {
    if (!chips) return [this.t(name)];
    const amount = this.shortChips(chips);
    return [name === 'raiseTo' ? this.t(name, { amount }) : `${this.t(name)} ${amount}`, amount];
  }

  card(card: Card): string {
    if (card === UNKNOWN_CARD) return this.t('unknownCard');
    const rank = rankOf(card) < JACK ? rankFace(card) : this.t(`rank.${rankFace(card)}`);
    return this.t('card', { rank, suit: this.t(`suit.${SUITS[suitOf(card)]}`) });
  }

  cards(cards: readonly Card[]): string {
    return formatList(
      this.t,
      cards.map((card) => this.card(card)),
    );
  }

  name({ seat: viewer, seats }: Projection, seat: number): string {
    return seat === viewer ? this.t('you') : shortNameOf(seats[seat].player, this.t);
  }

  event(projection: Projection, event: HandEvent): string {
    const { t } = this;
    if (event.type === 'board') return t(`street.${event.street}`, { cards: this.cards(event.cards) });
    const name = this.name(projection, event.seat);
    if (event.type === 'muck') return t('event.muck', { name });
    if (event.type === 'show') return t('event.show', { name, cards: this.cards(event.cards) });
    const amount = this.chips(event.type === 'raise' ? event.to : event.amount);
    if (event.type === 'win') return this.#withHand(this.#win(projection, event, amount), event.strength);
    const move = t(`event.${event.type}`, { name, amount });
    return 'allIn' in event && event.allIn ? t('event.allIn', { move }) : move;
  }

  /** Who took the main pot, or '' while the hand goes on. */
  result(projection: Projection): string {
    const [first, second] = projection.events.filter((event) => event.type === 'win');
    if (!first) return '';
    const amount = this.chips(projection.seats[first.seat].won);
    const isSplit = second?.pot === first.pot;
    return this.#withHand(
      isSplit ? this.t('split') : this.#win(projection, { seat: first.seat, pot: 0 }, amount),
      first.strength,
    );
  }

  verdict(projection: Projection): string {
    const { seat, standings } = projection;
    const place = standings.find((standing) => standing.seat === seat)?.place;
    if (!place) return this.t('standings');
    if (place === 1) return this.t(outcomeOf(projection) === 'won' ? 'youWon' : 'youTied');
    return this.t('yourPlace', { place, count: standings.length });
  }

  /** What a screen reader should say of a change, a sentence to an entry. */
  news(before: TableState | undefined, state: TableState): string[] {
    const { projection, away } = state;
    const { t } = this;
    const { seat, seats, legal, pot, turn, handNumber, phase } = projection;
    if (phase === 'finished') return before?.projection.phase === phase ? [] : [this.verdict(projection)];
    const cards = seat === null ? null : seats[seat].cards;
    const isNewHand = !isSameHand(before?.projection, projection);
    const isNewTurn = !before?.projection.legal || before.projection.turn !== turn;
    const price = { pot: this.chips(pot), amount: this.chips(legal?.call ?? 0) };
    return [
      isNewHand && t('handNumber', { number: handNumber }),
      isNewHand && cards && t('dealt', { cards: this.cards(cards) }),
      ...eventsSince(before?.projection, projection).map((event) => this.event(projection, event)),
      legal && isNewTurn && t(legal.call ? 'yourTurnToCall' : 'yourTurn', price),
      isLate(state) && !isLate(before) && t('clockWarning'),
      away && !before?.away && t('away'),
    ].filter((line) => typeof line === 'string');
  }

  #win(projection: Projection, { seat, pot }: { seat: number; pot: number }, amount: string): string {
    const key = `event.${pot ? 'sideWin' : 'win'}${seat === projection.seat ? '.own' : ''}`;
    return this.t(key, { name: this.name(projection, seat), amount });
  }

  #withHand(text: string, strength: number): string {
    return strength ? `${text} · ${this.t(CATEGORIES[categoryOf(strength)])}` : text;
  }
}
