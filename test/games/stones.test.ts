import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createRound,
  opponentMove,
  verifyReplay,
  type Difficulty,
  type Engine,
} from '../../src/core/index.js';
import { finish, type Task } from '../../src/core/task.js';
import { think as thinkGomoku } from '../../src/games/gomoku/ai.js';
import gomoku, { type GomokuState } from '../../src/games/gomoku/engine.js';
import { think as thinkOthello } from '../../src/games/othello/ai.js';
import othello from '../../src/games/othello/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import { BLACK, countStones, type PlaceAction, type StoneState } from '../../src/games/shared/stones.js';
import { learnLine } from './blind-lines.js';
import { playOut } from './stones-support.js';

function checkOpponents<S extends StoneState, E extends { type: string }>(
  engine: Engine<S, PlaceAction, E>,
  think: (state: S, difficulty?: Difficulty) => Task<PlaceAction>,
  { isSlow = false } = {},
) {
  const isBrief = isSlow && !process.env.CI_PROOFS;
  const playAs = (level: Difficulty) => (state: S) => finish(think(state, level))[1];

  test(`${engine.id}: the computer takes the other colour, and stays out of an unranked game between friends`, () => {
    assert.deepEqual(
      ['black', 'white', 'friend'].map((side) => createRound(engine, { side }).awaitsOpponent),
      [false, true, false],
    );
    const friendly = createRound(engine, { side: 'friend' });
    friendly.act(['place', playAs('easy')(friendly.state)]);
    assert.equal(friendly.awaitsOpponent, false);
    assert.equal(engine.isRanked!(friendly.options), false);
  });

  test(`${engine.id}: undo takes back the reply too, and the same move then gets the same reply`, async () => {
    const round = createRound(engine, { seed: 4, difficulty: 'hard' });
    const stones = countStones(round.state.cells, BLACK);
    const cell = playAs('easy')(round.state);
    round.act(['place', cell]);
    const reply = await opponentMove(round);
    round.act(reply);
    round.act(['undo']);
    assert.deepEqual([round.state.turn, countStones(round.state.cells, BLACK)], [BLACK, stones]);
    round.act(['place', cell]);
    assert.deepEqual(await opponentMove(round), reply);
  });

  test(`${engine.id}: two searches that take turns give the moves that they give alone`, () => {
    const states = [1, 2].map((seed) => {
      const round = createRound(engine, { seed, side: 'friend' });
      for (let move = 0; move < 8; move++) round.act(['place', playAs('normal')(round.state)]);
      return round.state;
    });
    const tasks = states.map((state) => think(state, 'hard'));
    const moves: number[] = [];
    while (!(0 in moves && 1 in moves)) {
      tasks.forEach((task, index) => {
        const { value } = task.next();
        if (value) moves[index] = value[1];
      });
    }
    assert.deepEqual(moves, states.map(playAs('hard')));
  });

  test(`${engine.id}: a win over easy does not pass as a win over hard`, async () => {
    const round = createRound(engine, { seed: 2, difficulty: 'easy' });
    await playOut(round, playAs('hard'));
    const replay = round.replay();
    assert.equal(round.outcome, 'won');
    assert.equal((await verifyReplay(engine, replay)).valid, true);
    const forged = {
      ...replay,
      options: { ...replay.options, difficulty: 'hard' },
      score: replay.score + 300,
    };
    assert.match((await verifyReplay(engine, forged)).reason!, /not the move that the opponent makes/);
  });

  for (const [weaker, stronger] of [
    ['easy', 'normal'],
    ['normal', 'hard'],
  ] as const) {
    test(`${engine.id}: ${stronger} wins most games against ${weaker}`, async () => {
      const games = isBrief ? 4 : 20;
      let wins = 0;
      for (const seed of range(games)) {
        const round = createRound(engine, { seed, difficulty: weaker, side: seed % 2 ? 'white' : 'black' });
        await playOut(round, playAs(stronger));
        if (round.outcome === 'won') wins++;
      }
      assert.ok(wins >= 0.65 * games, `${wins} of ${games}`);
    });
  }

  for (const side of ['black', 'white'] as const) {
    const name = `${engine.id}: the best line learnt as ${side} against normal wins at most 3 of 100 fresh seeds`;
    test(name, { skip: isBrief }, async (context) => {
      const lesson = {
        seed: 'blind',
        difficulty: 'normal',
        side,
        teacher: 'hard',
        games: 8,
        trials: 10,
      } as const;
      const { learnt, wins } = await learnLine(engine, lesson);
      context.diagnostic(`the best of ${learnt} lines wins ${wins}`);
      assert.ok(learnt >= 4, `only ${learnt} lines were learnt`);
      assert.ok(wins <= 3, `${wins} of 100`);
    });
  }
}

checkOpponents(othello, thinkOthello, { isSlow: true });
checkOpponents(gomoku, thinkGomoku);

test('learning a line does beat an opponent that ignores the seed', async () => {
  const load = async () => ({ think: (state: GomokuState) => thinkGomoku({ ...state, salt: 0 }) });
  const predictable = { ...gomoku, opponent: { ...gomoku.opponent!, load } };
  const lesson = {
    seed: 'blind',
    difficulty: 'easy',
    side: 'black',
    teacher: 'hard',
    games: 1,
    trials: 1,
  } as const;
  assert.deepEqual(await learnLine(predictable, lesson), { learnt: 1, wins: 100 });
});
