import { readChoice } from '../../core/options.js';
import type { Task } from '../../core/task.js';
import { playDuplicate } from '../duplicate.js';
import { styleOf, type Style } from '../style.js';
import { traitsOf } from './choice.js';
import { CLASS_SIZE, CLASSES, className, COMBOS } from './combos.js';
import { openingShares } from './preflop.js';
import { REGULARS } from './regulars.js';
import { PERCENTILE } from './starting.js';
import { createAgentVersion, type Sliders } from './version.js';

/** The seats of a six-handed table that can open, the first to act first. */
export const POSITIONS = ['early', 'middle', 'cutoff', 'button', 'smallBlind'] as const;
export type Position = (typeof POSITIONS)[number];

const TABLE_SIZE = 6;
const PREVIEW_DEALS = 400;

export interface OpeningRange {
  /** The share of all 1,326 combos that it plays. */
  share: number;
  /** A 13 by 13 grid, row by row from AA, suited hands above the diagonal. */
  cells: { name: string; play: 'raise' | 'call' | 'fold' }[];
}

/** What these sliders do with each hand when strangers have folded to them, deep-stacked. */
export function openingRange(sliders: Sliders, position: Position = 'cutoff'): OpeningRange {
  const names = POSITIONS.map((name) => name.toLowerCase());
  const behind = POSITIONS.length - names.indexOf(readChoice('position', position, names));
  const { play, raise } = openingShares(
    traitsOf(createAgentVersion({ sliders }).sliders),
    behind,
    TABLE_SIZE,
  );
  const cells = Array.from({ length: CLASSES }, (_, hand): OpeningRange['cells'][number] => ({
    name: className(hand),
    play: PERCENTILE[hand] < raise ? 'raise' : PERCENTILE[hand] < play ? 'call' : 'fold',
  }));
  const combos = cells.reduce((sum, cell, hand) => sum + (cell.play === 'fold' ? 0 : CLASS_SIZE[hand]), 0);
  return { share: combos / COMBOS, cells };
}

/** The statistics of these sliders over real hands against five regulars, always on the same deals. */
export function* previewStyle(sliders: Sliders, deals = PREVIEW_DEALS): Task<Style> {
  const opponents = REGULARS.slice(1, TABLE_SIZE).map((regular) => regular.version);
  const players = [createAgentVersion({ sliders }), ...opponents];
  const { totals } = yield* playDuplicate({ players, seed: 'preview', deals });
  return styleOf(totals.tallies[0]);
}
