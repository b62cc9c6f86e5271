import { applyAction, isBettingOver, legalActions, stay } from './betting.js';
import { formatCard, UNKNOWN_CARD, type Card } from './cards.js';
import { majorBit, minorBit } from './evaluator.js';
import { cardsDue, dealStreet, showCards, startHand } from './hand.js';
import {
  checkFields,
  demandAmount,
  LEAST_AMOUNT,
  setupOf,
  toChips,
  type HandHistory,
} from './history-fields.js';
import { betIn, readStep, type Step } from './history-steps.js';
import { messageOf, quote } from './limits.js';
import { canSettle, settle } from './pots.js';
import { IllegalActionError, NOBODY, STREETS, UNKNOWN_STACK, type Hand } from './types.js';

export type { HandHistory };

/** A refusal of the rules, in the history's amounts rather than in chips. */
function inAmounts({ reason, message, legal }: IllegalActionError, scale: number): IllegalActionError {
  const cause = message.split(';')[0].replace(/(?<=raise to )\d+/, (chips) => `${+chips / scale}`);
  const raise = legal?.raise ? { min: legal.raise.min / scale, max: legal.raise.max / scale } : null;
  return new IllegalActionError(reason, cause, legal && { call: legal.call / scale, raise });
}

/** Follows a hand history step by step, holding it to the rules. Seat 0 is `p1`. */
export class HistoryPlayer {
  /** In whole chips, so that no sum is ever rounded. */
  readonly hand: Hand;
  /** The chips to an amount of 1 in the history: 100 for a hand in cents. */
  readonly scale: number;
  readonly #history: HandHistory;
  #next = 0;
  /** How many hole cards each seat has had. */
  readonly #dealt: number[];
  #undealt: number;
  /** The cards so far of a flop that is dealt one by one. */
  #street: Card[] = [];
  #seenMinor = 0;
  #seenMajor = 0;

