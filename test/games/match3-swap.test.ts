import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, pick } from '../../src/core/index.js';
import { GRID } from '../../src/games/match3/modes/swap/art.js';
import {
  CELLS,
  holdsGem,
  KEY,
  PRISM,
  runsOf,
  swapsOf,
  type Gem,
} from '../../src/games/match3/modes/swap/board.js';
import { controls, grid } from '../../src/games/match3/modes/swap/controls.js';
import engine from '../../src/games/match3/modes/swap/engine.js';
import { bestSwap } from '../../src/games/match3/modes/swap/hint.js';
import { LEVELS } from '../../src/games/match3/modes/swap/levels.js';
import { range } from '../../src/games/shared/numbers.js';
import { centreOf } from '../../src/runtime/grid-shape.js';
import { holdControls } from '../support/controls.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';

const PIECES: Record<string, Gem> = {
  o: { kind: 1 },
  '-': { kind: 1, power: 'row' },
  '|': { kind: 1, power: 'column' },
  b: { kind: 1, power: 'bomb' },
  p: { kind: PRISM },
  k: { kind: KEY },
};

/** Draws rows from `top` down, over other kinds of gem among which there is no swap. `r` is a rock. */
function roundWith(picture: string, top = 0) {
  const round = createRound(engine, { seed: 'test' });
  const { board } = round.state;
  const rows = picture.split(' ');
  board.goals = { 'gem.1': 99, ice: 9, rock: 9, key: 9 };
  for (const cell of CELLS) {
    const letter = rows[(cell >> 3) - top]?.[cell % 8];
    if (letter === 'r') board.ground[cell] = 'rock';
    board.gems[cell] =
      letter === 'r' ? null : (PIECES[letter] ?? { kind: 2 + (((cell % 8) + 2 * (cell >> 3)) % 5) });
  }
  return round;
}

function stepsOf(round: ReturnType<typeof roundWith>, from: number, to: number) {
  const effects = recordEffects(round);
  assert.ok(round.act(['swap', from, to]), 'the swap was refused');
  return effects[0].steps;
}

test('a swap must be of neighbours and make a line, and a refused one costs no move', () => {
  const round = roundWith('oo.o..oo o');
  for (const [from, to] of [
    [3, 4],
    [8, 2],
    [7, 8],
    [2, 2],
  ])
    assert.equal(round.act(['swap', from, to]), false);
  assert.equal(round.state.movesLeft, 18);
  const [{ cleared, points, after }] = stepsOf(round, 3, 2);
  assert.deepEqual([cleared, points, after.goals['gem.1'], round.state.movesLeft], [[0, 1, 2], 30, 96, 17]);
});

test('four leave an arrow, a corner a bomb and five a prism, where the swap was', () => {
  for (const [picture, from, to, piece] of [
    ['oo.o ..o', 10, 2, '-'],
    ['o o .o o', 17, 16, '|'],
    ['oo.o ..o ..o', 3, 2, 'b'],
    ['oo.oo ..o', 10, 2, 'p'],
  ] as const) {
    const [{ made, after }] = stepsOf(roundWith(picture), from, to);
    assert.deepEqual(
      [made, after.gems.filter((gem) => gem!.power || gem!.kind === PRISM)],
      [[to], [PIECES[piece]]],
    );
  }
});

test('special gems clear what they promise, alone, in a chain and in pairs', () => {
  for (const [picture, count] of [
    ['.-o.o', 8],
    ['.|o.o', 10],
    ['.bo.o', 12],
    ['.-o.o..|', 15],
    ['...-|', 15],
    ['...-b', 39],
    ['...bb', 39],
    ['o..po', 3],
    ['...pp', 64],
  ] as const)
    assert.equal(stepsOf(roundWith(picture, 3), 28, 27)[0].cleared.length, count, picture);
  assert.equal(stepsOf(roundWith('o..pb..o', 3), 28, 27)[0].blasts.length, 4);
});

