import { RANKS, readCards, SUITS, UNKNOWN_CARD, type Card } from './cards.js';

/** One entry of a history's `actions`. `seat` is 0 for `p1`. */
export interface Step {
  verb: 'dh' | 'db' | 'f' | 'cc' | 'cbr' | 'sm' | 'comment';
  seat: number;
  amount: number;
  /** For `sm`: none to muck, and unknown ones to show whatever was dealt. */
  cards: Card[];
}

const MAX_STEP_LENGTH = 2000;
const AMOUNT = /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
const NO_CARDS: Card[] = [];

const codeOf = (letter: string) => letter.charCodeAt(0);
const [SPACE, ONE, LETTER_C, LETTER_D, LETTER_F, LETTER_M, LETTER_P, LETTER_S, QUESTION_MARK] = [
  ...' 1cdfmps?',
].map(codeOf);

const indexByCode = (letters: string) =>
  Int8Array.from({ length: 128 }, (_, code) => letters.indexOf(String.fromCharCode(code)));
const RANK_BY_CODE = indexByCode(RANKS);
const SUIT_BY_CODE = indexByCode(SUITS);

function scanCards(text: string, from: number): Card[] | null {
  const cards: Card[] = [];
  for (let at = from; at < text.length; at += 2) {
    const first = text.charCodeAt(at);
    const second = text.charCodeAt(at + 1);
    if (RANK_BY_CODE[first] >= 0 && SUIT_BY_CODE[second] >= 0) {
      cards.push(RANK_BY_CODE[first] * 4 + SUIT_BY_CODE[second]);
    } else if (first === QUESTION_MARK && second === QUESTION_MARK) cards.push(UNKNOWN_CARD);
    else return null;
  }
  return cards;
}

const step = (verb: Step['verb'], seat: number, cards: Card[] | null = NO_CARDS, amount = 0): Step | null =>
  cards && { verb, seat, amount, cards };

/** The seat of `p1` to `p9` and a space at this place, or else -1. */
function scanSeat(text: string, from: number): number {
  const seat = text.charCodeAt(from + 1) - ONE;
  const isPlayer = text.charCodeAt(from) === LETTER_P && text.charCodeAt(from + 2) === SPACE;
  return isPlayer && seat >= 0 && seat < 9 ? seat : -1;
}

/** Reads the exact spelling that programs write, which is nearly every step, without a regular expression. */
function scanStep(text: string): Step | null {
  const { length } = text;
  const seat = scanSeat(text, 0);
  if (seat >= 0) {
    const letter = text.charCodeAt(3);
    if (length === 4 && letter === LETTER_F) return step('f', seat);
    if (length === 5 && letter === LETTER_C && text.charCodeAt(4) === LETTER_C) return step('cc', seat);
    const isShow = letter === LETTER_S && text.charCodeAt(4) === LETTER_M && text.charCodeAt(5) === SPACE;
    return isShow ? step('sm', seat, scanCards(text, 6)) : null;
  }
  const dealtTo = scanSeat(text, 5);
  if (dealtTo >= 0) return text.startsWith('d dh ') ? step('dh', dealtTo, scanCards(text, 8)) : null;
  return text.startsWith('d db ') ? step('db', 0, scanCards(text, 5)) : null;
}

/** `-` stands for the cards that were dealt, and half a card, such as `A?`, counts as unknown. */
const cardsIn = (text = '') =>
  readCards(text === '-' ? '????' : text.replace(/[2-9tjqka]\?|\?[cdhs]/g, '??'));

/** Reads any step, in any spacing and letter case, with or without a commentary. */
function parseStep(text: string): Step | null {
  const words = text.split('#')[0].trim().toLowerCase().replace(/\s+/g, ' ');
  if (!words) return step('comment', 0);
  if (words.startsWith('d db ')) return step('db', 0, cardsIn(words.slice(5)));
  const [, dealtTo, dealt] = /^d dh p([1-9]\d*) (.+)$/.exec(words) ?? [];
  if (dealt) return step('dh', +dealtTo - 1, cardsIn(dealt));
  const [, player, verb, rest] = /^p([1-9]\d*) (\w+)(?: (.+))?$/.exec(words) ?? [];
  const seat = +player - 1;
  if (verb === 'sm') return step(verb, seat, cardsIn(rest));
  if (verb === 'cbr' && AMOUNT.test(rest)) return step(verb, seat, NO_CARDS, +rest);
  return (verb === 'f' || verb === 'cc') && !rest ? step(verb, seat) : null;
}

export function readStep(text: unknown): Step {
  if (typeof text !== 'string' || text.length > MAX_STEP_LENGTH) {
    throw new RangeError(`an action must be text of at most ${MAX_STEP_LENGTH} characters`);
  }
  const found = scanStep(text) ?? parseStep(text);
  if (found) return found;
  throw new RangeError('this is none of d dh, d db, f, cc, cbr with an amount, and sm');
}

/** The amount of a bet, and 0 for any other step. Deals, shows, calls and folds are passed over at a glance. */
export function betIn(text: unknown): number {
  if (typeof text !== 'string' || text.length < 'p1 cbr 1'.length) return 0;
  return text.charCodeAt(0) === LETTER_D || text.charCodeAt(3) === LETTER_S ? 0 : readStep(text).amount;
}
