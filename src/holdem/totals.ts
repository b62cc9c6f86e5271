import { emptyStyleTally, type StyleTally } from './style.js';

/** The chips in a big blind of duplicate play. */
export const DUPLICATE_BIG_BLIND = 20;

/** Chips over all deals, and the sum of each deal's square, from which the interval comes. */
export interface Sum {
  sum: number;
  squares: number;
}

/** Whole numbers only, so that totals merge to the same result in any order. Lists are by player. */
export interface Totals {
  deals: number;
  hands: number;
  won: Sum[];
  /** What the row's player took from the column's. */
  flows: Sum[][];
  tallies: StyleTally[];
}

/** Student's t for a 95% interval with 1, 2, 3 … degrees of freedom; a series serves from there on. */
const FEW_DEALS_T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306];

const tFor = (freedom: number) => FEW_DEALS_T[freedom - 1] ?? 1.96 + (2.373 + 3.1 / freedom) / freedom;

export function emptyTotals(players: number): Totals {
  const each = <T>(create: () => T) => Array.from({ length: players }, create);
  const sums = () => each(() => ({ sum: 0, squares: 0 }));
  return { deals: 0, hands: 0, won: sums(), flows: each(sums), tallies: each(emptyStyleTally) };
}

export function addDeal(total: Sum, chips: number): void {
  total.sum += chips;
  total.squares += chips * chips;
}

function addEach<T extends Record<keyof T, number>>(first: T[], second: T[]): T[] {
  return first.map((counts, index) => {
    const sums: Record<keyof T, number> = { ...counts };
    for (const key in counts) sums[key] += second[index][key];
    return sums as T; // It has the keys of `counts`, all numbers.
  });
}

/** Joins two runs among the same players. */
export function mergeTotals(first: Totals, second: Totals): Totals {
  if (first.won.length !== second.won.length) throw new RangeError('the totals are of different players');
  return {
    deals: first.deals + second.deals,
    hands: first.hands + second.hands,
    won: addEach(first.won, second.won),
    flows: first.flows.map((row, player) => addEach(row, second.flows[player])),
    tallies: addEach(first.tallies, second.tallies),
  };
}

/** Big blinds per 100 hands, and half the width of their 95% interval: infinite with fewer than two deals. */
export function winRate(
  { sum, squares }: Sum,
  { deals, hands }: Pick<Totals, 'deals' | 'hands'>,
): { rate: number; margin: number } {
  const scale = hands && 100 / DUPLICATE_BIG_BLIND / hands;
  const variance = Math.max(0, squares - (sum * sum) / deals) / (deals - 1);
  return {
    rate: sum * scale,
    margin: deals < 2 ? Infinity : tFor(deals - 1) * Math.sqrt(variance * deals) * scale,
  };
}
