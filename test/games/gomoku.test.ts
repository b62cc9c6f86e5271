import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, nextInt, seedRandom, shuffle, type RoundRequest } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import { LEVELS, think } from '../../src/games/gomoku/ai.js';
import { assess } from '../../src/games/gomoku/analysis.js';
import { Board } from '../../src/games/gomoku/board.js';
import engine, { chooseMove, SIZE } from '../../src/games/gomoku/engine.js';
import * as layout from '../../src/games/gomoku/evaluate.js';
import { Fours } from '../../src/games/gomoku/fours.js';
import { hint } from '../../src/games/gomoku/hint.js';
import { cellAlong, CELLS, winningRows } from '../../src/games/gomoku/lines.js';
import { listCandidates } from '../../src/games/gomoku/moves.js';
import {
  crossingAt,
  CROSSINGS,
  MAKES_FIVE,
  THREAT_KINDS,
  UNSTOPPABLE,
} from '../../src/games/gomoku/shapes.js';
import fitted from '../../src/games/gomoku/weights.js';
import { range } from '../../src/games/shared/numbers.js';
import {
  BLACK,
  countStones,
  EMPTY,
  otherColour,
  WHITE,
  type Colour,
  type Stone,
} from '../../src/games/shared/stones.js';
import { checkRandomPlay } from '../support/engines.js';
import { readStones } from './stones-support.js';

/** Black wins by ten fours in a row, and no fewer. */
const TEN_FOURS = `
  . . . . . . . . . O . . . . X
  . . O . . . . . O . . . . X .
  . . O . . . X . O . . . . . .
  . . . X X . . X O . . . X X .
  . . . . . O . . . . . . . . .
  . . O O . . . . X X . . . . .
  . . . O O X . . . . O . . O .
  O . . . X . . . X . . . . . X
  . . . . . . . X . . . . . . .
  X . . . . . O . . O . . . . .
  . . . . . . . . X O . . . . .
  . . . . X . . O . . . X . . .
  O O X . . . . . . . . . . . .
  . . . . . . O . . . X . O X .
  . . O . . . . X . O . . X . .`;

/** Black to move; the drawing starts at the top left, and what it leaves out is empty. */
function roundAt(drawing: string, request: RoundRequest = { side: 'friend' }) {
  const round = createRound(engine, { seed: 1, ...request });
  const rows = drawing.trim().split('\n').map(readStones);
  round.state.cells = range(CELLS).map((cell) => rows[Math.floor(cell / SIZE)]?.[cell % SIZE] ?? EMPTY);
  return round;
}

const WINDOWS = range(CELLS * 4)
  .map((index) => range(5).map((steps) => cellAlong(index >> 2, index & 3, steps)))
  .filter((window) => !window.includes(-1));

/** The empty cells of each five cells in a row that hold this many of a colour and none of the other. */
function gapsBeside(cells: Stone[], colour: Colour, stones: number): number[] {
  const foe = otherColour(colour);
  const windows = WINDOWS.filter(
    (window) =>
      window.reduce((sum, cell) => sum + (cells[cell] === foe ? -9 : cells[cell] && 1), 0) === stones,
  );
  return [...new Set(windows.flat().filter((cell) => !cells[cell]))];
}

/** The threat search once more, with no patterns or memory. */
function winsByFours(cells: Stone[], colour: Colour, fours: number): boolean {
  if (gapsBeside(cells, colour, 4).length) return true;
  if (!fours) return false;
  return gapsBeside(cells, colour, 3).some((cell) => {
    const after = cells.with(cell, colour);
    if (gapsBeside(after, otherColour(colour), 4).length) return false;
    return winsByFours(after.with(gapsBeside(after, colour, 4)[0], otherColour(colour)), colour, fours - 1);
  });
}

function scatter(seed: number, stones: number): Stone[] {
  const cells = range(CELLS).map((cell): Stone => (cell >= stones ? EMPTY : cell % 2 ? WHITE : BLACK));
  return shuffle(seedRandom(`${seed}`), cells);
}

test('five in a row wins across, down and along both diagonals', () => {
  for (const step of [1, SIZE, SIZE + 1, SIZE - 1]) {
    const round = createRound(engine, { seed: 1, side: 'friend' });
    const row = range(5).map((index) => 37 + index * step);
    for (const index of [0, 1, 3, 4])
      assert.ok(round.act(['place', row[index]]) && round.act(['place', 210 + index]));
    assert.equal(round.outcome, null);
    round.act(['place', row[2]]);
    assert.equal(round.state.winner, BLACK);
    assert.deepEqual(new Set(round.state.rows[0]), new Set(row));
  }
});

test('six in a row wins too, and scores by level', () => {
  const round = roundAt('X X X . X X', { difficulty: 'hard' });
  round.act(['place', 3]);
  assert.deepEqual([round.outcome, round.score, round.state.rows], ['won', 400, [range(6)]]);
});

test('a row does not wrap round the edge, and a taken cell is refused', () => {
  const round = roundAt(`
    . . . . . . . . . . . . X X X
    . X`);
  assert.equal(round.act(['place', 14]), false);
  round.act(['place', 15]);
  assert.equal(round.outcome, null);
});

