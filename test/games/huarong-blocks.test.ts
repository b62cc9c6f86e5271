import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, pick } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import { cellsOf, coveredBy, reachOf, readLayout } from '../../src/games/huarong/modes/blocks/board.js';
import { GRID } from '../../src/games/huarong/modes/blocks/art.js';
import { controls, grid } from '../../src/games/huarong/modes/blocks/controls.js';
import blocks, { starsOf } from '../../src/games/huarong/modes/blocks/engine.js';
import { LAYOUTS } from '../../src/games/huarong/modes/blocks/layouts.js';
import { solve } from '../../src/games/huarong/modes/blocks/solver.js';
import { centreOf } from '../../src/runtime/grid-shape.js';
import { holdControls } from '../support/controls.js';
import { checkRandomPlay } from '../support/engines.js';

const OPENING = 'TGGT TGGT TWWT TssT s..s';

function roundWith(picture: string) {
  const round = createRound(blocks);
  round.state.blocks = readLayout(picture);
  return round;
}

function handsOn(picture: string) {
  const round = roundWith(picture);
  const hands = holdControls(round, controls, { chosen: -1 });
  return { ...hands, round, played: () => round.log.map(([, , ...cells]) => cells) };
}

test('the solver finds the published 81 moves of the traditional opening, and no way where there is none', () => {
  assert.equal(finish(solve(readLayout(OPENING))).length, 81);
  assert.deepEqual(LAYOUTS[30], [OPENING, 81]);
  assert.deepEqual(finish(solve(readLayout('TGGT TGGT WWWW WWWW WW..'))), []);
});

test('each of the 40 layouts is won by its shortest solution in exactly par, and par rises with every level', () => {
  assert.equal(LAYOUTS.length, 40);
  LAYOUTS.forEach(([, par], index) => {
    const round = createRound(blocks, { level: index + 1 });
    for (const slide of finish(solve(round.state.blocks)))
      assert.ok(round.act(['slide', ...slide]), `${slide}`);
    assert.deepEqual(
      [round.outcome, round.state.moves, round.score, starsOf(round.state)],
      ['won', par, 1000, 3],
    );
    assert.ok(par > (LAYOUTS[index - 1]?.[1] ?? 0), `level ${index + 1} is no longer than the last`);
  });
});

test('sliding one block again is the same move, and putting it back takes the move back', () => {
  const round = roundWith(OPENING);
  const movesAfter = (from: number, to: number) => round.act(['slide', from, to]) && round.state.moves;
  assert.deepEqual(
    [movesAfter(13, 17), movesAfter(17, 18), movesAfter(18, 13), movesAfter(13, 18), movesAfter(16, 17)],
    [1, 1, 0, 1, 2],
  );
});

test('a block cannot jump, wrap round the edge, stay put or be named by another cell than its corner', () => {
  const round = roundWith('TGGT TGGT sWW. .ssT sssT');
  for (const [from, to] of [
    [8, 11],
    [12, 11],
    [9, 11],
    [10, 11],
    [8, 8],
    [13, 11],
  ])
    assert.equal(round.act(['slide', from, to]), false, `${from} to ${to}`);
  assert.equal(round.act(['slide', 9, 10]), true);
});

test('a longer solution scores less and earns fewer stars', () => {
  const results = [2, 5].map((wasted) => {
    const round = createRound(blocks);
    round.state.moves = wasted;
    for (const slide of finish(solve(round.state.blocks))) round.act(['slide', ...slide]);
    return [round.score, starsOf(round.state)];
  });
  assert.deepEqual(results, [
    [714, 2],
    [500, 1],
  ]);
});

test('a drag takes a block round a corner in one action, and one that comes back plays nothing', () => {
  const { point, played } = handsOn(OPENING);
  const drag = (...cells: number[]) => {
    const points = cells.map((cell) => centreOf(GRID, cell));
    points.forEach(({ x, y }, index) => point(index ? 'move' : 'down', x, y));
    point('up', points.at(-1)!.x, points.at(-1)!.y);
  };
  drag(13, 17, 13);
  drag(1, 17);
  drag(13, 17, 18);
  assert.deepEqual(played(), [[13, 18]]);
});

test('a block goes to the free cell that is chosen after it, and a key pushes the one at the cursor', () => {
  const { play, press, played } = handsOn(OPENING);
  for (const cell of [1, 17, 16, 18]) grid.select!(cell, play);
  play.ui.cursor = 12;
  for (const command of ['push.left', 'push.down']) press(command);
  assert.deepEqual(
    [played(), play.ui.cursor],
    [
      [
        [16, 18],
        [8, 12],
      ],
      16,
    ],
  );
});

test('blocks never overlap or leave the board, and every round replays', () =>
  checkRandomPlay(blocks, {
    runs: 4,
    chooseAction(state, random) {
      const block = pick(random, state.blocks);
      return ['slide', block.at, pick(random, reachOf(block, coveredBy(state.blocks)))] as const;
    },
    invariant(state) {
      const cells = state.blocks.flatMap(cellsOf);
      assert.equal(new Set(cells.filter((cell) => cell < 20)).size, cells.length);
    },
  }));
