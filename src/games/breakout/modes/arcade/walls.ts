import type { Area } from '../../court.js';

export const COLUMNS = 13;
// In pixels of the court.
export const BRICK_WIDTH = 36;
export const BRICK_HEIGHT = 16;
const WALL_LEFT = 6;
const WALL_TOP = 28;
const SLIDE_PIXELS_PER_TICK = 0.75;

/** A brick's value is its place here: a gap, five colours, a tough brick by the hits that it still takes, a bomb and steel. */
const MARKS = '.roygb123*=';
export const TOUGH = MARKS.indexOf('1');
export const BOMB = MARKS.indexOf('*');
export const STEEL = MARKS.indexOf('=');

/** A row that ends in `>` or `<` sets off that way, and slides to and fro as far as its bricks have room. */
// prettier-ignore
const WALLS = [
  [ // Rainbow
    '.............',
    '...rrrrrrr...',
    '..ooooooooo..',
    '.yyyy*.*yyyy.',
    '.ggg.....ggg.',
    '.bb.......bb.',
  ],
  [ // Clouds over a meadow
    '.....yyy.....',
    '....yy*yy....',
    '.....yyy.....',
    '..bbb...bbb..>',
    '.............',
    '.gg2gg*gg2gg.',
    '..ggggggggg..',
  ],
  [ // Heart
    '...rr...rr...',
    '..roor.roor..',
    '..roy*r*yor..',
    '...royyyor...',
    '....royor....',
    '.....r2r.....',
    '......2......',
  ],
  [ // Sailing boat
    '......2r.....',
    '.....y2rr....',
    '....yy2rrr...',
    '...yy*2*rrr..',
    '......2......',
    '..ooooooooo..',
    '...ooo*ooo...',
    '.bb.bb.bb.bb.>',
  ],
  [ // Fuse
    'rrrrrrrrrrrrr',
    'o*o*ooooo*o*o',
    '*y*y*yyy*y*y*',
    'ggggg*g*ggggg',
    '.2222.*.2222.',
    '.....=.=.....',
  ],
  [ // Butterfly
    '.bb..2.2..bb.',
    'bggb..2..bggb',
    'bg*gb.2.bg*gb',
    '.bbbbb2bbbbb.',
    '...ooo2ooo...',
    '..o*o.2.o*o..',
    '..oo.....oo..',
  ],
  [ // Rush hour
    '..rrr2.rrr2..>',
    '...2oo*ooo...<',
    '..yyy2.yyy2..>',
    '...2gg*ggg...<',
    '..bbb2.bbb2..>',
    '.............',
    '=...........=',
  ],
  [ // Saucer
    '.....bbb.....>',
    '.....2*2.....>',
    '..r3r3r3r3r..<',
    '..ooo*o*ooo..<',
    '.....2y2.....>',
    '.............',
    'g2g..=g=..g2g',
    'ggg..ggg..ggg',
  ],
  [ // Fish
    '.....ooo.....',
    'rr..oyyyoo..b',
    '.rroy2y2y=o..',
    '..r*y2*2yyyo.',
    '.rroy2y2yyo.b',
    'rr..oyyyoo...',
    '.....ooo.....',
    '..g.g.g.g.g..<',
  ],
  [ // Castle
    '.r....r....r.',
    '.2.2..2..2.2.',
    '.222.y*y.222.',
    '.b*b2yyy2b*b.',
    '.bbbbbbbbbbb.',
    '.ggggg.ggggg.',
    '.==22...22==.',
  ],
  [ // Orchard
    '..g...g...g..',
    '.grg.gog.grg.',
    '.g*g.g*g.g*g.',
    '.ggr.ogg.rgg.',
    '..3...3...3..',
    '..2...2...2..',
    '22=222=222=22',
  ],
  [ // Sluices
    'rr3rrr*rrr3rr',
    'oo2*ooooo*2oo',
    '...==...==...>',
    'y2y2y2*2y2y2y',
    'g2g2g2g2g2g2g',
    '.............',
    '..3b3...3b3..<',
  ],
  [ // Vault
    '..rrrrrrrrr..',
    '..2yyy*yyy2..',
    '..*y*yyy*y*..',
    '..3ooooooo3..',
    '..=2221222=..',
    '.............',
    '.....===.....>',
  ],
  [ // Loom
    '..3r3r*r3r3..>',
    '..2o2o2o2o2..<',
    '=y*yyy=yyy*y=',
    '..2g2g2g2g2..>',
    '..3b3b*b3b3..<',
    '.............',
    '....=...=....>',
  ],
  [ // Hourglass
    '..333333333..',
    'b..yyy*yyy..b',
    'b...=yyy=...b',
    '*2...2y2...2*',
    'b...2.o.2...b',
    'b..2oo*oo2..b',
    '..=2222222=..',
  ],
  [ // Owl
    '..3.......3..',
    '..222ooo222..',
    '..2*2ooo2*2..',
    '..222o3o222..',
    '.rrooo3ooorr.',
    '.rryy*y*yyrr.',
    '..ryyyyyyyr..',
    'gg==g...g==gg',
  ],
  [ // Gem
    '...3333333...',
    '..2bb2*2bb2..',
    '.2bb2bbb2bb2.',
    '..2gg*g*gg2..',
    'y..2gg3gg2..y',
    '*y..=ggg=..y*',
    'y....232....y',
    '......=......',
  ],
  [ // Volcano
    '..r.o.*.o.r..<',
    '....2r2r2....>',
    '.....3o3.....',
    '....33*33....',
    '...322o223...',
    '..322*y*223..',
    '.322yyyyy223.',
    '=g2g2g=g2g2g=',
  ],
  [ // Skull
    '...3333333...',
    'r.322222223.r',
    'o.2y*y2y*y2.o',
    '*.2yyy2yyy2.*',
    'o.3222=2223.o',
    'r..3b3b3b3..r',
    '...=2=2=2=...>',
  ],
  [ // Crown
    '.3....3....3.',
    '.33..3*3..33.',
    '.3y3.3y3.3y3.',
    '.3yy3yyy3yy3.',
    '.2r*2b*b2*g2.',
    '.=333333333=.',
    '...2o2o2o2...<',
    '....==.==....>',
  ],
];