test('a full board is a draw, which every level can finish', () => {
  const round = createRound(engine, { seed: 1, difficulty: 'easy' });
  round.state.cells = range(CELLS).map((cell) =>
    !cell ? EMPTY : ((cell % SIZE) + 2 * Math.floor(cell / SIZE)) & 2 ? WHITE : BLACK,
  );
  for (const level of engine.difficulties) assert.deepEqual(finish(think(round.state, level)), ['place', 0]);
  round.act(['place', 0]);
  assert.deepEqual([round.outcome, round.score], ['drawn', 25]);
});

test('random play alternates the colours, and its replay verifies', () =>
  checkRandomPlay(engine, {
    difficulties: ['easy', 'normal', 'hard'],
    invariant({ cells, turn, outcome, last }) {
      if (!outcome)
        assert.equal(countStones(cells, BLACK) - countStones(cells, WHITE), turn === BLACK ? 0 : 1);
      if (last >= 0) assert.equal(!!outcome, winningRows(cells, last, cells[last] || BLACK).length > 0);
    },
  }));

test('every level makes its own five first, and otherwise blocks one', () => {
  for (const level of engine.difficulties) {
    assert.equal(finish(think(roundAt('O O O O .\n.\nX X . X X').state, level))[1], 2 * SIZE + 2);
    assert.equal(finish(think(roundAt('O O . O O\n.\n. X X X .').state, level))[1], 2);
  }
});

test('patterns kept up move by move equal those of a fresh board, also after stones are lifted', () => {
  const cells = scatter(1, 60);
  const board = finish(Board.from(cells, BLACK));
  const summary = (of: Board) => [
    [of.evaluate(0), of.evaluate(1)],
    [...of.hash],
    range(CELLS).map((cell) => of.taken[cell] || [of.points[cell * 2], of.points[cell * 2 + 1]]),
    range(THREAT_KINDS)
      .slice(1)
      .map((threat) => [of.count(0, threat), of.find(1, threat)]),
  ];
  const before = summary(board);
  const added = shuffle(
    seedRandom('added'),
    range(CELLS).filter((cell) => !cells[cell]),
  ).slice(0, 60);
  added.forEach((cell, index) => {
    board.place(cell, index % 2);
    cells[cell] = index % 2 ? WHITE : BLACK;
  });
  assert.deepEqual(summary(board), summary(finish(Board.from(cells, BLACK))));
  assert.equal(board.count(0, MAKES_FIVE), gapsBeside(cells, BLACK, 4).length);
  for (let index = added.length - 1; index >= 0; index--) board.lift(added[index], index % 2);
  assert.deepEqual(summary(board), before);
});

test('the packed network scores a position as its plain weights do, however crowded the board', () => {
  for (const stones of [1, 10, 40, 80, 160]) {
    const board = finish(Board.from(scatter(stones, stones), BLACK));
    const shapesOf = (side: number, table: number) =>
      range(CELLS)
        .flatMap((cell) => layout.termsOf(CROSSINGS[crossingAt(board.points[cell * 2 + side])]))
        .map((term) => table + term);
    for (const side of [0, 1]) {
      const inputs = [
        ...shapesOf(side, layout.MOVER_SHAPES),
        ...shapesOf(1 - side, layout.WAITER_SHAPES),
        ...layout.inputsOf(board.threatKinds(side)),
      ];
      const score = range(layout.UNITS)
        .map((unit) => inputs.reduce((sum, input) => sum + fitted.network[input * layout.UNITS + unit], 0))
        .reduce((total, sum, unit) => total + (unit % 2 ? -1 : 1) * Math.max(0, sum), 0);
      assert.equal(board.evaluate(side), score >> layout.FINE_BITS, `${stones} stones`);
    }
  }
});

test('against a four and a three at once, a handful of moves is considered, and every defence is among them', () => {
  const { cells } = roundAt(`
    .
    .
    .
    . . X O O O
    . . . . . . O
    . . . . . . O`).state;
  const listed = listCandidates(finish(Board.from(cells, BLACK)));
  const saving = range(CELLS).filter(
    (cell) => !cells[cell] && !winsByFours(cells.with(cell, BLACK), WHITE, 2),
  );
  assert.deepEqual(saving, [2 * SIZE + 6, 3 * SIZE + 6, 3 * SIZE + 7, 6 * SIZE + 6]);
  assert.ok(listed.length < 10 && saving.every((cell) => listed.includes(cell)), `${listed}`);
});

test('every move that is left out against a fork loses', () => {
  let forks = 0;
  for (const seed of range(800)) {
    const board = finish(Board.from(scatter(seed, 36), BLACK));
    const isForked = board.fork(1) >= 0 && !board.has(0, UNSTOPPABLE) && !board.has(1, UNSTOPPABLE);
    if (!isForked) continue;
    const fours = new Fours(board);
    if (finish(fours.find(1, 2)) < 0) continue;
    forks++;
    const listed = listCandidates(board);
    for (const cell of range(CELLS).filter((other) => !board.taken[other] && !listed.includes(other))) {
      board.place(cell, 0);
      assert.ok(finish(fours.find(1, 2)) >= 0, `seed ${seed}, cell ${cell}`);
      board.lift(cell, 0);
    }
  }
  assert.ok(forks >= 10, `only ${forks} forks`);
});

