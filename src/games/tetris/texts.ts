import type { Translate } from '../../runtime/language.js';
import type { Award } from './scoring.js';

export const texts = {
  goal: 'Fill whole lines to clear them. Four at once, T-spins and combos score most.',
  rotate: 'Rotate',
  softDrop: 'Lower',
  drop: 'Drop',
  hold: 'Hold',
  next: 'Next',
  level: 'Level',
  lines: 'Lines',
  flickDown: 'Flick ↓',
  'lines.1': 'Single',
  'lines.2': 'Double',
  'lines.3': 'Triple',
  'lines.4': 'Four lines!',
  'spin.mini': 'Mini T-spin',
  'spin.full': 'T-spin',
  backToBack: 'Back-to-back',
  chain: 'B2B',
  combo: 'Combo',
  allClear: 'All clear!',
  levelUp: 'Level {level}',
};

/** What a landing earned, a phrase for each part. */
export const describeAward = ({ lines, spin, backToBack, allClear, points }: Award, t: Translate): string[] =>
  [
    backToBack && t('backToBack'),
    spin !== 'none' && t(`spin.${spin}`),
    lines && t(`lines.${lines}`),
    allClear && t('allClear'),
    points && `+${points}`,
  ].flatMap((phrase) => phrase || []);
