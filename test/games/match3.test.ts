import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, pick, seedRandom } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import { controls, describeCell, grid } from '../../src/games/match3/controls.js';
import { dealLevel } from '../../src/games/match3/deal.js';
import match3, {
  groupsOf,
  LAST_LEVEL,
  targetOf,
  type Board,
  type Match3Action,
  type Match3State,
} from '../../src/games/match3/engine.js';
import { findHint } from '../../src/games/match3/hint.js';
import texts from '../../generated/texts/match3.js';
import { translator } from '../../src/runtime/language.js';
import { holdControls } from '../support/controls.js';
import { checkRandomPlay } from '../support/engines.js';

function board(picture: string): Board {
  const rows = picture.trim().split(/\s+/);
  return { columns: rows[0].length, cells: [...rows.join('')].map((gem) => Number(gem) || 0) };
}

function roundWith(picture: string, more: Partial<Match3State> = {}) {
  const round = createRound(match3, { seed: 'test' });
  Object.assign(round.state, { board: board(picture) }, more);
  return round;
}

const HOOK = `
  1234
  5112
  3151
  4433`;

test('a round opens on 8×8 with five kinds of gem', () => {
  const { columns, cells } = createRound(match3, { seed: 1 }).state.board;
  assert.deepEqual([columns, cells.length], [8, 64]);
  assert.deepEqual([...new Set(cells)].sort(), [1, 2, 3, 4, 5]);
});

test('a group is joined by sides only, scores ten times its square, and nothing refills the gaps', () => {
  const round = roundWith(HOOK);
  round.act(['clear', 5]);
  assert.equal(round.score, 90);
  const after = `
    1..4
    5.32
    3251
    4433`;
  assert.deepEqual(round.state.board, board(after));
});

test('a lone gem, an empty cell and a cell off the board are refused, and rows do not wrap', () => {
  const round = roundWith('.21 133');
  for (const cell of [0, 1, 2, 3, 6]) assert.equal(round.act(['clear', cell]), false);
});

test('a cell is described by its group and the points for it', async () => {
  const t = translator('en', [{ texts }]);
  const { state } = roundWith(HOOK);
  assert.equal(describeCell(state, 9, t), 'Heart ×3: 90 points');
  assert.equal(describeCell(state, 0, t), 'Heart, on its own');
});

test('a long press only previews a group, and a tap clears it', (context) => {
  let now = 0;
  context.mock.method(performance, 'now', () => now);
  const round = roundWith(HOOK);
  const { play, point } = holdControls(round, controls, { pressed: -1 });
  const touchFor = (ms: number) => {
    point('down', 150, 190);
    now += ms;
    grid.select!(5, play);
    point('up', 150, 190);
    return [round.score, play.ui.pressed];
  };
  assert.deepEqual(touchFor(500), [0, 5]);
  assert.deepEqual(touchFor(100), [90, -1]);
});

test('reaching the target deals a larger board, whose target is 400 higher', () => {
  const short = roundWith(HOOK, { points: 700 });
  const enough = roundWith(HOOK, { points: 710 });
  for (const round of [short, enough]) round.act(['clear', 5]);
  assert.equal(short.state.level, 1);
  assert.deepEqual([enough.state.level, enough.state.points, enough.state.board.cells.length], [2, 0, 72]);
  assert.deepEqual([1, 2, 3].map(targetOf), [800, 1200, 1600]);
});

test('undo goes back across a level, and the same board is dealt again', () => {
  const round = roundWith(HOOK, { points: 790 });
  round.act(['clear', 5]);
  const dealt = round.state.board;
  round.act(['undo']);
  assert.deepEqual(round.state.board, board(HOOK));
  round.act(['clear', 12]);
  assert.deepEqual(round.state.board, dealt);
});

test('with no group left the round is lost, unless that move reached the target', () => {
  const outcomes = [{}, { points: 790 }, { level: LAST_LEVEL, points: targetOf(LAST_LEVEL) - 10 }].map(
    (more) => {
      const round = roundWith('12 13', more);
      round.act(['clear', 0]);
      return round.outcome;
    },
  );
  assert.deepEqual(outcomes, ['lost', null, 'won']);
});

test('following the hints passes early and late levels at every difficulty', () => {
  for (const difficulty of match3.difficulties) {
    for (const level of [1, 2, 5, 12, LAST_LEVEL]) {
      const round = createRound(match3, { seed: level, difficulty });
      const { state } = round;
      Object.assign(state, { level, board: finish(dealLevel(seedRandom(`${level}`), level, state.kinds)) });
      while (!round.outcome && state.level === level)
        assert.ok(round.act(['clear', finish(findHint(state))!.cell!]));
      assert.ok(round.score >= targetOf(level), `${difficulty} level ${level}`);
    }
  }
});

test('a hint says so when it finds no way to the target', () => {
  assert.equal(finish(findHint(roundWith(HOOK).state))?.text, 'hintShort');
});

test('random play leaves no gem hanging, and replays to the same state', () =>
  checkRandomPlay(match3, {
    chooseAction: (state, random): Match3Action => ['clear', pick(random, groupsOf(state.board))?.[0] ?? 0],
    invariant({ board: { cells, columns }, points, level }) {
      assert.ok(cells.every((gem, cell) => !gem || cells[cell + columns] !== 0));
      assert.ok(points < targetOf(level));
    },
  }));

test('taking back the last move of a level and making it again brings the same board, without a new deal', () => {
  const round = createRound(match3, { seed: 'again' });
  let last: Match3Action;
  do assert.ok(round.act((last = ['clear', finish(findHint(round.state))!.cell])));
  while (round.state.level === 1);
  const dealt = JSON.stringify(round.state);
  round.state.board.cells.fill(0);

  assert.ok(round.act(['undo']));
  let changes = 0;
  round.state.random = new Proxy(round.state.random, {
    set: (...values) => (changes++, Reflect.set(...values)),
  });
  assert.ok(round.act(last));
  assert.equal(JSON.stringify(round.state), dealt);
  assert.ok(changes < round.state.board.cells.length, 'the gems were drawn again');
});
