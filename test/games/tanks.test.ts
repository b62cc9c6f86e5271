import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { range } from '../../src/games/shared/numbers.js';
import { enemyAt } from '../../src/games/tanks/enemies.js';
import tanks, {
  BRICK,
  COLUMNS,
  CRACKED,
  KINDS,
  OPEN,
  ROWS,
  STEEL,
  TANK_SIZE,
  WATER,
  WAVES,
  type Enemy,
  type Kind,
  type Power,
  type TanksState,
} from '../../src/games/tanks/engine.js';
import { buildMap, centreOf, costsTo, groundAt } from '../../src/games/tanks/field.js';
import { isWithin, newTank } from '../../src/games/tanks/state.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';
import { playTanks } from './tanks-bot.js';

const FOREVER = 1e9;
const GROUNDS: Record<string, number> = { '#': BRICK, S: STEEL, '~': WATER };
const ENEMIES: Record<string, Kind> = { s: 'scout', g: 'gunner', h: 'heavy' };

/** Draws the top left of the field; the rest is steel. `P` is the player, and `s`, `g` and `h` are enemies. */
function field(...rows: string[]) {
  const round = createRound(tanks, { seed: 'test' });
  const { state } = round;
  const marks = range(COLUMNS * ROWS).map(
    (cell) => rows[Math.floor(cell / COLUMNS)]?.[cell % COLUMNS] ?? 'S',
  );
  const player = newTank(centreOf(marks.indexOf('P')), 'right', 0);
  state.terrain = marks.map((mark) => GROUNDS[mark] ?? OPEN);
  state.player = player;
  state.enemies = marks.flatMap((mark, cell) =>
    ENEMIES[mark] ? [enemyAt(cell, ENEMIES[mark], KINDS[ENEMIES[mark]])] : [],
  );
  state.timers.spawn = FOREVER;
  return { round, state, player, effects: recordEffects(round) };
}

function assertTanksAreFree({ player, enemies, terrain }: TanksState): void {
  const all = player ? [player, ...enemies] : enemies;
  const half = TANK_SIZE / 2 - 1;
  assert.ok(enemies.length <= 3);
  for (const tank of all) {
    assert.ok(!all.some((other) => other !== tank && isWithin(other, tank, TANK_SIZE)), 'two tanks overlap');
    for (const x of [-half, half])
      for (const y of [-half, half]) assert.equal(groundAt(terrain, tank.x + x, tank.y + y), OPEN);
  }
}

test('each of three waves has five tanks and its own 15 by 13 map, in which all ground can be reached', () => {
  assert.deepEqual(
    WAVES.map((wave) => wave.length),
    [5, 5, 5],
  );
  const maps = [1, 2, 3].map(buildMap);
  assert.equal(new Set(maps.map(String)).size, 3);
  for (const map of maps) {
    assert.equal(map.length, 15 * 13);
    assert.ok(map.includes(BRICK) && map.includes(STEEL));
    assert.ok([...map.slice(0, COLUMNS), ...map.slice(-COLUMNS)].every((ground) => ground === OPEN));
    assert.ok(costsTo(map, 0).every((cost, cell) => cost < Infinity || map[cell] > BRICK));
  }
});

test('a wall stops the player on the grid, where the hull can still turn', () => {
  const { round, player } = field('P.S');
  round.act(['drive', 'right']);
  round.step(60);
  round.act(['drive', 'down']);
  round.step(10);
  assert.deepEqual([player.x, player.y, player.heading], [48, 16, 'down']);
});

test('a turn near a lane one cell wide slips into it from either side', () => {
  for (const x of [24, 33, 45, 48, 60, 72]) {
    const { round, player } = field('P..', 'S.S', 'S.S');
    player.x = x;
    round.act(['drive', 'down']);
    round.step(60);
    assert.deepEqual([player.x, player.y], [48, 80], `from ${x}`);
  }
});

test('brick falls to two shots, steel to none, and water stops tanks but not shells', () => {
  const { round, state, player } = field('P~#S');
  round.act(['drive', 'right']);
  round.act(['trigger', 1]);
  round.step(20);
  assert.equal(state.terrain[2], CRACKED);
  round.step(200);
  assert.deepEqual([player.x, ...state.terrain.slice(1, 4)], [16, WATER, OPEN, STEEL]);
});

test('a tap shorter than a tick fires once, and tapping is no faster than holding', () => {
  const { round, state } = field('P.....');
  for (const held of [1, 0, 1, 0]) round.act(['trigger', held]);
  assert.equal(state.shells.length, 1);
});

test('the three kinds take one, two and four hits, and each kill scores 100', () => {
  const hits = [...'sgh'].map((mark) => {
    const { round, state, effects } = field(`P..${mark}`);
    state.timers.freeze = FOREVER;
    round.act(['trigger', 1]);
    round.step(200);
    assert.equal(state.score, 100);
    return effects.filter(({ type }) => type === 'dent' || type === 'kill').length;
  });
  assert.deepEqual(hits, [1, 2, 4]);
});

test('the lighter the tank, the faster it drives', () => {
  const [scout, gunner, heavy] = [...'sgh'].map((mark) => {
    const { round, state } = field(`${mark}.............P`);
    round.step(40);
    return state.enemies[0].x;
  });
  assert.ok(scout > gunner && gunner > heavy && heavy > 16);
});

