import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { range } from '../../src/games/shared/numbers.js';
import { enemyAt } from '../../src/games/tanks/enemies.js';
import { BRICK, cellAt, centreOf, COLUMNS, costsTo, OPEN, ROWS } from '../../src/games/tanks/field.js';
import { campaign, survival } from '../../src/games/tanks/modes/war/engine.js';
import { BASE, buildField, MAP_COUNT } from '../../src/games/tanks/modes/war/maps.js';
import type { Upgrade } from '../../src/games/tanks/modes/war/state.js';
import { drawOffers, fit, TOP_RANKS } from '../../src/games/tanks/modes/war/upgrades.js';
import { campaignWave, KINDS, survivalKinds, survivalWave } from '../../src/games/tanks/modes/war/waves.js';
import { newTank, type Shell } from '../../src/games/tanks/state.js';
import { seedRandom } from '../../src/core/random.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';
import { assertGetsHarder, unfinishedLevels } from './play-levels.js';
import { playWar, slowWarBot } from './tanks-bot.js';

const FOREVER = 1e9;

/** No enemy is on the field or comes. */
function quiet(level = 1) {
  const round = createRound(campaign, { seed: 'test', level: `${level}` });
  const { state } = round;
  state.enemies = [];
  state.timers.spawn = FOREVER;
  state.player!.shield = 0;
  const shoot = ({ x, y }: Pick<Shell, 'x' | 'y'>, hostile: boolean) => {
    state.shells.push({ x, y, heading: 'down', speed: 1, hostile });
    round.step();
  };
  const beatWave = () => {
    state.reserve = [];
    state.enemies = [enemyAt(0, 'scout', KINDS.scout)];
    shoot(state.enemies[0], false);
  };
  return { round, state, shoot, beatWave };
}

test('there are 12 different maps, in which all ground can be reached and the player always has a place to start', () => {
  assert.equal(new Set(range(MAP_COUNT).map((map) => `${buildField(map, true)}`)).size, 12);
  for (const map of range(MAP_COUNT)) {
    const fronts = [campaignWave(map + 1).front, survivalWave(30, seedRandom('')).front];
    fronts.forEach(({ gates, starts, enemiesAtOnce }, mode) => {
      const terrain = buildField(map, !mode);
      const costs = costsTo(terrain, BASE);
      assert.ok(terrain.length === COLUMNS * ROWS && !terrain.includes(-1), `map ${map + 1}`);
      assert.deepEqual(
        range(terrain.length).filter((cell) => terrain[cell] === OPEN && costs[cell] === Infinity),
        [],
        `map ${map + 1}`,
      );
      assert.ok(
        [...gates, ...starts].every((cell) => terrain[cell] === OPEN),
        `map ${map + 1}`,
      );
      assert.ok(starts.length > 2 * enemiesAtOnce, `map ${map + 1}`);
    });
  }
});

test('left alone, a raider gets to the base on every map and destroys it, which loses the round', () => {
  for (const map of range(MAP_COUNT)) {
    const { round, state } = quiet(map + 1);
    state.player = null;
    state.enemies = [enemyAt(0, 'raider', KINDS.raider)];
    round.step(3600);
    assert.deepEqual([round.outcome, state.base, state.lives], ['lost', 0, 3], `map ${map + 1}`);
  }
});

test('the base takes three hits from enemies, and none from the player', () => {
  const { round, state, shoot } = quiet();
  const effects = recordEffects(round);
  const left = [false, true, true, true].map((hostile) => (shoot(centreOf(BASE), hostile), state.base));
  assert.deepEqual(
    [left, effects.map(({ type }) => type)],
    [
      [3, 2, 1, 0],
      ['spark', 'alarm', 'alarm', 'alarm'],
    ],
  );
});

test('a plate takes a hit in place of a life, and shields the tank for a moment', () => {
  const { round, state, shoot } = quiet(3);
  const place = { ...state.player! };
  const after = [0, 0, 80].map((wait) => (round.step(wait), shoot(place, true), [state.plates, state.lives]));
  assert.deepEqual(after, [
    [0, 3],
    [0, 3],
    [0, 2],
  ]);
});

