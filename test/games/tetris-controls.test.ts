import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { followPointer } from '../../src/games/tetris/controls-gestures.js';
import { controls, type TetrisPlay } from '../../src/games/tetris/controls.js';
import tetris from '../../src/games/tetris/engine.js';
import type { Pointer } from '../../src/runtime/controls.js';

function player(context: TestContext) {
  const round = createRound(tetris, { seed: 'test' });
  const { state } = round;
  let held: string[] = [];
  let now = 0;
  let finger = { x: 0, y: 0 };
  context.mock.method(performance, 'now', () => now);
  Object.assign(state.piece, { kind: 'T', y: 18 });
  const play: TetrisPlay = {
    state,
    ui: { cursor: -1, hover: -1, hint: null, byKeys: false },
    size: { width: 392, height: 502 },
    act: (action) => round.act(action),
    held: (...commands) => held.flatMap((name) => commands.filter((command) => command === name)).at(-1),
    restart() {},
    setting: () => 0,
  };
  const touch = (phase: Pointer['phase'], dx = 0, dy = 0) => {
    finger = { x: finger.x + dx, y: finger.y + dy };
    followPointer({ phase, id: 1, ...finger, dx, dy, pressed: true, touch: true, locked: false }, play);
  };
  return {
    round,
    state,
    play,
    touch,
    press(command: string) {
      held.push(command);
      controls.press!(command, play);
    },
    release(command: string) {
      held = held.filter((name) => name !== command);
      controls.release!(command, play);
    },
    land(x = 200, y = 200) {
      finger = { x, y };
      touch('down');
    },
    slide(across: number, down: number, ms: number) {
      for (let step = 0; step < 10; step++) {
        now += ms / 10;
        touch('move', across / 10, down / 10);
      }
    },
  };
}

test('of two opposite keys the later wins, and the earlier resumes when it is let go', (context) => {
  const { round, state, press, release } = player(context);
  press('left');
  press('right');
  round.step(10);
  assert.equal(state.piece.x, 5);
  release('right');
  round.step(12);
  assert.equal(state.piece.x, 3);
  release('left');
  round.step(20);
  assert.equal(state.piece.x, 3);
});

test('a tap rotates, and a tap on the hold box holds', (context) => {
  const { state, land, touch } = player(context);
  land();
  touch('up', 3, 2);
  assert.equal(state.piece.turn, 1);
  land(30, 50);
  touch('up');
  assert.equal(state.held, 'T');
});

test('the piece follows a slow drag cell for cell, without turning or locking', (context) => {
  const { state, land, slide, touch } = player(context);
  land();
  slide(-72, 5, 200);
  slide(0, 100, 700);
  touch('up');
  assert.deepEqual([state.piece.x, state.piece.y, state.piece.turn, state.spawned], [1, 14, 0, 1]);
});

test('a crooked flick down drops the piece in its own column, and a flick up holds', (context) => {
  const { state, land, slide, touch } = player(context);
  land();
  slide(45, 120, 90);
  touch('up');
  assert.deepEqual(state.stack, ['...TTT....', '....T.....']);
  land();
  slide(0, -90, 90);
  touch('up');
  assert.ok(state.held);
});

test('a finger left down when the piece locks does not throw the next one', (context) => {
  const { round, state, land, slide, touch } = player(context);
  land();
  round.act(['drop']);
  slide(0, 120, 90);
  touch('up');
  assert.equal(state.spawned, 2);
});