test('the threat search finds just the wins by fours that a plain search does', () => {
  const random = seedRandom('sizes');
  const results = range(150).map((seed) => {
    const cells = scatter(seed, 30 + nextInt(random, 30));
    const wins = winsByFours(cells, BLACK, 4);
    assert.equal(
      finish(new Fours(finish(Board.from(cells, BLACK))).findShortest(0, 4)) >= 0,
      wins,
      `seed ${seed}`,
    );
    return wins;
  });
  assert.ok(results.filter(Boolean).length > 30 && results.filter((wins) => !wins).length > 30);
});

test('expert plays out a win by ten continuous fours', () => {
  const round = roundAt(TEN_FOURS);
  let fours = 0;
  while (round.act(finish(think(round.state, 'expert'))) && !round.outcome) {
    assert.ok(round.act(['place', gapsBeside(round.state.cells, BLACK, 4)[0]]), 'each move makes a four');
    fours++;
  }
  assert.deepEqual([round.state.winner, fours], [BLACK, LEVELS.expert.fours]);
});

test('expert defends against a win by ten continuous fours', () => {
  const round = roundAt(TEN_FOURS);
  const isLost = () => finish(new Fours(finish(Board.from(round.state.cells, BLACK))).find(0, 10)) >= 0;
  round.state.turn = WHITE;
  assert.ok(isLost());
  round.act(finish(think(round.state, 'expert')));
  assert.ok(!isLost());
});

test('chooseMove takes the moves so far, with Black first', async () => {
  assert.equal(await chooseMove([0, 100, 1, 102, 2, 104, 3], { difficulty: ' Expert ', seed: 1 }), 4);
  assert.equal(await chooseMove([], { seed: 'a' }), await chooseMove([], { seed: 'a' }));
});

test('malformed input is rejected with its cause', async () => {
  await assert.rejects(chooseMove('112' as never), /must be an array/);
  await assert.rejects(chooseMove([1, '2' as never]), /move 2 must be a number/);
  for (const cell of [-1, 225, 1.5, NaN])
    await assert.rejects(chooseMove([cell]), /move 1 is .* from 0 to 224/);
  await assert.rejects(chooseMove([7, 8, 7]), /move 3 .* already taken/);
  await assert.rejects(chooseMove([0, 20, 1, 21, 2, 22, 3, 23, 4]), /move 9 made five/);
  await assert.rejects(chooseMove(range(300)), /only 225 cells/);
  await assert.rejects(chooseMove([], { difficulty: 'master' }), /"master" is not one of/);
});

test('a hint says what its move does', async () => {
  assert.deepEqual(await hint(roundAt('X X X X').state), { text: 'hint.five', cell: 4 });
  assert.deepEqual(await hint(roundAt('O O O O').state), { text: 'hint.blockFive', cell: 4 });
  assert.equal((await hint(roundAt(TEN_FOURS).state)).text, 'hint.fours');
});

test('a win by open threes is seen where no run of fours wins, and expert plays it out', () => {
  const round = roundAt(`
    O . . . . . . . . . . . . . O
    .
    .
    .
    .
    . . . . . . X X
    . . . . . . . . . X
    .
    . . . . . . . . . X
    .
    .
    .
    .
    .
    O . . . . . . . . . . . . . O`);
  assert.ok(!winsByFours(round.state.cells, BLACK, 10));
  assert.equal(finish(assess(round.state)).chance, 1);
  while (!round.outcome)
    round.act(finish(think(round.state, round.state.turn === BLACK ? 'expert' : 'hard')));
  assert.equal(round.state.winner, BLACK);
});

test('an assessment finds the move that lets a three through, and names the block', () => {
  const { state } = roundAt('.\n.\n.\n. . . O O O\n. . . . X\n.\n. . . . . . . X');
  const { best, chance, moveChance } = finish(assess(state, 200));
  assert.ok([3 * SIZE + 2, 3 * SIZE + 6].includes(best), `cell ${best}`);
  assert.ok(chance > 0 && chance < 1, `${chance}`);
  assert.equal(moveChance, 0);
  assert.throws(() => finish(assess(state, 3 * SIZE + 3)), /cell 48 is not a legal move/);
});

test('an assessment gives a five every chance, and none to passing it over when the other side has one too', () => {
  const { state } = roundAt('X X X X\n.\nO O O O');
  assert.deepEqual(finish(assess(state)), { best: 4, chance: 1, moveChance: 1 });
  assert.deepEqual(finish(assess(state, 4)), { best: 4, chance: 1, moveChance: 1 });
  assert.deepEqual(finish(assess(state, 100)), { best: 4, chance: 1, moveChance: 0 });
});
