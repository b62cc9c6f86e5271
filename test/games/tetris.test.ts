import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, verifyReplay } from '../../src/core/index.js';
import tetris, { blocksOf, levelOf, PREVIEWS, type Piece } from '../../src/games/tetris/engine.js';
import { bottomOf, fits, isFull, kicksOf, KINDS } from '../../src/games/tetris/pieces.js';
import { range } from '../../src/games/shared/numbers.js';
import { checkRandomPlay, verdictOn } from '../support/engines.js';
import { placePiece } from './tetris-bot.js';

/** `arrange` draws the stack, top row first, and puts the falling piece somewhere. */
function setUp(picture = '', piece: Partial<Piece> = {}, difficulty = 'normal') {
  const round = createRound(tetris, { seed: 'test', difficulty });
  const { state } = round;
  const arrange = (rows: string, place: Partial<Piece>) => {
    state.stack = rows.split(/\s+/).filter(Boolean).reverse();
    Object.assign(state.piece, { kind: 'T', x: 4, y: 18, turn: 0 }, place);
    state.piece.lowestRow = bottomOf(state.piece);
  };
  const drop = () => {
    const before = state.score;
    round.act(['drop']);
    return state.score - before;
  };
  arrange(picture, piece);
  return { round, state, arrange, drop };
}

const UPRIGHT_I = { kind: 'I', x: 9, y: 2, turn: 1 } as const;
const shaft = (lines: number) => `${'JJJJJJJJ.. '.repeat(5 - lines)}${'JJJJJJJJJ. '.repeat(lines)}`;
const SPIN_SLOT = `
  JJJJ......
  JJJ...JJJJ
  JJJJ.JJJJJ`;

test('every seven pieces are one of each kind, and five are always on show', () => {
  const round = createRound(tetris, { seed: 'bags' });
  const kinds = range(70).map(() => {
    const { piece, queue } = round.state;
    const [next] = queue;
    assert.ok(queue.length >= PREVIEWS);
    round.state.stack = [];
    round.act(['drop']);
    assert.equal(round.state.piece.kind, next);
    return piece.kind;
  });
  for (const bag of range(10)) assert.deepEqual(kinds.slice(bag * 7, bag * 7 + 7).sort(), [...KINDS].sort());
});

test('kicks are those of the Super Rotation System, and the reverse turn tries their opposites', () => {
  const clockwise = {
    T: ['-1,0 -1,1 0,-2 -1,-2', '1,0 1,-1 0,2 1,2', '1,0 1,1 0,-2 1,-2', '-1,0 -1,-1 0,2 -1,2'],
    I: ['-2,0 1,0 -2,-1 1,2', '-1,0 2,0 -1,2 2,-1', '2,0 -1,0 2,1 -1,-2', '1,0 -2,0 1,-2 -2,1'],
  };
  for (const kind of ['I', 'T', 'S', 'Z', 'J', 'L'] as const) {
    const kicks = (turn: number, way: number) => {
      const [plain, ...others] = kicksOf({ kind, x: 4, y: 9, turn }, way);
      return others.map(({ x, y }) => [(x - plain.x) * way, (y - plain.y) * way]).join(' ');
    };
    clockwise[kind === 'I' ? 'I' : 'T'].forEach((expected, turn) => {
      assert.equal(kicks(turn, 1), expected);
      assert.equal(kicks((turn + 1) % 4, -1), expected);
    });
  }
});

test('an O turns on the spot, and an I within its four-cell box', () => {
  const cellsAfterTurn = (kind: Piece['kind']) => {
    const { round, state } = setUp('', { kind, y: 9 });
    round.act(['rotate', 'right']);
    return blocksOf(state.piece).sort().join(' ');
  };
  assert.equal(cellsAfterTurn('O'), '4,10 4,9 5,10 5,9');
  assert.equal(cellsAfterTurn('I'), '5,10 5,7 5,8 5,9');
});

test('a turn with no room for any kick is refused', () => {
  assert.equal(setUp('JJJJJJJJJ. '.repeat(8), UPRIGHT_I).round.act(['rotate', 'left']), false);
});

test('a row takes 800 ms on level 1, 80 less each level, and never under 120', () => {
  for (const [lines, ms] of [
    [0, 800],
    [10, 720],
    [85, 160],
    [90, 120],
    [300, 120],
  ]) {
    const { round, state } = setUp();
    state.lines = lines;
    round.step((ms * 10 * 60) / 1000 - 1);
    assert.equal(state.piece.y, 9);
    round.step();
    assert.equal(state.piece.y, 8);
  }
});

test('each difficulty falls faster than the one before', () => {
  const fallen = tetris.difficulties.map((difficulty) => {
    const { round, state } = setUp('', {}, difficulty);
    round.step(200);
    return 18 - state.piece.y;
  });
  assert.deepEqual(fallen, [3, 4, 11]);
});

test('a soft drop scores 1 a cell and a hard drop 2', () => {
  const { round, state, drop } = setUp();
  round.act(['softDrop', 'on']);
  round.step(12);
  assert.deepEqual([state.piece.y, state.score], [10, 8]);
  assert.equal(drop(), 20);
});