test('a line breaks a layer of the ice under it and the rocks beside it, and a key leaves at the bottom', () => {
  const round = roundWith('kr..r oo.o', 6);
  round.state.board.ground.splice(56, 2, 'ice', 'thickIce');
  const [{ after }, second] = stepsOf(round, 59, 58);
  assert.deepEqual(
    [49, 52, 56, 57].map((cell) => after.ground[cell]),
    ['plain', 'rock', 'plain', 'ice'],
  );
  assert.deepEqual(after.goals, { 'gem.1': 96, ice: 7, rock: 8, key: 9 });
  assert.deepEqual([second.after.goals.key, second.points], [8, 20 * second.cleared.length]);
});

test('meeting the goals with the last move goes on to the next level, and missing them ends the round', () => {
  const results = [3, 99].map((needed) => {
    const round = roundWith('oo.o');
    round.state.board.goals = { 'gem.1': needed };
    round.state.movesLeft = 1;
    round.act(['swap', 3, 2]);
    return [round.outcome, round.state.level, round.state.stars];
  });
  assert.deepEqual(results, [
    [null, 2, { 1: 1 }],
    ['lost', 1, {}],
  ]);
});

test('a board that is left without a swap gets new gems, at no cost', () => {
  const shuffled = range(30).filter((seed) => {
    const round = roundWith('oo.o');
    round.state.random = createRound(engine, { seed }).state.random;
    const effects = recordEffects(round);
    round.act(['swap', 3, 2]);
    assert.deepEqual([swapsOf(round.state.board).length > 0, round.state.movesLeft], [true, 17]);
    return effects[0].type === 'shuffle';
  });
  assert.ok(shuffled.length > 0, 'no board was dead');
});

test('a swipe, two taps and a key each swap, and a tap further off only chooses anew', () => {
  const hands = () => {
    const round = roundWith('oo.o');
    return { round, ...holdControls(round, controls, { chosen: -1, grabbed: -1 }) };
  };
  const [swiping, tapping, typing] = [hands(), hands(), hands()];
  swiping.point('down', centreOf(GRID, 3).x, centreOf(GRID, 3).y);
  for (const direction of ['up', 'right', 'left'] as const) controls.swipe!(direction, swiping.play);
  for (const cell of [20, 3, 2]) grid.select!(cell, tapping.play);
  typing.play.ui.cursor = 3;
  typing.press('push.left');
  for (const { round } of [swiping, tapping, typing]) assert.deepEqual(round.log, [[0, 'swap', 3, 2]]);
});

test('following the hints finishes every level, and less often in each third of the run', (context) => {
  const wins = LEVELS.map(
    (_, index) =>
      range(8).filter((seed) => {
        const round = createRound(engine, { seed, level: index + 1 });
        while (!round.outcome && !round.state.stars[index + 1])
          assert.ok(round.act(['swap', ...bestSwap(round.state.board)]), 'a hint was refused');
        return round.state.stars[index + 1];
      }).length / 8,
  );
  const [early, middle, late] = [wins.slice(0, 7), wins.slice(7, 14), wins.slice(14)].map(
    (part) => part.reduce((sum, share) => sum + share) / part.length,
  );
  context.diagnostic(`won ${early}, ${middle}, ${late}`);
  assert.ok(wins.every(Boolean), `${wins}`);
  assert.ok(early > 0.9 && early > middle && middle > late && late > 0.4, `${wins}`);
});

test('after any play the board is full, has no line and has a swap, and the round replays', async () => {
  for (const level of ['1', '13', '20']) {
    await checkRandomPlay(
      { ...engine, choices: { level: [level] } },
      {
        runs: 3,
        moves: 40,
        chooseAction: ({ board }, random) => ['swap', ...pick(random, swapsOf(board))] as const,
        invariant({ board, outcome }) {
          assert.deepEqual(board.gems.map(Boolean), board.ground.map(holdsGem));
          assert.deepEqual(runsOf(board), []);
          assert.ok(outcome || swapsOf(board).length, 'a dead board');
        },
      },
    );
  }
});
