import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import pacman, {
  CELL_STEPS,
  cellAhead,
  COLUMNS,
  INTERLUDE_TICKS,
  PELLET,
  ROWS,
  type Ghost,
  type Mind,
  type PacmanState,
} from '../../src/games/pacman/engine.js';
import { chooseWay, isScattering, MINDS } from '../../src/games/pacman/ghosts.js';
import { CLASSIC_MAZE } from '../../src/games/pacman/maze.js';
import type { Direction } from '../../src/core/grid.js';
import { range } from '../../src/games/shared/numbers.js';
import { checkRandomPlay } from '../support/engines.js';
import { playPacman } from './pacman-bot.js';

const { distancesTo, exitsOf, isWall, lairs: LAIRS, layFood, start: START } = CLASSIC_MAZE;
const TICKS_A_CELL = 12;
const CHASING = 400;

const at = (column: number, row: number) => row * COLUMNS + column;
const walker = (cell: number, heading: Direction) => ({ cell, heading, along: 0, stride: 0 });
const ghostAt = (cell: number, heading: Direction, mind: Mind = 'hunter'): Ghost => ({
  ...walker(cell, heading),
  mind,
  mood: 'normal',
  grace: 0,
});

function roundWith(state: Partial<PacmanState>) {
  const round = createRound(pacman, { seed: 'test' });
  Object.assign(round.state, { ghosts: [], ...state });
  return { round, state: round.state };
}

test('the maze is 15 by 19, with no dead end and every dot within reach', () => {
  const food = layFood();
  assert.deepEqual([COLUMNS, ROWS, food.length], [15, 19, 15 * 19]);
  assert.equal(food.filter((item) => item === PELLET).length, 4);
  for (const cell of range(food.length).filter((cell) => !isWall(cell))) {
    assert.ok(distancesTo(START)[cell] >= 0 && exitsOf(cell).length > 1, `cell ${cell}`);
  }
});

test('a dot scores 10 and is gone', () => {
  const { round, state } = roundWith({});
  round.act(['turn', 'left']);
  round.step(TICKS_A_CELL);
  assert.deepEqual([state.score, state.food[START - 1]], [10, 0]);
});

test('the player waits for the first turn, and stops on the centre of a cell at a wall', () => {
  const { round, state } = roundWith({});
  round.step(30);
  assert.equal(state.player.cell, START);
  round.act(['turn', 'left']);
  round.step(100);
  assert.deepEqual(state.player, walker(at(5, 13), 'left'));
});

test('a turn asked for early is kept until a junction allows it', () => {
  const { round, state } = roundWith({ player: walker(at(1, 17), 'right'), wanted: 'right' });
  round.step(TICKS_A_CELL);
  round.act(['turn', 'up']);
  round.step(5 * TICKS_A_CELL);
  assert.deepEqual([state.player.cell, state.player.heading], [at(6, 16), 'up']);
});

test('a turn just after a junction is taken, and one well after it is not', () => {
  const headings = [2, 6].map((ticksLate) => {
    const { round, state } = roundWith({ player: walker(at(6, 17), 'right'), wanted: 'right' });
    round.step(ticksLate);
    round.act(['turn', 'up']);
    round.step();
    return state.player.heading;
  });
  assert.deepEqual(headings, ['up', 'right']);
});

test('the player turns back at once between cells', () => {
  const { round, state } = roundWith({ wanted: 'right' });
  round.step(5);
  round.act(['turn', 'left']);
  round.step(5);
  assert.deepEqual([state.player.cell, state.player.along], [START, 0]);
});

test('the tunnel leads to the other side, and a ghost can be met in it', () => {
  const alone = roundWith({ player: walker(at(0, 9), 'left'), wanted: 'left' });
  alone.round.step(TICKS_A_CELL);
  assert.equal(alone.state.player.cell, at(14, 9));
  const met = roundWith({
    player: walker(at(0, 9), 'left'),
    wanted: 'left',
    ghosts: [ghostAt(at(14, 9), 'right')],
  });
  met.round.step(6);
  assert.equal(met.state.lives, 2);
});

test('a pellet scores 50 and makes ghosts flee for seven seconds', () => {
  const { round, state } = roundWith({
    player: walker(at(1, 15), 'left'),
    ghosts: [ghostAt(at(3, 15), 'left')],
  });
  round.step();
  assert.deepEqual([state.score, state.ghosts[0].mood], [50, 'frightened']);
  round.step(120);
  assert.ok(distancesTo(at(1, 15))[state.ghosts[0].cell] >= 6);
  round.step(299);
  assert.equal(state.ghosts[0].mood, 'frightened');
  round.step();
  assert.equal(state.ghosts[0].mood, 'normal');
});

