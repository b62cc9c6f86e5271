import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, type Round } from '../../src/core/index.js';
import { view as dinoView } from '../../src/games/dino/view.js';
import { view as flappyView } from '../../src/games/flappy/view.js';
import { drawGhosts } from '../../src/runtime/engine/ghost-picture.js';
import { Ghost, Ghosts } from '../../src/runtime/engine/ghosts.js';
import { botFor } from '../games/bots.js';
import { GAME_IDS, loadEngine } from '../support/catalog.js';
import { playAgain } from '../support/engines.js';
import { finishedRound } from './support.js';

const dealLike = ({ engine, seed, options }: Round) => createRound(engine, { ...options, seed });

const stateAt = (round: Round, ticks: number) =>
  playAgain({ ...round, ticks, log: round.log.filter(([tick]) => tick <= ticks) }).state;

/** `follow` resolves once the ghost is level. */
function haunt(rival: Round, view = {}, recording = rival.replay()) {
  let caughtUp = () => {};
  const ghosts = new Ghosts(view, () => caughtUp());
  const ghost = new Ghost('Ann', dealLike(rival), recording);
  ghosts.all.push(ghost);
  const follow = async (own: Partial<Round>) => {
    ghosts.follow(own as Round); // It reads only the ticks and the state.
    if (!ghosts.level.length) await new Promise<void>((resolve) => (caughtUp = resolve));
  };
  return { ghost, follow };
}

test('in every game a ghost is where its round was at that time, through a resumed save, a restart and its end', async () => {
  for (const id of GAME_IDS) {
    const rival = await finishedRound(id, { seed: 'ghost' }, 300);
    const { ghost, follow } = haunt(rival);
    const half = rival.ticks >> 1;
    for (const ticks of [half, half + 1, half + 1, 0, 7, rival.ticks + 500]) {
      await follow({ ticks });
      assert.deepEqual(ghost.round.state, stateAt(rival, Math.min(ticks, rival.ticks)), `${id} at ${ticks}`);
    }
    assert.equal(ghost.round.outcome, rival.outcome);
    const pace = ghost.round.engine.progress?.(ghost.round.state);
    if (pace !== undefined) assert.equal(pace === 1, rival.outcome === 'won', id);
  }
});

test('a ghost waits at the end of a log that is still growing, and goes on when there is more', async () => {
  const rival = await finishedRound('tetris', { seed: 'ghost' });
  const recording = { ...rival.replay(), actions: [], ticks: 0 };
  const { ghost, follow } = haunt(rival, {}, recording);
  for (const ticks of [40, 41, 300]) {
    recording.actions.push(...rival.log.slice(recording.actions.length).filter(([tick]) => tick <= ticks));
    recording.ticks = ticks;
    await follow({ ticks: 400 });
    assert.deepEqual(ghost.round.state, stateAt(rival, ticks));
    assert.equal(ghost.isMoving, false);
  }
});

test('in Dino and Flappy a ghost runs beside the player, however long either waited to begin', async () => {
  for (const [id, view] of Object.entries({ dino: dinoView, flappy: flappyView })) {
    for (const [rivalWait, ownWait] of [
      [500, 0],
      [0, 500],
    ]) {
      const rival = createRound(await loadEngine(id), { seed: 'ghost' });
      const own = dealLike(rival);
      const [playRival, playOwn] = [botFor(rival), botFor(own)];
      for (let tick = 0; tick < 1500; tick++, rival.step()) if (tick >= rivalWait) playRival();
      const { ghost, follow } = haunt(rival, view);
      for (let tick = 0; tick < 900; tick++) {
        if (tick >= ownWait) playOwn();
        own.step();
        await follow(own);
        assert.equal(view.distanceOf!(ghost.round.state), view.distanceOf!(own.state), `${id} at ${tick}`);
      }
      assert.ok(own.score > 0 && ghost.isMoving, id);
    }
  }
});

test("Sudoku's progress counts a wrong digit like the right one", async () => {
  const solved = await finishedRound('sudoku', { seed: 'ghost', difficulty: 'hard' });
  const { engine } = solved;
  const dealt = dealLike(solved).state;
  const counted = solved.log.flatMap(([, , cell, right]) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9]
      .filter((digit) => engine.progress!({ ...dealt, digits: dealt.digits.with(cell, digit) }) > 0)
      .map((digit) => digit === right),
  );
  assert.deepEqual(new Set(counted), new Set([true, false]));
});

test('the names of eight ghosts in one place are all inside the picture, and none covers another', () => {
  const tags: { x: number; y: number; width: number; height: number }[] = [];
  const frame = {
    width: 300,
    height: 200,
    context: { measureText: () => ({ width: 30 }) },
    stamp: (_, x, y, width, height) => tags.push({ x, y, width, height }),
  };
  for (const head of [
    { x: 290, y: 190 },
    { x: 5, y: 75 },
    { x: Infinity, y: -20 },
  ]) {
    const ghosts = [...'ABCDEFGH'].map((name) => ({ name, round: {}, isMoving: true }));
    tags.length = 0;
    drawGhosts({ frame, scene: { drawGhost: () => head }, zoom: 1 }, ghosts);
    assert.equal(new Set(tags.map(({ y, height }) => Math.floor(y / height))).size, 8);
    for (const { x, y, width, height } of tags)
      assert.ok(x >= 0 && y >= 0 && x + width <= 300 && y + height <= 200, `a name is at ${x}, ${y}`);
  }
});
