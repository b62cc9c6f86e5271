import { cheeks, dot, ears, eyes, fill, line, lit, moved, neck, nose, paired, ring } from './parts.js';

const SKIN = { light: '#9a5f3c', shade: '#7c472b', deep: '#4f2a18' };
const GOLD = '#f6c344';
const CURLS = 15;

const curls = (color: string, reach: number, radius: number) =>
  Array.from({ length: CURLS }, (_, curl) =>
    moved(`rotate(${(360 * curl) / CURLS} 120 80)`, dot(color, 120, 80 - reach, radius)),
  );

const drumstick = (turn: number) =>
  moved(
    `rotate(${turn} 186 226)`,
    fill('#f0d5a0', 'M182 250l2-96h4l2 96z'),
    line('#f0d5a0', 6.5, 'M186 149v4'),
    line('#c9a66b', 1.4, 'M187.5 160l1.5 90'),
  );

/** A drummer, with her sticks to hand. */
export const zuri = [
  curls('#54362e', 54, 19),
  moved('translate(3 2)', curls('#38231f', 51, 18), dot('#38231f', 120, 80, 54)),
  line(
    '#6d483c',
    2.2,
    'M70 56q0-8 8-9M90 32q5-6 13-3M124 24q8-3 12 4M154 38q8 1 9 9M60 88q-3-7 3-12M174 72q6 4 4 11',
  ),
  neck(SKIN, 15),
  fill('#20222e', 'M92 182q28 34 56 0l10 58H82z'),
  line(GOLD, 2, 'M103 177q17 26 34 0'),
  fill(GOLD, 'M122 208l-9 15h6l-2 13 11-17h-7l4-11z'),
  lit(
    'jacket',
    'M26 240c2-30 14-46 42-53l26-9q0 34 8 62h36q8-28 8-62l26 9c28 7 40 23 42 53z',
    '#e2493f',
    '#bb332f',
  ),
  paired(
    fill('#8f2326', 'M96 174l-24 22 12 9-8 9 26 26z'),
    fill('#f46f5c', 'M97 172l-24 21 14 9-8 10 24 24q-8-32-6-64z'),
    dot(GOLD, 82, 193, 2),
    dot(GOLD, 87, 212, 2),
  ),
  drumstick(4),
  drumstick(20),
  moved(
    'rotate(5 120 150)',
    ears(SKIN, 81),
    paired(ring(GOLD, 3, 77, 138, 13)),
    lit(
      'face',
      'M81 92c0-48 78-48 78 0v20c0 26-20 49-39 49s-39-23-39-49z',
      SKIN.light,
      SKIN.shade,
      cheeks('#d2503f', 0.28),
      line('#c88a5e', 3, 'M90 120q5-3 11-1', 0.6),
    ),
    fill(GOLD, 'M78 96c-6-62 90-62 84 0-10-34-74-34-84 0z'),
    line('#17898b', 3, 'M83 76l8 0 1-11 9 3 4-10 8 6 7-8 7 8 8-6 4 10 9-3 1 11h8'),
    paired(fill(GOLD, 'M90 105q9-14 22 1z', 0.5)),
    eyes(SKIN, { iris: '#5b3217', open: 10, glance: -1, lashes: true }),
    line('#24140f', 3.2, 'M89 95q10-7 22 0M129 93q10-10 22-2'),
    nose(SKIN, 9, 126),
    fill('#7d2335', 'M100 136q12-4 20-2 9-3 21 0-5 20-21 20-15 0-20-18z'),
    fill('#3a1016', 'M103 137q17 2 35-1-5 13-18 13t-17-12z'),
    fill('#fff', 'M104 137q16 2 33-1l-3 6q-14 4-27 0z'),
    line('#c2566a', 1.6, 'M115 151.5h9'),
  ),
];