  constructor(history: HandHistory) {
    this.#history = history;
    this.scale = Math.max(checkFields(history), this.#scaleOfBets());
    this.hand = startHand(setupOf(history, this.scale));
    this.#dealt = this.hand.seats.map(() => 0);
    this.#undealt = 2 * this.hand.seats.length;
  }

  get isDealt(): boolean {
    return !this.#undealt;
  }

  /** Why the hand cannot be paid as it stands. */
  get missing(): string {
    if (!this.isDealt) return 'the cards are to be dealt';
    if (this.#street.length) return 'the flop takes 3 cards';
    return this.hand.phase === 'showdown'
      ? 'the showdown needs cards that are unknown'
      : waitingFor(this.hand);
  }

  /** Plays the next action, and is false when there is none left. */
  advance(): boolean {
    if (this.#next === this.#history.actions.length) return false;
    try {
      this.#play(readStep(this.#history.actions[this.#next]));
    } catch (error) {
      throw this.#naming(
        this.#next,
        error instanceof IllegalActionError ? inAmounts(error, this.scale) : error,
      );
    }
    this.#next++;
    return true;
  }

  /** Pays the pots if the hand has come that far and its winners can be told, and says whether it has. */
  finish(): boolean {
    const { hand } = this;
    if (!this.isDealt || hand.phase === 'betting') return false;
    if (hand.phase === 'dealing' && hand.seats.filter((seat) => !seat.folded).length > hand.mucked.length + 1)
      return false;
    if (isContestedUnseen(hand) && !(this.#followWinnings() && canSettle(hand))) return false;
    settle(hand);
    return true;
  }

  #scaleOfBets(): number {
    const { actions } = this.#history;
    let scale = 1;
    for (let index = 0; index < actions.length; index++) {
      try {
        const bet = betIn(actions[index]);
        if (bet) scale = Math.max(scale, demandAmount('a bet', bet, LEAST_AMOUNT));
      } catch (error) {
        throw this.#naming(index, error);
      }
    }
    return scale;
  }

  /** Where cards are unknown, `winnings` may say who lost. False if it leaves a share to be worked out from them. */
  #followWinnings(): boolean {
    const { winnings } = this.#history;
    const { seats, mucked } = this.hand;
    if (!Array.isArray(winnings) || !winnings.some(isPositive)) return true;
    const claims = [...seats.keys()].filter((seat) => !seats[seat].folded && !mucked.includes(seat));
    const winners = claims.filter((seat) => isPositive(winnings[seat]));
    mucked.push(...claims.filter((seat) => winners.length && !winners.includes(seat)));
    return winners.length < 2 || winners.every((seat) => !seats[seat].cards.includes(UNKNOWN_CARD));
  }

  /** The same error goes on, so that a refusal keeps its reason and legal range. */
  #naming(index: number, error: unknown): unknown {
    const message = `action ${index + 1}, ${quote(this.#history.actions[index])}: ${messageOf(error)}`;
    return Object.assign(error ?? {}, { message, action: index + 1 });
  }

  #play({ verb, seat, cards, amount }: Step): void {
    const { hand } = this;
    if (verb === 'comment') return;
    if (seat >= hand.seats.length) throw new RangeError(`there are only ${hand.seats.length} players`);
    if (verb === 'dh') return this.#dealHole(seat, cards);
    if (this.#undealt) throw new RangeError('not every player has been dealt cards');
    if (verb === 'db') return this.#dealBoard(cards);
    if (verb === 'sm') return this.#showOrMuck(seat, cards);
    if (seat !== hand.toAct) {
      if (verb === 'cc' && isIdleCheck(hand, seat)) return;
      throw this.#outOfTurn();
    }
    if (verb === 'cc') stay(hand);
    else if (verb === 'f') applyAction(hand, { type: 'fold' });
    else this.#raise(seat, toChips(amount, this.scale));
  }

  #raise(seat: number, to: number): void {
    const { hand } = this;
    const player = hand.seats[seat];
    // Only an all-in may be less than a full raise, so such a one tells what an unknown stack was.
    if (
      player.stack === UNKNOWN_STACK &&
      to > hand.currentBet &&
      to < (legalActions(hand)?.raise?.min ?? 0)
    ) {
      player.stack = to - player.bet;
    }
    applyAction(hand, { type: 'raise', to });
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
    if (this.#dealt[seat] === 2) throw new RangeError('this player has cards already');
    if (!cards.length || this.#dealt[seat] + cards.length > 2)
      throw new RangeError('a player is dealt two cards');
    for (const card of cards) {
      this.#takeFromDeck(card);
      this.hand.seats[seat].cards[this.#dealt[seat]++] = card;
      this.#undealt--;
    }
  }

  #dealBoard(cards: Card[]): void {
    const { hand } = this;
    if (hand.phase !== 'dealing') throw this.#outOfTurn();
    if (!cards.length || this.#street.length + cards.length > cardsDue(hand)) {
      throw new RangeError(`the ${STREETS[hand.street + 1]} takes ${cardsDue(hand)} of the cards`);
    }
    for (const card of cards) {
      this.#takeFromDeck(card);
      this.#street.push(card);
    }
    if (this.#street.length < cardsDue(hand)) return;
    dealStreet(hand, this.#street);
    this.#street = [];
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

/** True if a card that the showdown turns on is unknown. */
const isContestedUnseen = ({ board, seats }: Hand) =>
  board.includes(UNKNOWN_CARD) ||
  seats.some(({ folded, cards }) => !folded && (cards[0] === UNKNOWN_CARD || cards[1] === UNKNOWN_CARD));

const isPositive = (amount: unknown) => typeof amount === 'number' && amount > 0;

/** Some rooms let the last seat with chips check although everybody else is all-in. */
const isIdleCheck = ({ seats, toAct }: Hand, seat: number) =>
  toAct === NOBODY &&
  seats.filter(({ folded }) => !folded).length > 1 &&
  seats.every(({ folded, stack }, index) => (index === seat) === (!folded && stack > 0));

function waitingFor(hand: Hand): string {
  if (hand.toAct !== NOBODY) return `p${hand.toAct + 1} is to act`;
  return hand.phase === 'dealing' ? `the ${STREETS[hand.street + 1]} is to be dealt` : 'the betting is over';
}

/** Plays a hand history and returns the finishing stacks. Anything against the rules throws, naming the action. */
export function playHand(history: HandHistory): number[] {
  const player = new HistoryPlayer(history);
  while (player.advance());
  if (!player.finish()) throw new RangeError(`the actions end before the hand does: ${player.missing}`);
  return player.hand.seats.map((seat) => seat.stack / player.scale);
}
