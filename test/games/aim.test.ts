import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { controls, createUi } from '../../src/games/aim/controls.js';
import aim, {
  accuracy,
  crosshair,
  MAX_PITCH,
  MAX_YAW,
  MIN_PITCH,
  project,
  WALLS,
  type AimAction,
  type AimState,
} from '../../src/games/aim/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import type { Pointer } from '../../src/runtime/controls.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';
import { playAim } from './aim-bot.js';

/** The target hangs still, straight ahead. */
function stillTarget() {
  const round = createRound(aim, { seed: 'test' });
  Object.assign(round.state, { pace: 0, target: { x: 0, y: 2, z: 18 }, look: { yaw: 0, pitch: 0 } });
  return { round, state: round.state };
}

function withControls(sensitivity = 1, heldCommand?: string) {
  const { round, state } = stillTarget();
  const play = {
    state,
    ui: { cursor: -1, hover: -1, byKeys: false, hint: null, ...createUi() },
    size: { width: 540, height: 390 },
    act: (action: AimAction) => round.act(action),
    held: <C extends string>(...commands: C[]) => commands.find((command) => command === heldCommand),
    restart: () => assert.fail('nothing restarts the round'),
    setting: () => sensitivity,
  };
  const point = (phase: Pointer['phase'], more: Partial<Pointer> = {}) =>
    controls.pointer!(
      { phase, id: 1, x: 0, y: 0, dx: 0, dy: 0, pressed: true, touch: false, locked: false, ...more },
      play,
    );
  const tick = () => (controls.beforeTick!(play), round.step());
  return { round, state, play, point, tick };
}

function assertInBounds({ target, look, hits, shots, score, lockedTicks }: AimState): void {
  for (const axis of ['x', 'y', 'z'] as const)
    assert.ok(target[axis] >= WALLS[axis][0] && target[axis] <= WALLS[axis][1]);
  for (const { yaw, pitch } of [look, project(target)])
    assert.ok(Math.abs(yaw) <= MAX_YAW && pitch >= MIN_PITCH && pitch <= MAX_PITCH);
  assert.ok(hits <= shots);
  assert.equal(score, 20 * hits + Math.floor(lockedTicks / 6));
}

test('a round lasts 30 seconds', () => {
  const round = createRound(aim);
  round.step(5000);
  assert.deepEqual([round.ticks, round.outcome], [1800, 'finished']);
});

test('the crosshair scores ten a second on the target and nothing off it', () => {
  const { round } = stillTarget();
  round.step(120);
  assert.equal(round.score, 20);
  round.act(['turn', 51, 0]);
  round.step(120);
  assert.equal(round.score, 20);
});

test('a hit scores 20, a miss nothing, and both count towards accuracy', () => {
  const { round, state } = stillTarget();
  const effects = recordEffects(round);
  assert.equal(accuracy(state), 0);
  round.act(['fire']);
  assert.equal(round.act(['fire']), false, 'the rifle is still cycling');
  round.act(['turn', 300, 0]);
  round.step(10);
  round.act(['fire']);
  assert.deepEqual(
    [round.score, accuracy(state), ...effects.map(({ type }) => type)],
    [20, 50, 'hit', 'miss'],
  );
});

test('a shot kicks the view up and to one side, and it settles back', () => {
  const { round, state } = stillTarget();
  const sides = range(10).map(() => {
    round.act(['fire']);
    const { yaw, pitch } = crosshair(state);
    assert.ok(pitch > 50);
    round.step(60);
    assert.ok(Math.hypot(crosshair(state).yaw, crosshair(state).pitch) < 0.2);
    return Math.sign(yaw);
  });
  assert.ok(sides.includes(1) && sides.includes(-1));
});

test('the target shrinks with distance, and its bearing is within two thousandths of a radian', () => {
  assert.equal(project({ x: 0, y: 2, z: 12 }).scale, 2 * project({ x: 0, y: 2, z: 24 }).scale);
  for (let x = -9; x <= 9; x++)
    assert.ok(Math.abs(project({ x, y: 2, z: 13 }).yaw - 1000 * Math.atan2(x, 13)) < 2);
});

test('the target drifts to and fro on all three axes, and bounces off a wall', () => {
  const round = createRound(aim, { seed: 1 });
  const { state } = round;
  const velocities = range(25).map(() => (round.step(60), { ...state.velocity }));
  for (const axis of ['x', 'y', 'z'] as const)
    assert.ok(
      velocities.some((velocity) => velocity[axis] > 0) && velocities.some((velocity) => velocity[axis] < 0),
    );
  state.target.x = WALLS.x[1];
  state.velocity.x = state.course.x = 0.05;
  state.courseTicks = 50;
  round.step(10);
  assert.ok(state.target.x < WALLS.x[1] - 0.4);
});

test('locked mouse movement becomes one turn a tick, scaled by the sensitivity', () => {
  const { round, point, tick } = withControls(2);
  range(10).forEach(() => point('move', { dx: 2, dy: 1, locked: true, pressed: false }));
  tick();
  tick();
  assert.deepEqual(round.log, [[0, 'turn', 52, -26]]);
});

test('movement too slow for one tick still adds up', () => {
  const { state, point, tick } = withControls(0.2);
  range(100).forEach(() => (point('move', { dx: 1, locked: true }), tick()));
  assert.equal(state.look.yaw, 26);
});

test('without the lock a drag turns without firing, hovering does nothing, and a tap fires', () => {
  const { state, point, tick } = withControls();
  point('move', { dx: 30, pressed: false });
  point('down');
  point('move', { dx: 10 });
  point('up');
  tick();
  assert.deepEqual([state.look.yaw, state.shots], [20, 0]);
  point('down');
  point('up');
  tick();
  assert.equal(state.shots, 1);
});

test('the click that asks for the lock is no shot, but a finger’s first tap is', () => {
  const shots = [false, true].map((touch) => {
    const { state, point, tick } = withControls();
    point('down', { touch });
    point('up', { touch });
    tick();
    return state.shots;
  });
  assert.deepEqual(shots, [0, 1]);
});

test('keys turn the view, and a stick that also presses them is counted once', () => {
  const keys = withControls(1, 'right');
  keys.tick();
  assert.ok(keys.state.look.yaw > 0);
  const stick = withControls(1, 'right');
  controls.stick!(1, 0, 10, stick.play);
  stick.tick();
  assert.equal(stick.state.look.yaw, 9);
});

test('random play keeps the target within reach and replays exactly', () =>
  checkRandomPlay(aim, { invariant: assertInBounds }));

test('a bot that turns no faster than the keys passes 2,500 points on each of 30 seeds', () => {
  for (const seed of range(30)) {
    const round = createRound(aim, { seed });
    while (!round.outcome) {
      playAim(round);
      round.step();
    }
    assertInBounds(round.state);
    assert.ok(round.score > 2500, `${round.score} on seed ${seed}`);
  }
});
