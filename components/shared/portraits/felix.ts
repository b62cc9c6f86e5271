import { cheeks, dot, ears, eyes, fill, line, lit, moved, neck, nose, paired } from './parts.js';

const SKIN = { light: '#f4cdb0', shade: '#dfa989', deep: '#b0745a' };
const HAIR = '#b8532a';
const GOLD = '#f3c04e';
const HEART = 'M0 7C-4 2-7 0-7-3c0-5 6-5 7-1 1-4 7-4 7 1 0 3-3 5-7 10z';

const ace = (transform: string) =>
  moved(
    transform,
    fill('#fffdf6', 'M-12-17h24v34h-24z'),
    line('#c9c3b6', 1.4, 'M-12-17h24v34h-24z'),
    fill('#cf2b3c', HEART),
  );

/** A pier magician, with an ace in his hat band and two more in his pocket. */
export const felix = [
  paired(fill('#8e2140', 'M104 186L58 150q2 26 12 44z'), line('#c23a5e', 2, 'M58 150l42 33')),
  neck(SKIN, 15),
  fill('#fbf8f1', 'M100 172l20 10 20-10 14 68H86z'),
  paired(fill('#d9a234', 'M98 204l22 30v6H96z')),
  lit(
    'tails',
    'M28 240c2-30 14-46 42-53l29-12q0 36 14 65h14q14-29 14-65l29 12c28 7 40 23 42 53z',
    '#1f7f86',
    '#17636c',
  ),
  ace('translate(166 212) rotate(-8) scale(.7)'),
  ace('translate(177 213) rotate(16) scale(.7)'),
  fill('#1f7f86', 'M152 220h40v12h-40z'),
  line('#0f4650', 2.4, 'M153 220h38'),
  paired(
    fill('#0f4650', 'M100 173l-18 20 9 6-10 4 28 37h5q-14-30-14-67z'),
    fill('#cf2b3c', 'M120 186l-19-10q-4 10 0 21z'),
  ),
  dot('#9c1c2c', 120, 186, 5),
  dot('#2b2a3d', 120, 206, 2),
  dot('#2b2a3d', 120, 218, 2),
  paired(fill(HAIR, 'M86 72c-12 4-16 14-20 16 2 4 5 5 8 5-2 8 2 16 10 20z')),
  ears(SKIN, 83),
  lit(
    'face',
    'M83 92c0-48 74-48 74 0v22c0 20-22 52-37 52s-37-32-37-52z',
    SKIN.light,
    SKIN.shade,
    cheeks('#ec7060', 0.2),
    paired(
      fill(HAIR, 'M80 76h12l-4 16v26l-8-4z'),
      dot(SKIN.deep, 97, 119, 0.9),
      dot(SKIN.deep, 103, 121, 0.9),
      dot(SKIN.deep, 98, 124, 0.9),
    ),
  ),
  eyes(SKIN, { iris: '#4c9a5c', open: 9, glance: -2.5 }),
  line('#8f3d1c', 3.2, 'M91 98q9-3 20 2M129 95q9-13 21-3'),
  nose(SKIN, 6, 128),
  fill('#7c2a2a', 'M107 143q15 2 29-4-4 12-15 12-9 0-14-8z'),
  fill('#fff', 'M109 143q13 2 25-3l-2 4q-10 5-21 2z'),
  paired(fill(HAIR, 'M120.5 133c-10-3-14 6-22 4-5-1-6-6-2-9-8 0-9 12 1 14q13 2 23-4z')),
  fill(HAIR, 'M113 155q7 2 14 0 2 12-7 23-9-11-7-23z'),
  moved(
    'rotate(-9 120 74)',
    lit(
      'hat',
      'M84 74q2-36-5-60c16-10 66-10 82 0q-7 24-5 60z',
      '#4a4570',
      '#343053',
      line('#7a74a8', 4, 'M92 20q3 14 3 28', 0.7),
    ),
    ace('translate(145 46) rotate(16)'),
    fill('#cf2b3c', 'M84 54q36 7 72 0v18H84z'),
    fill('#343053', 'M58 66c10 4 40 6 62 6s52-2 62-6c2 14-30 19-62 19S56 80 58 66z'),
    line('#7a74a8', 1.8, 'M58 66c10 4 40 6 62 6s52-2 62-6'),
  ),
  fill(
    GOLD,
    'M198 112l3 9 9 3-9 3-3 9-3-9-9-3 9-3zM208 92l1.5 4.5 4.5 1.5-4.5 1.5-1.5 4.5-1.5-4.5-4.5-1.5 4.5-1.5z',
  ),
];
