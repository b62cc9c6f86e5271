import { cheeks, dot, ears, eyes, fill, line, lit, moved, neck, nose, paired, ring } from './parts.js';

const SKIN = { light: '#dca57c', shade: '#c2865f', deep: '#96593c' };
const GOLD = '#f0bd4f';

/** A harbour pilot, in her cap and pea coat. */
export const ines = [
  fill(
    '#7e8597',
    'M76 72c-16 20-8 38-15 56-6 16 2 36 20 40 14 3 64 3 78 0 18-4 26-24 20-40-7-18 1-36-15-56z',
  ),
  fill('#5d6376', 'M86 110h68l8 40-14 19H92l-14-19z'),
  paired(line('#c9cfdb', 2.4, 'M71 104c1 14-9 28-3 44M75 138q-3 14 7 24')),
  neck(SKIN, 16),
  fill('#f3ecdc', 'M98 166q22 12 44 0l4 22 10 52H84l10-52z'),
  line('#d3c8b0', 1.6, 'M104 173l-1 13M112 175v14M120 176v14M128 175v14M136 173l1 13M95 187q25 13 50 0'),
  line('#c8453c', 5, 'M98 208q22 7 44 0M102 222q18 6 36 0'),
  lit('coat', 'M22 240c2-32 16-46 44-54l26-12 28 62 28-62 26 12c28 8 42 22 44 54z', '#2f4f86', '#243d6b'),
  paired(
    fill('#1b2f55', 'M92 176l-22 28 16 6-8 9 30 21h14z'),
    fill('#3f65a6', 'M94 168l-25 31 19 6-8 10 36 25h5z'),
    line(GOLD, 3, 'M47 197l7 11M55 192l7 11'),
    dot(GOLD, 78, 232, 4),
  ),
  ears(SKIN, 81),
  paired(ring(GOLD, 2, 79, 129, 4)),
  lit(
    'face',
    'M81 92c0-48 78-48 78 0v20c0 22-18 49-39 49s-39-27-39-49z',
    SKIN.light,
    SKIN.shade,
    cheeks('#d9604c', 0.2),
    fill(SKIN.shade, 'M78 70h84v22q-42 10-84 0z'),
  ),
  eyes(SKIN, { iris: '#4d7a70', open: 8, lashes: true }),
  line('#4a4652', 3.2, 'M90 98q9-5 21 0M129 97q11-7 21-1'),
  paired(line(SKIN.deep, 1.1, 'M89 110l-4 2M96 115q6 2 11 0M107 130q-4 4-5 8', 0.5)),
  nose(SKIN, 7),
  fill('#a8473f', 'M106 141q8-5 14-3 6-3 15 0-5 10-15 10-9 0-14-7z'),
  line('#6e2a28', 1.6, 'M105 141q16 3 31-3'),
  paired(fill('#a9b0c0', 'M76 76h20c-6 12-13 16-13 34-6-4-11-16-7-34z')),
  moved(
    'rotate(-5 120 70)',
    lit('cap', 'M77 68C50 54 66 30 120 26c54 4 70 28 43 42z', '#fbf8f0', '#d5d7df'),
    line('#b9bdca', 1.2, 'M77 68C50 54 66 30 120 26c54 4 70 28 43 42'),
    fill('#243d6b', 'M76 62q44-14 88 0l-1 17H77z'),
    fill('#16203a', 'M76 76q44-12 88 0 1 6-8 9-36 10-72 0-9-3-8-9z'),
    line('#56668f', 2, 'M90 82q12 3 26 3'),
    line(GOLD, 2.6, 'M79 74q41-11 82 0'),
    dot('#243d6b', 120, 49, 12),
    line(GOLD, 2, 'M120 43v14M116 46h8M113 51q2 6 7 6t7-6'),
    ring(GOLD, 1.4, 120, 41.5, 1.8),
  ),
];