test('a held direction repeats after ten ticks, then every second tick', () => {
  const { round, state } = setUp();
  round.act(['repeat', 'right']);
  const columns = range(18).map(() => (round.step(), state.piece.x));
  assert.equal(columns.join(''), '444444444556677888');
});

test('a piece rests for half a second before it locks', () => {
  const { round, state } = setUp('', { y: 0 });
  round.step(29);
  assert.deepEqual(state.stack, []);
  round.step();
  assert.deepEqual(state.stack, ['...TTT....', '....T.....']);
});

test('moving restarts the lock delay fifteen times and no more', () => {
  const { round, state } = setUp('', { y: 0 });
  while (!state.stack.length) {
    round.step();
    if (round.ticks % 20 === 0) round.act(['move', round.ticks % 40 ? 'left' : 'right']);
  }
  assert.equal(round.ticks, 15 * 20 + 30);
});

test('turning for ever does not keep any piece from locking', () => {
  for (const kind of KINDS) {
    for (const every of [1, 2, 7, 29]) {
      const { round, state } = setUp('', { kind, y: 0 });
      while (!state.stack.length && round.ticks < 3000) {
        round.step(every);
        round.act(['rotate', 'right']);
      }
      assert.ok(state.stack.length, `${kind} turned every ${every} ticks`);
    }
  }
});

test('hold swaps once for each piece, and the piece comes back unturned', () => {
  const { round, state } = setUp('', { turn: 1 });
  const [next] = state.queue;
  round.act(['hold']);
  assert.deepEqual([state.held, state.piece.kind], ['T', next]);
  assert.equal(round.act(['hold']), false);
  round.act(['drop']);
  round.act(['hold']);
  assert.deepEqual([state.piece.kind, state.piece.turn], ['T', 0]);
});

test('lines score 100, 300, 500 and 800 times the level, which rises every ten', () => {
  [100, 300, 500, 800].forEach((points, index) => {
    const { state, drop } = setUp(shaft(index + 1), UPRIGHT_I);
    state.lines = 29;
    assert.equal(drop(), 3 * points);
    assert.equal(state.stack.length, 4 - index);
    assert.equal(levelOf(state), 4);
  });
});

test('a T-spin double scores 1200, but only when the last movement was the turn', () => {
  const spun = setUp(SPIN_SLOT, { y: 1, turn: 1 });
  spun.round.act(['rotate', 'right']);
  assert.equal(spun.drop(), 1200);
  const fallen = setUp(SPIN_SLOT, { y: 6 });
  fallen.round.act(['rotate', 'right']);
  assert.equal(fallen.drop(), 5 * 2 + 100);
});

test('a T kicked against the wall with an open corner at its point is a mini', () => {
  const { round, drop } = setUp('.JJJJJJJJJ', { x: 1, y: 1 });
  round.act(['rotate', 'right']);
  assert.equal(drop(), 200);
});

test('the last kick makes a T-spin triple', () => {
  const slot = `
    JJ........
    J.........
    J.JJJJJJJJ
    J..JJJJJJJ
    J.JJJJJJJJ`;
  const { round, drop } = setUp(slot, { x: 2, y: 3 });
  round.act(['rotate', 'right']);
  assert.equal(drop(), 1600);
});

test('a combo grows until a piece clears nothing, and back-to-back lasts until a plain clear', () => {
  const { arrange, drop } = setUp();
  const points = [4, 4, 0, 4, 1, 4].map((lines) => (arrange(shaft(lines), UPRIGHT_I), drop()));
  assert.deepEqual(points, [800, 1200 + 50, 0, 1200, 2 * (100 + 50), 2 * (800 + 100)]);
});

test('emptying the well earns a bonus', () => {
  assert.equal(setUp('JJJJJJJJJ. '.repeat(4), UPRIGHT_I).drop(), 800 + 2000);
});

test('the round ends when a piece locks above the well or the next has no room', () => {
  const above = setUp('JJJ....... '.repeat(20), { x: 1, y: 20 });
  const blocked = setUp('....J..... '.repeat(19), { y: 19 });
  for (const { drop, state } of [above, blocked]) {
    drop();
    assert.equal(state.outcome, 'lost');
  }
});

test('a careful player clears a hundred lines, and the replay verifies', async () => {
  const round = createRound(tetris, { seed: 'careful' });
  while (!round.outcome && round.state.lines < 100) placePiece(round);
  assert.equal(round.outcome, null);
  assert.deepEqual(await verifyReplay(tetris, round.replay()), verdictOn(round));
});

test('random play never overlaps a block or leaves a full row, and replays to the same state', () =>
  checkRandomPlay(tetris, {
    invariant({ stack, piece, outcome }) {
      assert.ok(outcome || fits(stack, piece));
      assert.ok(stack.every((row) => row.length === 10 && !isFull(row)));
      assert.equal(stack.join('').replaceAll('.', '').length % 2, 0);
    },
  }));
