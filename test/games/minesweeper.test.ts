import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, nextInt, pick, seedRandom } from '../../src/core/index.js';
import engine, {
  COVERED,
  EXPLODED,
  FIELDS,
  FLAGGED,
  layMines,
  minesLeft,
} from '../../src/games/minesweeper/engine.js';
import type { MinesweeperState } from '../../src/games/minesweeper/engine.js';
import { findHint } from '../../src/games/minesweeper/hint.js';
import { layFairMines } from '../../src/games/minesweeper/lay.js';
import { range } from '../../src/games/shared/numbers.js';
import { checkRandomPlay } from '../support/engines.js';
import { isClearable, touching } from './minesweeper-logic.js';

/** `*` is a covered mine, `F` a flagged one, `f` a wrong flag, `#` a covered safe cell and a digit an open one. */
function roundFrom(picture: string) {
  const rows = picture.trim().split(/\s+/);
  const marks = [...rows.join('')];
  const mines = range(marks.length).filter((cell) => '*F'.includes(marks[cell]));
  const cells = marks.map((mark) => (/\d/.test(mark) ? +mark : /f/i.test(mark) ? FLAGGED : COVERED));
  const round = createRound(engine);
  Object.assign(round.state, {
    width: rows[0].length,
    height: rows.length,
    mineCount: mines.length,
    mines,
    cells,
  });
  return round;
}

const SIGNS: Record<number, string> = { [COVERED]: '#', [FLAGGED]: 'F', [EXPLODED]: 'X' };
const seen = ({ cells, width }: MinesweeperState) =>
  cells.map((shown, cell) => (cell && cell % width === 0 ? ' ' : '') + (SIGNS[shown] ?? shown)).join('');

test('the three difficulties have their stated sizes, and easy is the default', () => {
  const sizes = [undefined, 'normal', 'hard'].map((difficulty) => {
    const { width, height, mines } = layMines({ seed: 1, difficulty, first: 0 });
    return [width, height, new Set(mines).size];
  });
  assert.deepEqual(sizes, [
    [9, 9, 10],
    [16, 16, 40],
    [30, 16, 99],
  ]);
});

test('the independent check refuses a board that ends in a coin toss', () => {
  assert.equal(isClearable({ width: 4, height: 2, mines: [3] }, 0), false);
  assert.equal(isClearable({ width: 4, height: 3, mines: [7] }, 0), true);
});

for (const [difficulty, { width, height }] of Object.entries(FIELDS)) {
  test(`${difficulty} boards open an area and need no guess, from corners, edges and elsewhere`, () => {
    const size = width * height;
    const random = seedRandom(difficulty);
    const others = difficulty === 'easy' ? range(size) : range(8).map(() => nextInt(random, size));
    [0, width - 1, size - width, size - 1, 1, width, width + 1, ...others].forEach((first, seed) => {
      const layout = layMines({ seed, difficulty, first });
      assert.ok(![first, ...touching(layout, first)].some((cell) => layout.mines.includes(cell)));
      assert.ok(isClearable(layout, first), `seed ${seed} from ${first}`);
    });
  });
}

test('the board that is laid when repairs run out is fair too', () => {
  for (const field of Object.values(FIELDS)) {
    const size = field.width * field.height;
    for (const first of [0, Math.floor(size / 2) - 1, Math.ceil(size / 2), size - 1]) {
      const mines = layFairMines(field, first, seedRandom('any'), 0);
      assert.equal(mines.length, field.mineCount);
      assert.ok(isClearable({ ...field, mines }, first));
    }
  }
});

test('layMines names what is wrong with a request', () => {
  for (const first of [-1, 81, 1.5, NaN])
    assert.throws(() => layMines({ first }), /first must be .* 0 to 80/);
  assert.throws(() => layMines({ difficulty: 'expert', first: 0 }), /"expert" is not one of/);
});

test('a round of its own starts wherever the player clicks', () => {
  const round = createRound(engine);
  assert.equal(round.state.start, null);
  assert.ok(round.act(['reveal', 80]));
  assert.equal(round.state.cells[80], 0);
});