test('heavy shells count twice against tanks and brick, and better tracks and guns are faster', () => {
  const measure = (...upgrades: Upgrade[]) => {
    const { round, state, shoot } = quiet();
    for (const upgrade of upgrades) fit(state, upgrade);
    state.timers.freeze = FOREVER;
    state.enemies = [enemyAt(0, 'heavy', KINDS.heavy)];
    shoot(centreOf(0), false);
    shoot(centreOf(BASE - 1), false);
    const { x } = state.player!;
    const effects = recordEffects(round);
    round.act(['drive', 'left']);
    round.act(['trigger', 1]);
    round.step(48);
    const shots = effects.filter(({ type }) => type === 'fire').length;
    return [state.enemies[0].armour, state.terrain[BASE - 1], x - state.player!.x, shots];
  };
  assert.deepEqual(measure(), [3, BRICK - 1, 96, 3]);
  assert.deepEqual(measure('shells', 'tracks', 'gun', 'gun', 'gun'), [2, OPEN, 114, 4]);
});

test('after a map the player drives to one of three upgrades, and the next map begins with it', () => {
  const { round, state, beatWave } = quiet();
  round.act(['drive', 'up']);
  beatWave();
  round.step(600);
  assert.deepEqual([state.wave, state.stars, state.offers.length], [1, { 1: 3 }, 3]);
  const { upgrade } = state.offers[1];
  round.act(['drive', 'up']);
  round.step(50);
  assert.deepEqual([state.wave, state.ranks[upgrade], state.offers], [2, 1, []]);
  assert.deepEqual(state.terrain, buildField(1, true));
});

test('an upgrade at its top rank is not offered, nor a stronger base where there is none', () => {
  const { state } = createRound(survival);
  state.ranks = { ...TOP_RANKS, fort: 0, crew: 9 };
  assert.deepEqual(
    drawOffers(state).map(({ upgrade }) => upgrade),
    ['crew'],
  );
});

test('a lost life and a hit on the base cost a star each, and the twelfth map wins', () => {
  const { round, state, shoot, beatWave } = quiet(12);
  shoot(centreOf(BASE), true);
  state.plates = 0;
  shoot(state.player!, true);
  beatWave();
  assert.deepEqual([state.stars, round.outcome, round.score], [{ 12: 1 }, 'won', 2600]);
});

test('at any rank of tracks the player fits through a lane one cell wide, and stops short of a wall', () => {
  for (const level of [1, 4, 12]) {
    const { round, state } = quiet(level);
    state.terrain = buildField(0, true);
    state.player = newTank({ ...centreOf(12 * COLUMNS + 3), x: 119 }, 'up', 0);
    round.act(['drive', 'up']);
    round.step(200);
    assert.deepEqual([state.player.x, state.player.y], [112, 7.5 * 32]);
  }
});

test('random play keeps every tank on open ground and replays exactly', async () => {
  for (const engine of [campaign, survival])
    await checkRandomPlay(engine, {
      runs: 2,
      invariant({ player, enemies, terrain }) {
        for (const { x, y } of player ? [player, ...enemies] : enemies)
          assert.equal(terrain[cellAt(x, y)], OPEN);
      },
    });
});

test('a bot finishes every map on hard', () =>
  assert.deepEqual(unfinishedLevels(campaign, { seeds: 12, difficulty: 'hard' }, playWar), []));

test("a bot with a person's reactions earns fewer stars in each third of the campaign", () => {
  let bot = slowWarBot();
  const groups = [0, 4, 8].map((done) => range(4).map((index) => done + index + 1));
  assertGetsHarder(campaign, { groups, seeds: 5 }, (round) => {
    if (!round.ticks) bot = slowWarBot();
    bot(round);
  });
});

test('survival grows in numbers and armour without end, and a bot lasts longer on easy than on hard', () => {
  const [early, late] = [1, 41].map((wave) => [
    survivalWave(wave, seedRandom('')).reserve.length,
    survivalKinds(wave).scout.armour,
  ]);
  assert.deepEqual(
    [early, late],
    [
      [8, 1],
      [88, 11],
    ],
  );
  const [easy, hard] = ['easy', 'hard'].map((difficulty) =>
    range(3).reduce((waves, seed) => {
      const round = createRound(survival, { seed, difficulty });
      for (const bot = slowWarBot(); !round.outcome && round.ticks < 60_000; round.step()) bot(round);
      assert.equal(round.outcome, 'lost');
      return waves + round.state.wave;
    }, 0),
  );
  assert.ok(easy > hard && hard > 3, `${easy} waves on easy, ${hard} on hard`);
});