export const LEVELS = WALLS.length;

/** For each level and row: how far it can slide either way, negative if it sets off to the left. */
const SWINGS = WALLS.map((rows) =>
  rows
    .map((row) => ({ '>': 1, '<': -1 })[row.slice(COLUMNS)] ?? 0)
    .map((way, row) => way * rows[row].search(/[^.]/) * BRICK_WIDTH),
);

export const buildWall = (level: number): number[] =>
  WALLS[level - 1].flatMap((row) => [...row.slice(0, COLUMNS)].map((mark) => MARKS.indexOf(mark)));

export const rowOf = (brick: number): number => Math.floor(brick / COLUMNS);
export const rowAt = (y: number): number => Math.floor((y - WALL_TOP) / BRICK_HEIGHT);
export const slides = (level: number, brick: number): boolean => !!SWINGS[level - 1][rowOf(brick)];
export const isBreakable = (content: number): boolean => !!content && content !== STEEL;

/** `clock` is the ticks for which the wall has stood. */
export function areaOf({ level, clock }: { level: number; clock: number }, brick: number): Area {
  const swing = SWINGS[level - 1][rowOf(brick)];
  const quarters = swing && (clock * SLIDE_PIXELS_PER_TICK) / Math.abs(swing);
  const shift = swing * (Math.abs(((quarters + 3) % 4) - 2) - 1);
  const left = WALL_LEFT + (brick % COLUMNS) * BRICK_WIDTH + shift;
  return [left, WALL_TOP + rowOf(brick) * BRICK_HEIGHT, BRICK_WIDTH, BRICK_HEIGHT];
}