test('an enemy finds its way round steel, even when that first leads away from the player', () => {
  const { round, state } = field('.....', '.SSS.', '..hS.', 'SSSS.', 'P....');
  round.step(900);
  assert.ok(state.lives < 3);
});

test('an enemy shoots through brick when that is the shorter way, and otherwise drives round', () => {
  const long = field('h#P', '.S.', '.S.', '...');
  long.round.step(300);
  assert.equal(long.state.terrain[1], OPEN);
  const short = field('h###P', '.....');
  short.round.step(300);
  assert.deepEqual(short.state.terrain.slice(1, 4), [BRICK, BRICK, BRICK]);
  for (const { effects } of [long, short]) assert.ok(effects.some(({ type }) => type === 'death'));
});

test('an enemy fires only with a clear line, and takes aim first', () => {
  const hidden = field('g.S.P');
  hidden.round.step(300);
  assert.deepEqual(hidden.effects, []);
  const seen = field('g.......P');
  seen.round.step(20);
  assert.equal(seen.state.shells.length, 0);
  seen.round.step(3);
  assert.equal(seen.state.shells.length, 1);
});

test('shells that meet destroy each other', () => {
  const { round, state } = field('P.......');
  state.shells.push({ x: 200, y: 16, heading: 'left', speed: 6, hostile: true });
  round.act(['trigger', 1]);
  round.act(['trigger', 0]);
  round.step(16);
  assert.deepEqual([state.shells, state.lives], [[], 3]);
});

test('a hit costs a life unless the tank has just arrived, and the third ends the round', () => {
  const round = createRound(tanks, { seed: 1 });
  const { state } = round;
  state.timers.freeze = FOREVER;
  const shoot = () => {
    state.shells.push({ x: state.player!.x, y: state.player!.y, heading: 'down', speed: 1, hostile: true });
    round.step();
    return state.lives;
  };
  for (const lives of [3, 2, 1]) {
    assert.equal(shoot(), lives);
    round.step(150);
    assert.equal(shoot(), lives - 1);
    round.step(70);
  }
  assert.equal(state.outcome, 'lost');
});

test('nobody arrives on top of another tank', () => {
  const round = createRound(tanks, { seed: 1 });
  const { state } = round;
  const start = (ROWS - 1) * COLUMNS + 7;
  Object.assign(state, {
    player: null,
    enemies: [-1, 0, 1].map((offset) => enemyAt(start + offset, 'heavy', KINDS.heavy)),
  });
  Object.assign(state.timers, { respawn: 1, freeze: FOREVER });
  round.step();
  assert.ok(state.player);
  assertTanksAreFree(state);

  Object.assign(state, {
    player: newTank(centreOf(7), 'up', 0),
    enemies: [enemyAt(0, 'heavy', KINDS.heavy), enemyAt(14, 'heavy', KINDS.heavy)],
  });
  round.step(400);
  assert.equal(state.enemies.length, 2);
});

test('crates give a shield, rapid fire, a freeze or a life, and vanish if left', () => {
  const taking = (power: Power) => {
    const made = field('P..S', 'SSSS', 'g...');
    made.state.crates.push({ x: 16, y: 16, power, ticks: 10 }, { x: 80, y: 16, power, ticks: 10 });
    made.round.act(['trigger', 1]);
    made.round.step(240);
    assert.deepEqual(made.state.crates, []);
    return { ...made, shots: made.effects.filter(({ type }) => type === 'fire').length };
  };
  assert.equal(taking('life').state.lives, 4);
  assert.ok(taking('shield').player.shield > 0);
  assert.ok(taking('rapid').shots > 1.8 * taking('life').shots);
  assert.ok(taking('freeze').state.enemies[0].x <= 16 + KINDS.gunner.speed);
});

test('random play never puts a tank in a wall or on another, and replays exactly', () =>
  checkRandomPlay(tanks, { invariant: assertTanksAreFree, moves: 400 }));

test('a bot clears the three waves on at least 27 of 30 seeds, and no enemy ever sticks', () => {
  const outcomes = range(30).map((seed) => {
    const round = createRound(tanks, { seed });
    const { state } = round;
    const effects = recordEffects(round);
    const lastActive = new Map<Enemy, number>();
    while (!round.outcome && round.ticks < 30_000) {
      playTanks(round);
      round.step();
      assertTanksAreFree(state);
      for (const enemy of state.enemies) {
        const isActive = enemy.x !== enemy.fromX || enemy.y !== enemy.fromY || enemy.reload || enemy.shield;
        if (isActive || state.timers.freeze) lastActive.set(enemy, round.ticks);
        assert.ok(
          round.ticks - lastActive.get(enemy)! < 300,
          `an enemy stood idle for five seconds on seed ${seed}`,
        );
      }
    }
    if (round.outcome === 'won') {
      assert.deepEqual([state.wave, state.score], [3, 1500]);
      assert.equal(effects.filter(({ type }) => type === 'wave').length, 2);
    }
    return round.outcome;
  });
  assert.ok(!outcomes.includes(null));
  assert.ok(outcomes.filter((outcome) => outcome === 'won').length >= 27, `${outcomes}`);
});
