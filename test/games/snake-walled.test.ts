import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIRECTIONS, neighbour, type Direction } from '../../src/core/grid.js';
import { createRound, nextFloat, seedRandom, verifyReplay } from '../../src/core/index.js';
import { range } from '../../src/games/shared/numbers.js';
import { cellAhead, COLUMNS, ROWS, type SnakeState } from '../../src/games/snake/engine.js';
import { mazes, walls } from '../../src/games/snake/modes/walled/engine.js';
import { HEDGES } from '../../src/games/snake/modes/walled/layouts.js';

const CELLS = range(COLUMNS * ROWS);
const fenced = (cell: number, way: Direction) => neighbour(cell, way, COLUMNS, ROWS);

/** The steps from a cell to each that can be reached. */
function distances(from: number, blocked: Set<number>, ahead: typeof cellAhead): Map<number, number> {
  const found = new Map([[from, 0]]);
  for (const [cell, steps] of found) {
    for (const next of DIRECTIONS.map((way) => ahead(cell, way)))
      if (next >= 0 && !blocked.has(next) && !found.has(next)) found.set(next, steps + 1);
  }
  return found;
}

/** The shortest way to the apple, of those that leave the snake room. */
function bestWay({ body, food, heading }: SnakeState, obstacles: number[], ahead = cellAhead): Direction {
  const blocked = new Set([...obstacles, ...body]);
  const costs = DIRECTIONS.map((way) => {
    const cell = ahead(body[0], way);
    if (cell < 0 || blocked.has(cell)) return Infinity;
    const reach = distances(cell, blocked, ahead);
    const toFood = reach.get(food) ?? 200;
    return toFood + 1000 * Math.max(0, 2 * body.length - reach.size) + (way === heading ? 0 : 0.5);
  });
  return DIRECTIONS[costs.indexOf(Math.min(...costs))];
}

/** Plays one maze. A clumsy player makes this share of its turns a step late. */
function playMaze(level: number, seed: string, lateness = 0) {
  const round = createRound(mazes, { seed, level, difficulty: 'hard' });
  const hand = seedRandom(seed);
  while (!round.outcome && !round.state.stars[level] && round.ticks < 20_000) {
    const way = bestWay(round.state, HEDGES[level - 1]);
    if (nextFloat(hand) >= lateness) round.act(['turn', way]);
    do round.step();
    while (!round.outcome && round.state.phase === 'running' && round.state.ticksSinceStep);
  }
  return round;
}

test('every maze is all of a piece, with no dead end and room to set off', () => {
  assert.equal(HEDGES.length, 12);
  HEDGES.forEach((hedges, index) => {
    const blocked = new Set(hedges);
    const { body } = createRound(mazes, { level: index + 1 }).state;
    const open = CELLS.filter((cell) => !blocked.has(cell));
    const ways = (cell: number) => DIRECTIONS.filter((way) => !blocked.has(cellAhead(cell, way))).length;
    assert.equal(distances(body[0], blocked, cellAhead).size, open.length, `maze ${index + 1}`);
    assert.deepEqual([index + 1, open.filter((cell) => ways(cell) < 2)], [index + 1, []]);
    assert.ok(
      range(7).every((step) => !blocked.has(body[2] + step)),
      `the start of maze ${index + 1}`,
    );
  });
});

test('a careful player finishes every maze at the highest speed', async () => {
  for (const level of range(HEDGES.length).map((index) => index + 1)) {
    const round = playMaze(level, 'careful');
    assert.ok(round.state.stars[level], `maze ${level}`);
    assert.equal(round.outcome, level === HEDGES.length ? 'won' : null);
    assert.equal((await verifyReplay(mazes, round.replay())).valid, true);
  }
});

test('a clumsy player crashes more in each third of the mazes than in the one before', () => {
  const crashes = HEDGES.map((_, index) =>
    range(6).reduce((sum, seed) => sum + playMaze(index + 1, `${seed}`, 0.1).state.crashes, 0),
  );
  const [first, second, third] = [0, 4, 8].map((from) =>
    crashes.slice(from, from + 4).reduce((a, b) => a + b),
  );
  assert.ok(first < second && second < third, `${crashes}`);
});

test('a crash in a maze costs a life and a star, and the snake keeps its apples', () => {
  const round = createRound(mazes, { seed: 'crash', level: 6 });
  round.state.applesLeft -= 2;
  while (round.state.phase !== 'crashed') round.step();
  const { applesLeft } = round.state;
  while (round.state.phase === 'crashed') round.step();
  assert.deepEqual([round.state.lives, round.state.applesLeft, round.state.body.length], [2, applesLeft, 3]);
  assert.ok(round.state.growth >= 4, 'it grows back');
  Object.assign(round.state, { applesLeft: 1, food: round.state.body[0] + 1 });
  round.act(['turn', 'right']);
  round.step();
  assert.deepEqual([round.state.stars, round.state.lives], [{ 6: 2 }, 3]);
  while (round.state.phase === 'finished') round.step();
  assert.deepEqual([round.state.level, round.state.phase], [7, 'ready']);
});

test('the fence ends a round, but a turn that is a moment late still counts', () => {
  const atFence = () => {
    const round = createRound(walls, { seed: 'fence' });
    while (round.state.body[0] % COLUMNS < COLUMNS - 1) round.step();
    round.step(round.state.ticksPerStep + 3);
    return round;
  };
  const [late, lost] = [atFence(), atFence()];
  late.act(['turn', 'up']);
  for (const round of [late, lost]) round.step(4);
  assert.deepEqual([late.outcome, lost.outcome], [null, 'lost']);
});

test('a stone falls for every second apple, and never makes a dead end', () => {
  const round = createRound(walls, { seed: 'stones', difficulty: 'hard' });
  while (!round.outcome && round.score < 30) {
    round.act(['turn', bestWay(round.state, round.state.stones, fenced)]);
    round.step(round.state.ticksPerStep);
  }
  const { stones, food } = round.state;
  assert.deepEqual([round.score, stones.length, stones.includes(food)], [30, 15, false]);
  const ways = (cell: number) =>
    DIRECTIONS.map((way) => fenced(cell, way)).filter((next) => next >= 0 && !stones.includes(next));
  assert.deepEqual(
    CELLS.filter((cell) => ways(cell).length < 2),
    [],
  );
});