test('an eaten ghost scores 200, goes home and comes back with a time of grace', () => {
  const ghost: Ghost = { ...ghostAt(START, 'left'), mood: 'frightened' };
  const { round, state } = roundWith({ power: 400, ghosts: [ghost] });
  round.step();
  assert.deepEqual([state.score, state.lives, ghost.mood], [200, 3, 'eaten']);
  while (ghost.mood === 'eaten' && round.ticks < 300) round.step();
  assert.deepEqual([ghost.cell, ghost.mood, ghost.grace], [LAIRS.hunter, 'normal', 90]);
});

test('ghosts start at both ends of the upper corridor and touch nothing for a second and a half', () => {
  const round = createRound(pacman, { seed: 1 });
  const { state } = round;
  assert.deepEqual(
    state.ghosts.map(({ cell }) => cell),
    [at(13, 1), at(1, 1), at(12, 1), at(2, 1)],
  );
  while (state.lives === 3 && round.ticks < 200) {
    Object.assign(state.ghosts[0], walker(START, 'left'));
    round.step();
  }
  assert.equal(round.ticks, 90);
});

test('being caught costs a life and keeps the dots eaten; the third time ends the round', () => {
  const { round, state } = roundWith({});
  state.food[START + 1] = 0;
  for (const lives of [2, 1, 0]) {
    assert.equal(state.outcome, null);
    state.ghosts = [ghostAt(START, 'left')];
    round.step(1 + INTERLUDE_TICKS);
    assert.deepEqual([state.lives, state.food[START + 1]], [lives, 0]);
    if (lives) assert.ok(state.ghosts.every(({ grace }) => grace === 90));
  }
  assert.equal(state.outcome, 'lost');
});

test('the last dot brings a full maze and faster ghosts', () => {
  const { round, state } = roundWith({ food: layFood().map((_, cell) => +(cell === START)) });
  round.step(2 + INTERLUDE_TICKS);
  assert.deepEqual([state.level, state.food], [2, layFood()]);
  const first = createRound(pacman);
  first.step();
  assert.ok(state.ghosts[0].stride > first.state.ghosts[0].stride);
});

test('there are four minds, and two on easy', () => {
  const minds = (difficulty: string) =>
    createRound(pacman, { difficulty }).state.ghosts.map(({ mind }) => mind);
  assert.deepEqual(minds('normal'), MINDS);
  assert.deepEqual(minds('easy'), ['hunter', 'ambusher']);
});

test('six seconds of scatter and sixteen of chase alternate', () => {
  const { round, state } = roundWith({});
  const modes = [359, 1, 959, 1].map((ticks) => (round.step(ticks), isScattering(state)));
  assert.deepEqual(modes, [true, false, false, true]);
});

test('in a chase each mind has its own way from one junction, and in a scatter it ignores the player', () => {
  const way = (mind: Mind, player: PacmanState['player'], clock = CHASING, hunter = at(13, 1)) =>
    chooseWay(
      CLASSIC_MAZE,
      roundWith({ player, clock, ghosts: [ghostAt(hunter, 'down')] }).state,
      ghostAt(at(6, 17), 'down', mind),
    );
  const passing = walker(at(4, 17), 'right');
  assert.equal(way('hunter', passing), 'left');
  assert.equal(way('ambusher', passing), 'right');
  assert.equal(way('flanker', passing, CHASING, at(1, 17)), 'right');
  assert.equal(way('flanker', passing, CHASING, at(13, 17)), 'left');
  assert.equal(way('drifter', walker(at(13, 17), 'up')), 'right');
  assert.equal(way('drifter', walker(at(9, 17), 'up')), 'left');
  assert.equal(way('hunter', passing, 0), 'right');
});

test('random play keeps everyone in the corridors and replays exactly', () =>
  checkRandomPlay(pacman, {
    invariant({ player, ghosts, lives, score }) {
      for (const { cell, heading, along } of [player, ...ghosts]) {
        assert.ok(!isWall(cell) && along >= 0 && along < CELL_STEPS);
        assert.ok(!along || !isWall(cellAhead(cell, heading)));
      }
      assert.ok(lives >= 0 && score % 10 === 0);
    },
  }));

test('a bot clears the maze on at least 36 of 40 seeds', () => {
  const cleared = range(40).filter((seed) => {
    const round = createRound(pacman, { seed });
    while (!round.outcome && round.state.level < 2 && round.ticks < 20_000) {
      playPacman(round);
      round.step();
    }
    return round.state.level === 2;
  });
  assert.ok(cleared.length >= 36, `${cleared.length} cleared`);
});
