import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { CELL } from '../../src/games/snake/art.js';
import { runsOf } from '../../src/games/snake/body.js';
import snake, { COLUMNS, ROWS, type SnakeState } from '../../src/games/snake/engine.js';
import { checkRandomPlay } from '../support/engines.js';
import { chaseFood, sweepRows } from './snake-bot.js';

const at = (column: number, row: number) => row * COLUMNS + column;

function roundWith(state: Partial<SnakeState>) {
  const round = createRound(snake, { seed: 'test' });
  Object.assign(round.state, { food: at(15, 11), ...state });
  return { round, state: round.state, advance: (steps = 1) => round.step(steps * round.state.ticksPerStep) };
}

test('eating grows the snake by one and scores one', () => {
  const { state, advance } = roundWith({ food: at(5, 6) });
  advance();
  assert.equal(state.score, 1);
  assert.equal(state.body.length, 4);
  assert.ok(!state.body.includes(state.food));
});

test('the snake comes out on the far side of every edge', () => {
  const across = roundWith({ body: [at(15, 2), at(14, 2), at(13, 2)] });
  across.advance();
  assert.equal(across.state.body[0], at(0, 2));
  const up = roundWith({ body: [at(3, 0), at(3, 1), at(3, 2)], heading: 'up' });
  up.advance();
  assert.equal(up.state.body[0], at(3, 11));
});

test('two turns inside one step both happen, in order', () => {
  const { round, state, advance } = roundWith({});
  assert.ok(round.act(['turn', 'up']) && round.act(['turn', 'left']));
  advance(2);
  assert.deepEqual(state.body, [at(3, 5), at(4, 5), at(4, 6)]);
  assert.equal(state.outcome, null);
});

test('a turn back into the neck is refused, also behind a queued turn', () => {
  const { round } = roundWith({});
  assert.equal(round.act(['turn', 'left']), false);
  round.act(['turn', 'up']);
  assert.equal(round.act(['turn', 'down']), false);
});

test('the head may take the cell that the tail is leaving, but no other part of the body', () => {
  const square = [at(1, 1), at(1, 2), at(2, 2), at(2, 1)];
  const chasing = roundWith({ body: [...square] });
  const biting = roundWith({ body: [...square, at(3, 1)] });
  chasing.advance();
  biting.advance();
  assert.equal(chasing.state.outcome, null);
  assert.equal(biting.state.outcome, 'lost');
});

test('each difficulty is faster than the one before', () => {
  const travelled = snake.difficulties.map((difficulty) => {
    const round = createRound(snake, { seed: 1, difficulty });
    round.step(50);
    return round.state.body[0] - at(4, 6);
  });
  assert.deepEqual(travelled, [4, 6, 10]);
});

test('a player who sweeps the rows fills the board and wins', () => {
  const round = createRound(snake, { seed: 'sweep', difficulty: 'hard' });
  while (!round.outcome) {
    sweepRows(round);
    round.step(round.state.ticksPerStep);
  }
  assert.equal(round.outcome, 'won');
  assert.equal(round.score, COLUMNS * ROWS - 3);
});

test('random play never overlaps the snake, and replays to the same state', () =>
  checkRandomPlay(snake, {
    invariant({ body, food, score }) {
      assert.equal(new Set([...body, food]).size, body.length + 1);
      assert.equal(body.length, 3 + score);
    },
  }));

test('the runs that are drawn cover every cell of the snake and no other, also across edges', () => {
  const round = createRound(snake, { seed: 'runs' });
  const { state } = round;
  let wraps = 0;
  while (!round.outcome && state.body.length < 40) {
    round.step();
    chaseFood(round);
    const covered = new Set<number>();
    for (const { x, y, across, down, start, end } of runsOf([...state.body, state.trail], CELL)) {
      for (let along = start; along <= end; along += CELL) {
        const [column, row] = [x + across * along, y + down * along].map((place) => place / CELL - 0.5);
        if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) wraps++;
        else covered.add(at(column, row));
      }
    }
    assert.deepEqual(covered, new Set(state.body));
  }
  assert.ok(wraps > 0 && state.body.length > 20);
});
