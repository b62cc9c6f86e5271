import { shuffle } from '../../../../core/random.js';
import { GEAR } from '../../battle.js';
import { centreOf, COLUMNS } from '../../field.js';
import type { Upgrade, WarState } from './state.js';

export const TOP_RANKS: Record<Upgrade, number> = {
  gun: 3,
  tracks: 2,
  plating: 3,
  shells: 1,
  fort: 2,
  crew: Infinity,
};

/** A round that starts at a later level has what it might have chosen on the way. */
const ISSUE: Upgrade[] = [
  'gun',
  'plating',
  'tracks',
  'shells',
  'fort',
  'gun',
  'plating',
  'tracks',
  'gun',
  'fort',
  'plating',
];

const SHELL_SPEED_A_RANK = 1;
const RELOAD_TICKS_A_RANK = 3;
const SPEED_A_RANK = 0.375;
const BASE_HITS = 3;
const BASE_HITS_A_RANK = 2;

const DEPOT_ROW = 5;
/** The columns of one, two or three offers. */
const DEPOT_COLUMNS = [[7], [5, 9], [3, 7, 11]];

export const baseHits = ({ ranks }: WarState): number => BASE_HITS + BASE_HITS_A_RANK * ranks.fort;

export function fit(state: WarState, upgrade: Upgrade): void {
  const { ranks } = state;
  ranks[upgrade]++;
  if (upgrade === 'crew') state.lives++;
  state.gear = {
    speed: GEAR.speed + SPEED_A_RANK * ranks.tracks,
    shell: GEAR.shell + SHELL_SPEED_A_RANK * ranks.gun,
    reload: GEAR.reload - RELOAD_TICKS_A_RANK * ranks.gun,
    damage: GEAR.damage + ranks.shells,
  };
}

export function issueUpgrades(state: WarState, count: number): void {
  for (const upgrade of ISSUE.slice(0, count)) fit(state, upgrade);
}

export function drawOffers({ ranks, base, random }: WarState): WarState['offers'] {
  // The keys of a record of upgrades.
  const all = Object.keys(TOP_RANKS) as Upgrade[];
  const open = all.filter(
    (upgrade) => ranks[upgrade] < TOP_RANKS[upgrade] && (upgrade !== 'fort' || base !== null),
  );
  const drawn = shuffle(random, open).slice(0, DEPOT_COLUMNS.length);
  return DEPOT_COLUMNS[drawn.length - 1].map((column, index) => ({
    ...centreOf(DEPOT_ROW * COLUMNS + column),
    upgrade: drawn[index],
  }));
}
