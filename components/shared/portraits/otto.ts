import { cheeks, dot, ears, eyes, fill, line, lit, moved, neck, nose, paired, ring } from './parts.js';

const SKIN = { light: '#f2c6a8', shade: '#dca284', deep: '#b0705a' };
const BRASS = '#d9a441';
const WHITE = '#f4f2ee';
const GREY = '#c3c4cc';

/** A mender of tower clocks, with a loupe on his brow and a watch on a chain. */
export const otto = [
  paired(
    fill(GREY, 'M84 70c-12 0-20 8-16 15-9 4-9 14-2 18-3 8 4 14 14 14z'),
    line(WHITE, 3, 'M78 78q-6 2-5 8M72 93q-3 4 1 8'),
  ),
  neck(SKIN, 21),
  lit('shirt', 'M18 240c2-34 18-48 48-56l30-12h48l30 12c30 8 46 22 48 56z', '#b9cde0', '#98b0c8'),
  fill('#8c2f35', 'M112 190h16l5 50h-26z'),
  fill('#8a5a34', 'M58 186l34-13 28 62v5H52q10-26 6-54z'),
  fill('#714627', 'M182 186l-34-13-28 62v5h68q-10-26-6-54z'),
  paired(
    line('#3d2412', 1.2, 'M62 200h38M61 214h46M58 228h54M74 182v58M90 180v60', 0.3),
    fill('#e4eef7', 'M96 168l24 24-15 12-16-26z'),
  ),
  line(BRASS, 2, 'M124 232q14 10 30-16'),
  dot(BRASS, 160, 218, 13),
  dot('#fffaf0', 160, 218, 10),
  line('#3d2412', 1.6, 'M160 211v7l5 3'),
  ears(SKIN, 78),
  lit(
    'face',
    'M77 92c0-64 86-64 86 0v28c0 24-20 42-43 42s-43-18-43-42z',
    SKIN.light,
    SKIN.shade,
    cheeks('#e5675c', 0.28),
    line('#fff', 5, 'M94 60q8-8 19-9', 0.45),
    line(SKIN.shade, 1.6, 'M100 85q20-5 40 0'),
    line('#5b3a24', 6, 'M74 80q46-16 92 0'),
  ),
  moved(
    'rotate(14 141 70)',
    dot('#5b3a24', 141, 71, 13),
    dot(BRASS, 141, 68, 12),
    dot('#8a6420', 141, 67, 8.5),
    dot('#bfe6f2', 141, 67, 7),
    line('#fff', 1.8, 'M137 67q0-4 4-4'),
  ),
  lit(
    'beard',
    'M77 112c4 14 10 22 22 22h42c12 0 18-8 22-22 6 26 0 46-12 55-4 11-14 14-18 14-6 10-20 10-26 0-4 0-14-3-18-14-12-9-18-29-12-55z',
    WHITE,
    GREY,
    line(GREY, 1.6, 'M88 144q1 12 8 19M106 160q0 9 5 15M121 163v16M136 160q0 8-5 15'),
  ),
  fill('#b8635c', 'M110 147h20q-2 7-10 7t-10-7z'),
  paired(
    fill('#a9abb6', 'M120 132c-14-6-30 4-34 15 12 7 28 4 34-3z'),
    fill('#fff', 'M120.5 129c-14-6-28 4-35 14 12 7 28 5 35-2z'),
  ),
  eyes(SKIN, { iris: '#5c8fbd', open: 6 }),
  fill('#e8a58c', 'M116 108h8l4 12c7 4 4 13-3 12q-5 4-10 0c-7 1-10-8-3-12z'),
  nose(SKIN, 9, 130),
  paired(
    dot('#fff', 100, 109, 14, 0.16),
    ring('#a87820', 2.2, 100, 109, 14),
    line('#a87820', 2.2, 'M86 107l-9-3M114 107q3-3 6-3'),
  ),
  paired(
    fill('#a9abb6', 'M114 97c-4-10-22-10-31 2q14-4 31-2z'),
    fill('#fff', 'M114 95c-4-10-22-11-32 1q14-3 32-1z'),
  ),
];
