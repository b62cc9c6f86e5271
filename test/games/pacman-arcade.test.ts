import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, type Round } from '../../src/core/index.js';
import { INTERLUDE_TICKS, type PacmanAction } from '../../src/games/pacman/engine.js';
import { cellOf, COLUMNS, DOT, PELLET, ROWS } from '../../src/games/pacman/maze.js';
import arcade, {
  LEVELS,
  type ArcadeEffect,
  type ArcadeState,
} from '../../src/games/pacman/modes/arcade/engine.js';
import { mazeOf, MAZES } from '../../src/games/pacman/modes/arcade/mazes.js';
import { range } from '../../src/games/shared/numbers.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';
import { playPacman } from './pacman-bot.js';
import { planPacman } from './pacman-planner.js';
import { assertGetsHarder, unfinishedLevels } from './play-levels.js';

const MOST_TICKS = 20 * 60 * 60;

const bot = (round: Round<ArcadeState, PacmanAction, ArcadeEffect>) =>
  playPacman(round, mazeOf(round.state.level));

function start(level = 1) {
  const round = createRound(arcade, { seed: 'test', level: `${level}` });
  const { state } = round;
  const { cell } = state.player;
  /** Puts food under the player, with so many dots elsewhere. */
  const feed = (food: number, others: number) => {
    state.food = state.food.map((_, index) => (index === cell ? food : +(index < others)));
    round.step();
  };
  const meet = (ghost: number) => {
    Object.assign(state.ghosts[ghost], { cell, heading: 'left', along: 0, grace: 0 });
    round.step(1 + state.gulp);
  };
  return { round, state, feed, meet, effects: recordEffects(round) };
}

test('four different mazes have four pellets and a tunnel, no dead end, no open square and nothing out of reach', () => {
  assert.equal(new Set(MAZES.map(({ layFood }) => `${layFood()}`)).size, 4);
  MAZES.forEach(({ layFood, isWall, distancesTo, exitsOf, start, tunnels, lairs }, index) => {
    assert.deepEqual(
      [layFood().length, layFood().filter((food) => food === PELLET).length],
      [COLUMNS * ROWS, 4],
    );
    assert.ok(tunnels.length && distancesTo(start)[lairs.hunter] > 7, `maze ${index}`);
    assert.ok(![cellOf(1, 3), cellOf(1, 17)].some(isWall), `the ghosts' corners of maze ${index}`);
    for (const cell of range(COLUMNS * ROWS).filter((cell) => !isWall(cell))) {
      const isSquare = ![1, COLUMNS, COLUMNS + 1].some((step) => isWall(cell + step));
      assert.ok(
        distancesTo(start)[cell] >= 0 && exitsOf(cell).length > 1 && !isSquare,
        `maze ${index}, cell ${cell}`,
      );
    }
  });
});

test('each ghost of a pellet is worth twice the last, and the next pellet starts again', () => {
  const { state, feed, meet, effects } = start();
  feed(PELLET, 20);
  range(4).forEach(meet);
  state.ghosts[0].mood = 'normal';
  state.gulp = 0;
  feed(PELLET, 20);
  meet(0);
  const points = effects.filter(({ type }) => type === 'ghost').map(({ points }) => points);
  assert.deepEqual(points, [200, 400, 800, 1600, 200]);
});

test('a fruit comes from a tunnel, wanders the corridors for 14 seconds and goes', () => {
  const { round, state, feed } = start();
  state.ghosts = [];
  feed(DOT, 91);
  assert.ok(!state.fruit, 'it came early');
  feed(DOT, 90);
  assert.equal(Math.floor(state.fruit!.cell / COLUMNS), 9);
  // Out of its way.
  state.player.cell = 0;
  state.food[0] = 0;
  const seen = new Set<number>();
  for (; state.fruit; round.step()) seen.add(state.fruit.cell);
  assert.ok(seen.size > 10 && ![...seen].some(MAZES[0].isWall), `${[...seen]}`);
  assert.equal(round.ticks, 841);
});

test('fruit is worth more in later levels, and every 10,000 points give a life', () => {
  const caught = [1, 3, 12].map((level) => {
    const { round, state } = start(level);
    state.score = 9000;
    state.fruit = { ...state.player, ticks: 100 };
    round.step();
    return [state.score - 9000, state.lives, state.fruit];
  });
  assert.deepEqual(caught, [
    [300, 3, null],
    [500, 3, null],
    [3000, 4, null],
  ]);
});

test('three stars take a fruit and no lost life; the next maze follows, and the twelfth level wins', () => {
  const starsFor = (feats: Partial<ArcadeState>) => {
    const { round, state, feed } = start();
    Object.assign(state, feats);
    feed(DOT, 0);
    round.step(INTERLUDE_TICKS);
    assert.deepEqual(state.food, MAZES[1].layFood());
    return state.stars[1];
  };
  assert.deepEqual(
    [{ harvest: 1 }, {}, { harvest: 2, misses: 1 }, { misses: 2 }].map(starsFor),
    [3, 2, 2, 1],
  );
  const last = start(12);
  last.feed(DOT, 0);
  assert.deepEqual([last.round.outcome, last.round.score], ['won', 6010]);
});

test('random play keeps everyone in the corridors and replays exactly', () =>
  checkRandomPlay(arcade, {
    runs: 4,
    invariant({ player, ghosts, level }) {
      assert.ok(![player, ...ghosts].some(({ cell }) => mazeOf(level).isWall(cell)), 'someone is in a wall');
    },
  }));

test('a bot finishes every level', () =>
  assert.deepEqual(unfinishedLevels(arcade, { seeds: 12, difficulty: 'normal' }, bot), []));

test('on hard, a bot that looks ahead plays on to the win without a new round', () => {
  const first = process.env.CI_PROOFS ? 1 : LEVELS - 1;
  const wins = (seed: number) => {
    const round = createRound(arcade, { seed, difficulty: 'hard', level: `${first}` });
    for (; !round.outcome && round.ticks < MOST_TICKS; round.step()) planPacman(round);
    return round.outcome === 'won';
  };
  assert.ok(range(6).some(wins), `six rounds from level ${first} were lost`);
});

test('the bot earns fewer stars each time that the four mazes come round', () =>
  assertGetsHarder(
    arcade,
    { groups: [0, 4, 8].map((done) => range(4).map((index) => done + index + 1)), seeds: 4 },
    bot,
  ));
