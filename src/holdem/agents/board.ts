import { rankOf, suitOf, type Card } from '../cards.js';
import { straightsIn } from '../evaluator.js';
import { BOARD_SIZE } from '../hand.js';
import { COMBOS, tiersOn, HIGH_CARD, LOW_CARD } from './combos.js';

/** Hands are graded from 0 up to, but not including, this. */
export const GRADES = 64;

/** What one out adds to a hand's appeal, as a share of the way to the best hand. */
const OUT_WORTH = { flop: 0.062, turn: 0.042 };
const MAX_DRAW_WORTH = 0.8;
const FLUSH_OUTS = 9;
/** A hand has three boards, and duplicate play comes back to them. */
const REMEMBERED_BOARDS = 6;

/** How every combo stands on one board. */
export interface BoardGrades {
  /** The share of combos that it beats right now, in grades. */
  made: Uint8Array;
  /** The same, with draws moved up: how much its holder likes it. */
  appeal: Uint8Array;
  /** The cards that would give it a straight or a flush. */
  outs: Uint8Array;
}

/** For each pair of ranks, how many ranks would make a straight better than the board's own. */
function straightDraws(board: readonly Card[]): Uint8Array {
  const onBoard = board.reduce((ranks, card) => ranks | (1 << rankOf(card)), 0);
  const draws = new Uint8Array(13 * 13);
  for (let high = 0; high < 13; high++) {
    for (let low = 0; low <= high; low++) {
      const held = onBoard | (1 << high) | (1 << low);
      if (straightsIn(held)) continue;
      for (let next = 1; next < 1 << 13; next <<= 1) {
        if (straightsIn(held | next) > straightsIn(onBoard | next)) draws[high * 13 + low]++;
      }
    }
  }
  return draws;
}

function grade(board: readonly Card[]): BoardGrades {
  const made = new Uint8Array(COMBOS);
  const unseen = 52 - board.length;
  const possible = (unseen * (unseen - 1)) / 2;
  let beaten = 0;
  for (const tier of tiersOn(board)) {
    const tierGrade = Math.floor((GRADES * (beaten + tier.length / 2)) / possible);
    for (const combo of tier) made[combo] = tierGrade;
    beaten += tier.length;
  }
  const outs = new Uint8Array(COMBOS);
  if (board.length === BOARD_SIZE) return { made, appeal: made, outs };

  const appeal = new Uint8Array(COMBOS);
  const draws = straightDraws(board);
  const suited = [0, 1, 2, 3].map((suit) => board.filter((card) => suitOf(card) === suit).length);
  const worth = board.length === 3 ? OUT_WORTH.flop : OUT_WORTH.turn;
  for (let combo = 0; combo < COMBOS; combo++) {
    const highSuit = suitOf(HIGH_CARD[combo]);
    const lowSuit = suitOf(LOW_CARD[combo]);
    const flushDraw =
      highSuit === lowSuit ? suited[highSuit] === 2 : suited[highSuit] === 3 || suited[lowSuit] === 3;
    const ranks = draws[rankOf(HIGH_CARD[combo]) * 13 + rankOf(LOW_CARD[combo])];
    outs[combo] = flushDraw ? FLUSH_OUTS + 3 * ranks : 4 * ranks;
    appeal[combo] = made[combo] + (GRADES - 1 - made[combo]) * Math.min(MAX_DRAW_WORTH, outs[combo] * worth);
  }
  return { made, appeal, outs };
}

const remembered = new Map<number, BoardGrades>();

/** The grades as of a street from 1 (flop) to 3 (river). */
export function gradesOn(board: readonly Card[], street: number): BoardGrades {
  let key = 0;
  for (let index = 0; index < street + 2; index++) key = key * 53 + board[index] + 1;
  let grades = remembered.get(key);
  if (!grades) {
    if (remembered.size === REMEMBERED_BOARDS) remembered.delete([...remembered.keys()][0]);
    remembered.set(key, (grades = grade(board.slice(0, street + 2))));
  }
  return grades;
}
