import { range } from '../../../shared/numbers.js';
import { bottomCell, readMap, ROWS } from '../../field.js';

/** Four maps side by side, in the marks of field.ts. The rows below these are `FORT`, and the one above is open. */
const SHEETS = [
  [
    '........   ..##..#.   .#..S...   ..#....#',
    '.##..###   .....##.   .#.##.##   .S#.##.#',
    '.#~....S   ##.#...S   ........   ....#...',
    '....##..   ...#.#..   ~~.~~~#~   ##.##.SS',
    '##..#..#   .#S#.###   ~~.~~~#~   ...#....',
    '...##.~~   .#......   ........   .#.#.###',
    '.S......   ...~~.#S   .##.#S.#   .#...#..',
    '.#..###.   ##.~~.#.   .#..#..#   .#S#.#.~',
    '.##...#.   ........   ...##.##   ........',
    '....#...   .##.#...   .#......   ##.##...',
  ],
  [
    '..~~..#.   .#.#.#.#   .SS.##..   ...#....',
    '#.~~.##.   ########   .....#.S   .S.#.SS.',
    '#.....#S   #.S#.#S#   ##.S.#..   .#......',
    '..##....   ########   ...#...#   .###~~#~',
    '~.#..~~~   .#.#S#.#   .~~#.S.#   ....~~#~',
    '~...#~~~   ##.###.#   .~~..#..   S#.#....',
    '..S.#...   .......S   ...#.#.S   ...#.S##',
    '#.#...#S   .##.##..   #S.#....   .~.#....',
    '..#.#...   .#S..#..   .....##.   .~...#.S',
    '.##.#...   ........   .##.....   ...#....',
  ],
  [
    '.~.~.~..   ..S..#..   ....#...   .#..~~..',
    '.......S   #...S..#   .~~.#.S.   .#S.~~.#',
    '~.S.#.~.   ..#...#S   .~~...#.   .......#',
    '.......#   S..S#...   ...S#...   #.#S#.SS',
    '.#.~.S.~   ..#...S.   ##.....S   ..#.....',
    '........   #...#..#   ...#~~..   .~~..#.~',
    'S.~.#.~.   ..S...#S   .S.#~~.#   .~~.S#.~',
    '.......S   .#..#...   .#.....S   ........',
    '.#.S.#..   ...S..#.   ...#.#..   #.#..#.S',
    '........   .#......   #..#....   ..S.....',
  ],
];
const MAPS_A_SHEET = 4;
const HALF_WIDTH = 8;
const HALF_PITCH = 11;
const OPEN_ROW = '........';
/** The base is the steel in the middle. */
const FORT = ['......##', '......#S'];

export const MAP_COUNT = SHEETS.length * MAPS_A_SHEET;
export const BASE = bottomCell(7);

/** `map` counts from 0. */
export function buildField(map: number, hasBase: boolean): number[] {
  const from = (map % MAPS_A_SHEET) * HALF_PITCH;
  const rows = SHEETS[Math.floor(map / MAPS_A_SHEET)].map((row) => row.slice(from, from + HALF_WIDTH));
  return readMap([OPEN_ROW, ...rows, ...(hasBase ? FORT : [OPEN_ROW, OPEN_ROW])]);
}

/** A yard between waves, in which the upgrades stand. */
export const buildDepot = (): number[] =>
  readMap(
    range(ROWS).map((row) =>
      row < 3 || row > 10 ? OPEN_ROW : row === 3 || row === 10 ? 'SSSSSSSS' : 'S.......',
    ),
  );
