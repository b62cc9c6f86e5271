import { nextInt, pick, type Random } from '../../../../core/random.js';
import { range } from '../../../shared/numbers.js';
import { KINDS as CLASSIC } from '../../enemies.js';
import { bottomCell, COLUMNS } from '../../field.js';
import type { Front, Traits } from '../../state.js';
import { BASE, buildField, MAP_COUNT } from './maps.js';

export const KINDS: Record<string, Traits> = {
  scout: CLASSIC.scout,
  gunner: { ...CLASSIC.gunner, points: 200 },
  heavy: { ...CLASSIC.heavy, points: 400 },
  marksman: { armour: 1, speed: 1, shell: 6.5, reload: 100, whim: 0.3, points: 250 },
  raider: { armour: 1, speed: 1.1, shell: 3.5, reload: 80, whim: 0.25, points: 150, target: BASE },
  wrecker: { armour: 4, speed: 0.65, shell: 3.5, reload: 70, whim: 0.05, points: 400, target: BASE },
  fortress: { armour: 14, speed: 0.6, shell: 4.5, reload: 30, whim: 0, points: 2000 },
};

/** Each letter begins the name of a kind. */
const ARMIES = [
  'ssrsgrsrgs',
  'srgsrgsrrgsr',
  'grsmrsgrhsrmrg',
  'srgrhsrmrgrsfr',
  'rgsmwsgrhrrgmrwh',
  'grhrmswgrshrwmrgrh',
  'mrgwsrhmrgwhrrwgmhr',
  'grhwmrsgrwhrrmgwfrwh',
  'rmgwhrwmwgrhmrrwhgrwmh',
  'hwrgmrwhwmrgwhrwrhmwrwgh',
  'mwrhgwrwhrwgmhwrwhrwmwhrwh',
  'hwmrgwwrhfwrmhwrgwmwhrwfwhrw',
];

export interface Wave {
  terrain: number[];
  reserve: string[];
  front: Front;
  kinds: Record<string, Traits>;
  /** Scales the difficulty's pace. */
  pace: number;
}

const kindsOf = (letters: string) =>
  [...letters].map((letter) => Object.keys(KINDS).find((kind) => kind[0] === letter)!);

const TOP_GATES = [0, 7, 14];
/** The bottom row on both sides of the fort, from the middle outwards. */
const FLANKS = [5, 9, 4, 10, 3, 11, 2, 12, 1, 13, 0, 14].map(bottomCell);

export const campaignWave = (level: number): Wave => ({
  terrain: buildField(level - 1, true),
  reserve: kindsOf(ARMIES[level - 1]),
  front: {
    enemiesAtOnce: 4 + Math.floor(level / 4),
    spawnGap: 64 - 4 * level,
    gates: TOP_GATES,
    starts: [...FLANKS, ...FLANKS.map((cell) => cell - COLUMNS)],
  },
  kinds: KINDS,
  pace: 0.85 + 0.05 * level,
});

/** Survival picks from more of these with each wave. */
const RECRUITS = kindsOf('ssgmhgh');
const FIRST_WAVE_FROM_BELOW = 3;
const WAVES_TO_A_FORTRESS = 5;
/** Beyond it, shells would fly through each other. */
const TOP_PACE = 1.6;

const WAVES_TO_MORE_ARMOUR = 4;

/** Upgrades run out and armour does not, so every round ends. */
export const survivalKinds = (wave: number): Record<string, Traits> =>
  Object.fromEntries(
    Object.entries(KINDS).map(([kind, traits]) => [
      kind,
      { ...traits, armour: traits.armour + Math.floor((wave - 1) / WAVES_TO_MORE_ARMOUR) },
    ]),
  );

export function survivalWave(wave: number, random: Random): Wave {
  const recruits = range(6 + 2 * wave).map(() => pick(random, RECRUITS.slice(0, 2 + wave)));
  const fortresses = wave % WAVES_TO_A_FORTRESS ? 0 : wave / WAVES_TO_A_FORTRESS;
  return {
    terrain: buildField(nextInt(random, MAP_COUNT), false),
    reserve: [...recruits, ...kindsOf('f'.repeat(fortresses))],
    front: {
      enemiesAtOnce: Math.min(7, 4 + Math.floor(wave / 2)),
      spawnGap: Math.max(10, 60 - 5 * wave),
      gates: wave < FIRST_WAVE_FROM_BELOW ? TOP_GATES : [0, 14, bottomCell(0), bottomCell(14)],
      // A row up, out of the lower gates' line of fire.
      starts: [...[7, 6, 8].map(bottomCell), ...FLANKS].map((cell) => cell - COLUMNS),
    },
    kinds: survivalKinds(wave),
    pace: Math.min(TOP_PACE, 0.9 + 0.07 * wave),
  };
}