test('a seeded round is one board for everyone, opened from its marked cell', () => {
  const [one, other] = [0, 255].map((cell) => {
    const round = createRound(engine, { seed: 'club', difficulty: 'normal' });
    round.act(['reveal', cell]);
    return round.state;
  });
  assert.deepEqual(one, other);
  assert.equal(one.cells[one.start!], 0);
  assert.deepEqual(one.mines, layMines({ seed: 'club', difficulty: 'normal', first: one.start! }).mines);
});

test('a blank cell opens its whole area, wrong flags included', () => {
  const round = roundFrom(`
    ###*#
    f####
    ####*`);
  round.act(['reveal', 0]);
  assert.equal(seen(round.state), '001## 0012# 0001#');
});

test('a flag guards its cell, comes off again and is counted', () => {
  const round = roundFrom('1*#');
  assert.ok(round.act(['flag', 1]));
  assert.equal(minesLeft(round.state), 0);
  assert.equal(round.act(['reveal', 1]), false);
  assert.equal(round.act(['flag', 0]), false);
  assert.ok(round.act(['flag', 1]));
  assert.equal(seen(round.state), '1##');
});

test('a chord opens the other neighbours once the flags match the number', () => {
  const round = roundFrom(`
    *###
    #1#*`);
  assert.equal(round.act(['chord', 5]), false);
  round.act(['flag', 0]);
  assert.ok(round.act(['chord', 5]));
  assert.equal(seen(round.state), 'F11# 111#');
});

test('a chord on a wrong flag sets off the mine, and scores nothing', () => {
  const round = roundFrom(`
    *f#
    #1#`);
  round.act(['chord', 4]);
  assert.equal(round.state.cells[0], EXPLODED);
  assert.deepEqual([round.outcome, round.score], ['lost', 0]);
});

test('the clock starts at the first reveal, and a win scores 1000 less two a second', () => {
  const round = createRound(engine, { seed: 3 });
  round.step(600);
  assert.equal(round.ticks, 0);
  round.act(['reveal', 0]);
  round.step(30 * 60);
  for (const cell of range(81)) {
    if (!round.outcome) assert.equal(round.score, 0);
    if (!round.state.mines.includes(cell)) round.act(['reveal', cell]);
  }
  assert.deepEqual([round.outcome, round.score, minesLeft(round.state)], ['won', 940, 0]);
});

test('a hint shows the number and the mines that make a cell safe', () => {
  const { state } = roundFrom(`
    1*#
    11#`);
  const hint = findHint(state)!;
  assert.ok([2, 5].includes(hint.cell));
  assert.deepEqual([hint.text, hint.because, hint.mines], ['hint.single', [4], [1]]);
});

test('a hint reasons from two numbers when one is not enough', () => {
  const { state } = roundFrom(`
    #*#
    111`);
  const hint = findHint(state)!;
  assert.equal(hint.text, 'hint.pair');
  assert.deepEqual(hint.because, hint.cell === 2 ? [3, 4] : [5, 4]);
});

test('a hint says so when the safe cell carries a flag', () => {
  const { state } = roundFrom(`
    f*f
    111`);
  assert.equal(findHint(state)!.text, 'hint.pairFlagged');
});

test('hints clear every board, whatever flags the player scatters', () => {
  for (const seed of range(12)) {
    const random = seedRandom(`flags ${seed}`);
    const round = createRound(engine, { seed, difficulty: engine.difficulties[seed % 3] });
    while (!round.outcome) {
      round.act(['flag', nextInt(random, round.state.cells.length)]);
      const { cell } = findHint(round.state)!;
      if (round.state.cells[cell] === FLAGGED) round.act(['flag', cell]);
      assert.ok(round.act(['reveal', cell]));
    }
    assert.equal(round.outcome, 'won');
  }
});

test('random play keeps every number true', () =>
  checkRandomPlay(engine, {
    moves: 80,
    chooseAction({ cells, mines }, random) {
      const cell = nextInt(random, cells.length + 5);
      return [mines.includes(cell) ? 'flag' : pick(random, ['reveal', 'flag', 'chord'] as const), cell];
    },
    invariant(state) {
      const mines = new Set(state.mines);
      state.cells.forEach((shown, cell) => {
        if (shown < 0) return;
        assert.ok(!mines.has(cell));
        assert.equal(shown, touching(state, cell).filter((other) => mines.has(other)).length);
      });
      assert.equal(state.outcome === 'lost', state.cells.includes(EXPLODED));
    },
  }));
