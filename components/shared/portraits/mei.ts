import { cheeks, dot, ears, eyes, fill, line, lit, moved, neck, nose, paired } from './parts.js';

const SKIN = { light: '#f6d5b4', shade: '#e4b591', deep: '#b98060' };
const HAIR = '#35334d';
const SHEEN = '#62608a';
const GOLD = '#ecc565';

const orchid = (transform: string) =>
  moved(
    transform,
    [0, 125, 235].map((turn) =>
      moved(`rotate(${turn})`, fill('#e58bc4', 'M0 0c-9-8-6-17 0-21 6 4 9 13 0 21z')),
    ),
    fill('#fbe3f2', 'M0 0c-6-16-21-14-21-3S-6 8 0 0c6-16 21-14 21-3S6 8 0 0z'),
    line('#e58bc4', 1, 'M-14-6L0 0l14-6M-15 0h30'),
    fill('#a82a78', 'M0-3c8 2 7 8 3 9l-3 6-3-6c-4-1-5-7 3-9z'),
    dot(GOLD, 0, 0, 2.4),
  );

/** A grower of orchids, who wears one. */
export const mei = [
  line('#c2493d', 3.5, 'M80 20l76 30'),
  dot(GOLD, 80, 20, 4),
  dot(HAIR, 120, 38, 23),
  line(SHEEN, 2, 'M103 36q4-14 18-15M111 38q4-9 14-9'),
  fill(HAIR, 'M70 103c-10-78 96-84 94-6 1 24-7 45-23 51H99c-16-3-28-21-29-45z'),
  neck(SKIN, 14),
  lit(
    'dress',
    'M32 240c2-30 14-44 40-51l30-12h36l30 12c26 7 38 21 40 51z',
    '#7d4fb0',
    '#623a92',
    line('#a884d4', 1.6, 'M52 240q4-24 26-36M62 217q-8-6-4-14M62 217q12 2 16-4M168 240q2-14 14-22'),
  ),
  paired(fill('#8f62c2', 'M103 164q10 5 17 18-8 8-21 0z'), line(GOLD, 1.8, 'M103 164q12 4 17 19-10 6-21-1')),
  line(GOLD, 2, 'M120 184q2 18 22 20t26 20'),
  line(GOLD, 3, 'M113 192h16M138 210l8-12M154 216l12-8'),
  orchid('translate(82 220) rotate(-14) scale(.6)'),
  moved(
    'rotate(-4 120 150)',
    ears(SKIN, 83),
    paired(line(GOLD, 1.4, 'M82 124v8'), fill('#4fbf94', 'M82 130c7 9 4 13 0 13s-7-4 0-13z')),
    lit(
      'face',
      'M82 92c0-48 76-48 76 0v20c0 24-22 47-38 47s-38-23-38-47z',
      SKIN.light,
      SKIN.shade,
      cheeks('#f0766e', 0.24),
    ),
    fill(HAIR, 'M78 110c-10-78 94-78 84 0-6-12-18-18-27-42-10 20-42 22-52 34z'),
    line(SHEEN, 2, 'M86 82q10-20 38-24M98 80q16-6 26-15'),
    line('#c9c8dc', 2.2, 'M139 62q5 20 18 33'),
    eyes(SKIN, { iris: '#4a2e22', open: 6.5, glance: 2.5, lashes: true }),
    paired(line(HAIR, 2.2, 'M92 97q9-5 19-1')),
    nose(SKIN, 6, 126),
    fill('#c9434f', 'M108 139q7-4 12-2 5-2 12 1-4 9-12 9t-12-8z'),
    line('#8a2532', 1.4, 'M106 138q14 6 28-1'),
    dot(SKIN.deep, 142, 121, 1.1),
    orchid('translate(163 72) rotate(18)'),
    orchid('translate(174 97) rotate(50) scale(.55)'),
  ),
];
