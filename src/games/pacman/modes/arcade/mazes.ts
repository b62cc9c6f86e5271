import { buildMaze, cellOf, ROWS } from '../../maze.js';
import { range } from '../../../shared/numbers.js';

/** Side by side, the left half and the middle column of each maze. The marks are those of maze.ts, and `L` is a lair. */
const HALVES = [
  '########   ########   ########   ########',
  '#.......    ....#..   #......#   #...#...',
  '#.#####.   #.##.#.#   #o##.#.#   #.#.#.#.',
  '#.#o....   #.#o...#   #.##.#..   #o#...#.',
  '#.#.####   #.#.##.#   #....###   #.###.#.',
  '#...#...   #...##..   ##.#....    .......',
  '#.#.#.#.   ###.###    ##.#.###   ###.#.##',
  '#.#...#.   #....LL      ...LL    #...#...',
  '#.#.###    #.##.###   ##.#.###   #.##### ',
  ' .#..LL    #..#....   ##.#....   #....LL ',
  '#.#.####   ##.####.   #....#.#   #.#.####',
  '#.#.....   #....#..   #.##.#.#   #.#.....',
  '#.#.###.   #.##.#.#   #.##...#   #.###.##',
  '#...#..P   #.#o...#   #....#.P    ...#..P',
  '#.###.##   #.#.##.#   ##.#.#.#   ###.#.##',
  '#.#o....   #...#..P   #o.#...#   #o......',
  '#.#.###.   #.###.##   #.####.#   #.###.##',
  '#.......   #.......   #.......   #.......',
  '########   ########   ########   ########',
];
const HALF_WIDTH = 8;
const HALF_PITCH = 11;

export const MAZES = range(4).map((index) => {
  const marks = HALVES.flatMap((row) => {
    const half = [...row.slice(index * HALF_PITCH).slice(0, HALF_WIDTH)];
    return [...half, ...half.reverse().slice(1)];
  });
  const maze = buildMaze(
    marks.join(''),
    marks.flatMap((mark, cell) => (mark === 'L' ? cell : [])),
  );
  /** The left ends of the tunnels. */
  const tunnels = range(ROWS)
    .map((row) => cellOf(0, row))
    .filter((cell) => !maze.isWall(cell));
  return { ...maze, tunnels };
});

export const mazeOf = (level: number) => MAZES[(level - 1) % MAZES.length];
