// Writes src/holdem/agents/starting-hands.ts: node --import tsx scripts/holdem-starting-hands.ts
import { writeFileSync } from 'node:fs';
import { finish } from '../src/core/task.js';
import { CLASS_SIZE, CLASSES, className, COMBOS } from '../src/holdem/agents/combos.js';
import { sampleMatchups } from '../src/holdem/agents/matchups.js';

const BOARDS = 40_000;
const WIDTHS = [0.015, 0.04, 0.09, 0.18, 0.33, 0.6, 1];
/** Hands are ranked by their equity against this share of all hands, a typical caller. */
const RANKING_WIDTH = 0.45;
/** Suited and connected hands win more after the flop than their all-in equity says. */
const SUITED_BONUS = 0.025;
const CONNECTED_BONUS = 0.012;

const { chance, edge } = finish(sampleMatchups(BOARDS, 'starting hands'));
const hands = Array.from({ length: CLASSES }, (_, hand) => hand);

function equityAgainstTop(hand: number, order: number[], width: number): number {
  let left = width * COMBOS;
  let met = 0;
  let lead = 0;
  for (const other of order) {
    const share = Math.max(0, Math.min(1, left / CLASS_SIZE[other]));
    left -= CLASS_SIZE[other];
    met += share * chance[hand * CLASSES + other];
    lead += share * edge[hand * CLASSES + other];
  }
  return (1 + lead / met) / 2;
}

function playability(hand: number): number {
  const gap = Math.abs(Math.floor(hand / 13) - (hand % 13));
  // A two or a three has too few cards below it to make many straights.
  const connects = gap > 0 && !/[23]/.test(className(hand));
  return (
    (className(hand).endsWith('s') ? SUITED_BONUS : 0) +
    (connects ? CONNECTED_BONUS * Math.max(0, 3 - gap) : 0)
  );
}

const rankedBy = (score: (hand: number) => number) =>
  hands.toSorted((one, other) => score(other) - score(one));
const byRawEquity = rankedBy((hand) => equityAgainstTop(hand, hands, 1));
const order = rankedBy((hand) => equityAgainstTop(hand, byRawEquity, RANKING_WIDTH) + playability(hand));

const rows = order.map((hand) => {
  const equities = WIDTHS.map((width) => Math.round(1000 * equityAgainstTop(hand, order, width)));
  return `  [${[hand, ...equities].join(', ')}], // ${className(hand)}`;
});

writeFileSync(
  new URL('../src/holdem/agents/starting-hands.ts', import.meta.url),
  `// Written by scripts/holdem-starting-hands.ts from ${BOARDS} boards. Changing it changes POLICY_VERSION.

/** Ranges, each the best hands up to this share of all. */
export const WIDTHS = [${WIDTHS.join(', ')}];

/** The best hand first: its place in the grid, then its all-in equity in thousandths against each range. */
export const STARTING_HANDS = [
${rows.join('\n')}
];
`,
);
