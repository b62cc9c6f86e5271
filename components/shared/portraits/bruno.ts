import { cheeks, dot, ears, eyes, fill, line, lit, moved, neck, nose, paired } from './parts.js';

const SKIN = { light: '#d8996b', shade: '#bd7b50', deep: '#8d5033' };
const HAIR = '#45291d';
const TOQUE = 'M82 62C54 56 58 20 88 23c8-20 50-22 62-3 32-4 38 36 8 42z';

/** A baker, with flour on his cheek and a loaf under his arm. */
export const bruno = [
  moved(
    'rotate(-16 44 220)',
    lit('loaf', 'M30 260V150c0-30 30-30 30 0v110z', '#e3a552', '#c5812f'),
    line('#fbe3b0', 4.5, 'M37 156l13-10M37 176l13-10M37 196l13-10'),
  ),
  neck(SKIN, 26),
  lit('smock', 'M10 240c2-34 20-50 52-58l28-10 30 22 30-22 28 10c32 8 50 24 52 58z', '#f7f3ea', '#d8d5d2'),
  line('#c2beba', 1.2, 'M10 240c2-34 20-50 52-58M230 240c-2-34-20-50-52-58'),
  fill('#2f7fa8', 'M72 216h96l4 24H68z'),
  paired(line('#2f7fa8', 9, 'M72 183l8 36'), dot('#f0bd4f', 80, 223, 3.5)),
  fill('#d8443a', 'M90 164q30 20 60 0l5 12q-14 16-35 20-21-4-35-20z'),
  fill('#b3312c', 'M120 192c-14 4-20 14-19 24q16-4 19-18 5 13 21 15c0-10-8-18-21-21z'),
  dot('#e9594c', 120, 194, 6.5),
  paired(fill(HAIR, 'M84 66c-12 2-16 12-12 18-6 6-3 16 4 22h10z')),
  ears(SKIN, 76),
  lit(
    'face',
    'M78 90c0-44 84-44 84 0 0 14 6 22 6 38 0 26-24 42-48 42s-48-16-48-42c0-16 6-24 6-38z',
    SKIN.light,
    SKIN.shade,
    fill(HAIR, 'M70 126q20 14 50 4 30 10 50-4v50H70z', 0.13),
    moved('translate(0 -3)', cheeks('#e2503f', 0.34)),
    line('#fff', 2.6, 'M82 121l10-4M84 126l11-4', 0.7),
    line(SKIN.deep, 1.5, 'M108 161q12 5 24 0', 0.6),
  ),
  eyes(SKIN, { iris: '#6b4020', open: 12 }),
  paired(line(HAIR, 5, 'M90 94q9-9 20-4')),
  fill('#54191a', 'M102 138h36q-2 18-18 18t-18-18z'),
  fill('#e0706a', 'M110 152q10-7 20 0-4 4-10 4t-10-4z'),
  fill('#fff', 'M105 139h30l-2 6h-26z'),
  paired(fill(HAIR, 'M120.5 130c-12-6-20 6-28 4q-4-1-4-6c-7 14 16 20 32 10z')),
  dot('#d6865c', 120, 122, 9),
  nose(SKIN, 10, 127),
  dot('#fff', 117, 119, 2.4, 0.4),
  moved(
    'rotate(6 120 70)',
    lit(
      'toque',
      TOQUE,
      '#fffdf8',
      '#dedbd8',
      line('#d2cecb', 2, 'M92 58q-7-12-4-26M116 56q-2-14 1-26M142 58q7-12 7-28'),
    ),
    line('#c2beba', 1.2, TOQUE),
    lit('band', 'M79 58q41-8 82 0l1 21q-42-9-84 0z', '#f1ede4', '#cfccca'),
  ),
];
