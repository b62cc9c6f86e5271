import { CSV_START, csvLine } from '../core/csv.js';
import { styleOf, type Style } from '../holdem/style.js';
import { DUPLICATE_BIG_BLIND, winRate, type Sum } from '../holdem/totals.js';
import type { ArenaReport, Entrant } from './arena-types.js';

/** In big blinds per 100 hands. It is noise when its 95% interval takes in zero. */
export interface Estimate {
  rate: number;
  margin: number;
  isNoise: boolean;
}

export interface ReportRow extends Entrant {
  overall: Estimate;
  /** What it took from each of the rows. */
  against: Estimate[];
  /** How far its rate is above that of each of the rows. */
  leads: Estimate[];
  style: Style;
  /** Its winnings so far in big blinds, at equal steps from the first hand to the last. */
  winnings: number[];
}

/** A report in the units that people read, the biggest winner first. */
export function rowsOf({ entrants, result: { totals, gaps, stretches } }: ArenaReport): ReportRow[] {
  const estimate = (sum: Sum): Estimate => {
    const { rate, margin } = winRate(sum, totals);
    return { rate, margin, isNoise: Math.abs(rate) <= margin };
  };
  const ranked = [...entrants.keys()].sort((first, second) => totals.won[second].sum - totals.won[first].sum);
  return ranked.map((player) => {
    let chips = 0;
    return {
      ...entrants[player],
      overall: estimate(totals.won[player]),
      against: ranked.map((other) => estimate(totals.flows[player][other])),
      leads: ranked.map((other) => estimate(gaps[player][other])),
      style: styleOf(totals.tallies[player]),
      winnings: [0, ...stretches[player].map((won) => (chips += won) / DUPLICATE_BIG_BLIND)],
    };
  });
}

/** One line for each entrant. */
export function reportCsv(report: ArenaReport): string {
  const rows = rowsOf(report);
  const records = rows.map(({ name, versionId, digest, overall, style, against }, index) => ({
    rank: index + 1,
    name,
    version: versionId,
    digest: `sha256:${digest}`,
    seeds: report.seeds.join(' '),
    hands: report.hands,
    bb_per_100: overall.rate,
    low_95: overall.rate - overall.margin,
    high_95: overall.rate + overall.margin,
    within_noise: overall.isNoise ? 'yes' : 'no',
    ...style,
    ...Object.fromEntries(rows.map((other, column) => [`against ${other.versionId}`, against[column].rate])),
  }));
  const lines = [Object.keys(records[0]), ...records.map((record) => Object.values(record))];
  return CSV_START + lines.map(csvLine).join('');
}
