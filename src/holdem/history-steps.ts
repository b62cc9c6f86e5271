import { formatCards, RANKS, readCards, SUITS, UNKNOWN_CARD, type Card } from './cards.js';

/** One entry of a history's `actions`. `seat` is 0 for `p1`. */
export interface Step {
  verb: 'dh' | 'db' | 'f' | 'cc' | 'cbr' | 'sm' | 'comment';
  seat: number;
  amount: number;
  /** For `sm`: none to muck, and unknown ones to show whatever was dealt. */
  cards: Card[];
}

const MAX_STEP_LENGTH = 2000;
const NO_CARDS: Card[] = [];

const codeOf = (letter: string) => letter.charCodeAt(0);
const [SPACE, ONE, LETTER_C, LETTER_F, LETTER_M, LETTER_P, LETTER_S, QUESTION_MARK] = [...' 1cfmps?'].map(
  codeOf,
);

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
  cards && seat >= 0 && seat < 9 ? { verb, seat, amount, cards } : null;

/** Reads the exact spelling that programs write, which is nearly every step, without a regular expression. */
function scanStep(text: string): Step | null {
  const { length } = text;
  if (text.charCodeAt(0) === LETTER_P && text.charCodeAt(2) === SPACE) {
    const seat = text.charCodeAt(1) - ONE;
    const letter = text.charCodeAt(3);
    if (length === 4 && letter === LETTER_F) return step('f', seat);
    if (length === 5 && letter === LETTER_C && text.charCodeAt(4) === LETTER_C) return step('cc', seat);
    if (letter === LETTER_S && text.charCodeAt(4) === LETTER_M) {
      return length === 5 || text.charCodeAt(5) === SPACE ? step('sm', seat, scanCards(text, 6)) : null;
    }
    return /^p. cbr \d+(\.\d+)?$/.test(text) ? step('cbr', seat, NO_CARDS, Number(text.slice(7))) : null;
  }
  if (text.startsWith('d dh p') && text.charCodeAt(7) === SPACE) {
    return step('dh', text.charCodeAt(6) - ONE, scanCards(text, 8));
  }
  return text.startsWith('d db ') ? step('db', 0, scanCards(text, 5)) : null;
}

/** The exact spelling of a step that has a comment, other spacing or another letter case. */
function tidy(text: string): string {
  const words = text.split('#')[0].trim().toLowerCase().replace(/\s+/g, ' ');
  const [, head, cards] = /^(d dh p\d|d db|p\d sm) (.*)$/.exec(words) ?? [];
  if (!head) return words;
  return `${head} ${cards === '-' ? '????' : formatCards(readCards(cards))}`;
}

export function readStep(text: unknown): Step {
  if (typeof text !== 'string' || text.length > MAX_STEP_LENGTH) {
    throw new RangeError(`an action must be text of at most ${MAX_STEP_LENGTH} characters`);
  }
  const exact = scanStep(text);
  if (exact) return exact;
  const tidied = tidy(text);
  const found = tidied ? scanStep(tidied) : step('comment', 0);
  if (found) return found;
  throw new RangeError('this is none of d dh, d db, f, cc, cbr with an amount, and sm');
}
