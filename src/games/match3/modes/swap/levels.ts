import type { Random } from '../../../../core/random.js';
import { holdsGem, KEY, redeal, type Board, type Ground } from './board.js';

const GROUNDS: Record<string, Ground> = { '#': 'hole', r: 'rock', i: 'ice', I: 'thickIce' };

/** `picture` has the rows from the top, in the letters of `GROUNDS` and `k` for a key. `collect` is by kind of gem. */
type Level = readonly [moves: number, kinds: number, picture: string, collect?: Record<number, number>];

export const LEVELS: readonly Level[] = [
  [18, 5, '........ ........ ........ ........ ........ ........ ........ ........', { 1: 20 }],
  [20, 5, '........ ........ ........ ........ ........ ........ ........ ........', { 2: 22, 4: 22 }],
  [20, 5, '........ ........ ..iiii.. ..iiii.. ..iiii.. ..iiii.. ........ ........'],
  [22, 5, '##....## #......# ........ ........ ........ ........ #.rrrr.# ##rrrr##', { 3: 25 }],
  [26, 5, '........ ........ ........ ..k..k.. ........ ........ ........ ........'],
  [30, 5, '#..##..# ........ ........ ........ ........ #......# ##....## ###..###', { 1: 45 }],
  [30, 5, '........ ........ ........ ........ iiiiiiii iiiiiiii #iiiiii# ##iiii##'],
  [32, 5, '........ ........ ........ r......r rr....rr rrr..rrr rrrrrrrr rrrrrrrr'],
  [23, 6, '........ ........ ........ ........ ........ ........ ........ ........', { 4: 20, 5: 20, 6: 20 }],
  [31, 5, '#......# .iiiiii. .iIIIIi. .iI##Ii. .iI##Ii. .iIIIIi. .iiiiii. #......#'],
  [24, 5, '#.k..k.# ........ ........ ........ ........ .rrrrrr. ........ #......#'],
  [23, 6, '........ ........ ..r..r.. .rrrrrr. ..r..r.. ........ ........ ........', { 2: 20 }],
  [25, 5, 'ii....ii iI....Ii ........ ...rr... ...rr... ........ iI....Ii ii....ii'],
  [24, 5, '........ ........ #......# ##....## ##....## #......# ........ ........', { 3: 40, 5: 40 }],
  [20, 6, '##....## #......# ..IIII.. ..IIII.. ..IIII.. ..IIII.. #......# ##....##'],
  [33, 5, '.k.kk.k. ........ ........ ........ ..iiii.. #.iiii.# #rrrrrr# ##rrrr##'],
  [25, 5, '........ ........ ........ ........ rrrrrrrr iiiiiiii IIIIIIII #iiiiii#'],
  [36, 6, '#......# ..k..k.. ........ ........ ........ ........ ..rrrr.. #.rrrr.#', { 1: 25 }],
  [25, 5, '#iiiiii# iIIIIIIi iIrIIrIi iIIIIIIi iIIIIIIi iIrIIrIi iIIIIIIi #iiiiii#'],
  [30, 5, '#k.kk.k# ........ ........ .iiiiii. .IIIIII. rrIIIIrr rrrrrrrr #rrrrrr#', { 2: 50 }],
];

/** All the ice, rocks and keys of a level are among its goals. */
export function dealLevel(random: Random, level: number): Board {
  const [, kinds, picture, collect = {}] = LEVELS[level - 1];
  const letters = [...picture.replaceAll(' ', '')];
  const countOf = (letter: string) => letters.filter((other) => other === letter).length;
  const ground = letters.map((letter) => GROUNDS[letter] ?? 'plain');
  const goals: [string, number][] = [
    ...Object.entries(collect).map(([kind, count]): [string, number] => [`gem.${kind}`, count]),
    ['ice', countOf('i') + 2 * countOf('I')],
    ['rock', countOf('r')],
    ['key', countOf('k')],
  ];
  const board: Board = {
    ground,
    gems: letters.map((letter, cell) => (holdsGem(ground[cell]) ? { kind: letter === 'k' ? KEY : 0 } : null)),
    goals: Object.fromEntries(goals.filter(([, count]) => count)),
  };
  redeal(board, random, kinds);
  return board;
}
