import { applyAction, isBettingOver, legalActions, stay } from './betting.js';
import { formatCard, UNKNOWN_CARD, type Card } from './cards.js';
import { majorBit, minorBit } from './evaluator.js';
import { cardsDue, dealStreet, showCards, startHand } from './hand.js';
import { readSetup, type HandHistory } from './history-fields.js';
import { readStep, type Step } from './history-steps.js';
import { messageOf, quote } from './limits.js';
import { settle } from './pots.js';
import { IllegalActionError, NOBODY, STREETS, type Hand } from './types.js';

export type { HandHistory };

/** Follows a hand history step by step, holding it to the rules. Seat 0 is `p1`. */
export class HistoryPlayer {
  readonly hand: Hand;
  readonly #actions: readonly string[];
  #next = 0;
  /** The seats still without cards, a bit each. */
  #undealt: number;
  #seenMinor = 0;
  #seenMajor = 0;

  constructor(history: HandHistory) {
    this.hand = startHand(readSetup(history));
    this.#actions = history.actions;
    this.#undealt = (1 << this.hand.seats.length) - 1;
  }

  get isDealt(): boolean {
    return !this.#undealt;
  }

  /** Plays the next action, and is false when there is none left. */
  advance(): boolean {
    if (this.#next === this.#actions.length) return false;
    const text = this.#actions[this.#next++];
    try {
      this.#play(readStep(text));
    } catch (error) {
      // The same error goes on, so that a refusal keeps its reason and legal range.
      const message = `action ${this.#next}, ${quote(text)}: ${messageOf(error)}`;
      throw Object.assign(error ?? {}, { message });
    }
    return true;
  }

  /** Pays the pots if the hand has come that far, and says whether it has. */
  finish(): boolean {
    const { hand } = this;
    if (!this.isDealt || hand.phase === 'betting') return false;
    if (
      hand.phase === 'dealing' &&
      hand.seats.filter((seat) => !seat.folded).length > hand.mucked.length + 1
    ) {
      return false;
    }
    settle(hand);
    return true;
  }

  #play({ verb, seat, cards, amount }: Step): void {
    const { hand } = this;
    if (verb === 'comment') return;
    if (seat >= hand.seats.length) throw new RangeError(`there are only ${hand.seats.length} players`);
    if (verb === 'dh') return this.#dealHole(seat, cards);
    if (this.#undealt) throw new RangeError('not every player has been dealt cards');
    if (verb === 'db') return this.#dealBoard(cards);
    if (verb === 'sm') return this.#showOrMuck(seat, cards);
    if (seat !== hand.toAct) throw this.#outOfTurn();
    if (verb === 'cc') stay(hand);
    else applyAction(hand, verb === 'f' ? { type: 'fold' } : { type: 'raise', to: amount });
  }

  #outOfTurn(): IllegalActionError {
    return new IllegalActionError(
      'out-of-turn',
      `out of turn: ${waitingFor(this.hand)}`,
      legalActions(this.hand),
    );
  }

  #takeFromDeck(card: Card): void {
    if (card === UNKNOWN_CARD) return;
    if (this.#seenMinor & minorBit(card) || this.#seenMajor & majorBit(card)) {
      throw new RangeError(`${formatCard(card)} was dealt already`);
    }
    this.#seenMinor |= minorBit(card);
    this.#seenMajor |= majorBit(card);
  }

  #dealHole(seat: number, cards: Card[]): void {
    if (cards.length !== 2) throw new RangeError('a player is dealt two cards');
    if (!(this.#undealt & (1 << seat))) throw new RangeError('this player has cards already');
    this.#takeFromDeck(cards[0]);
    this.#takeFromDeck(cards[1]);
    this.hand.seats[seat].cards = cards;
    this.#undealt ^= 1 << seat;
  }

  #dealBoard(cards: Card[]): void {
    const { hand } = this;
    if (hand.phase !== 'dealing') throw this.#outOfTurn();
    if (cards.length !== cardsDue(hand) || cards.includes(UNKNOWN_CARD)) {
      throw new RangeError(`the ${STREETS[hand.street + 1]} takes ${cardsDue(hand)} known cards`);
    }
    for (const card of cards) this.#takeFromDeck(card);
    dealStreet(hand, cards);
  }

  #showOrMuck(seat: number, cards: Card[]): void {
    const { hand } = this;
    const { cards: held, folded, shown } = hand.seats[seat];
    if (!isBettingOver(hand)) throw this.#outOfTurn();
    if (hand.mucked.includes(seat)) throw new RangeError('this player has mucked');
    if (!cards.length) {
      // Cards on their backs speak for themselves, even if they are then thrown away.
      if (folded || shown) return;
      hand.mucked.push(seat);
      hand.events.push({ type: 'muck', seat });
      return;
    }
    if (cards.length !== 2 || (cards[0] === cards[1] && cards[0] !== UNKNOWN_CARD)) {
      throw new RangeError('a player shows two different cards');
    }
    for (const card of cards) {
      if (card === UNKNOWN_CARD || card === held[0] || card === held[1]) continue;
      if (!held.includes(UNKNOWN_CARD)) throw new RangeError('these are not the cards that were dealt');
      this.#takeFromDeck(card);
      held[held.indexOf(UNKNOWN_CARD)] = card;
    }
    if (!shown && held[0] !== UNKNOWN_CARD && held[1] !== UNKNOWN_CARD) showCards(hand, seat);
  }
}

function waitingFor(hand: Hand): string {
  if (hand.toAct !== NOBODY) return `p${hand.toAct + 1} is to act`;
  return hand.phase === 'dealing' ? `the ${STREETS[hand.street + 1]} is to be dealt` : 'the betting is over';
}

/** Plays a hand history and returns the finishing stacks. Anything against the rules throws, naming the action. */
export function playHand(history: HandHistory): number[] {
  const player = new HistoryPlayer(history);
  while (player.advance());
  if (!player.finish()) {
    const missing = player.isDealt ? waitingFor(player.hand) : 'the cards are to be dealt';
    throw new RangeError(`the actions end before the hand does: ${missing}`);
  }
  return player.hand.seats.map((seat) => seat.stack);
}
