import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, TICKS_PER_SECOND } from '../../src/core/index.js';
import type { Action, Effect, GameState, Round } from '../../src/core/index.js';
import breakout from '../../src/games/breakout/modes/arcade/engine.js';
import { view as breakoutView } from '../../src/games/breakout/modes/arcade/view.js';
import pacman from '../../src/games/pacman/modes/arcade/engine.js';
import { view as pacmanView } from '../../src/games/pacman/modes/arcade/view.js';
import { drawLayer } from '../../src/games/shared/layer.js';
import { campaign } from '../../src/games/tanks/modes/war/engine.js';
import { view as tanksView } from '../../src/games/tanks/modes/war/view.js';
import { sprint } from '../../src/games/tetris/modes/clock/engine.js';
import { LINES_IN_TIME, viewOf } from '../../src/games/tetris/modes/clock/view.js';
import { formatExactTime } from '../../src/runtime/formats.js';
import type { Frame, Painter, View } from '../../src/runtime/view.js';
import { playWar } from './tanks-bot.js';

const t = Object.assign((key: string) => key, { language: 'en' });

/** Joins a round to a scene that paints nothing, and notes what it floats and writes. Only the `painted` stamps are made. */
function watch<S extends GameState, A extends Action, E extends Effect>(
  round: Round<S, A, E>,
  view: View<S, E>,
  { painted = /^$/, bestSplits = [] as number[] } = {},
) {
  const [floated, written]: string[][] = [[], []];
  const known = {
    fillText: (text: string) => written.push(text),
    measureText: () => ({ width: 1 }),
    createLinearGradient: () => ({ addColorStop() {} }),
  };
  const context = new Proxy(known, { get: (_, name) => Reflect.get(known, name) ?? (() => {}) });
  // It has as much of a frame as these scenes use.
  const frame = {
    state: round.state,
    context,
    theme: {},
    now: 0,
    alpha: 1,
    bestSplits,
    t,
    sparks: { burst() {}, shake() {}, float: (text: string) => floated.push(text) },
    backdrop() {},
    stamp: (key: string, ...[, , , , paint]: [...unknown[], Painter]) =>
      painted.test(key) && (paint as (ink: unknown) => void)(context),
  } as unknown as Frame<S>;
  const scene = view.createScene();
  round.emit = (effect) => scene.effect!(effect, frame);
  return {
    stars: () => floated.filter((text) => text.includes('★')),
    draw() {
      scene.draw(frame);
      return written.splice(0);
    },
  };
}

test("a split reads as the round's time does, and its gap is the difference of the figures shown", () => {
  const round = createRound(sprint, { seed: 'splits' });
  round.state.splits = [601, 3661];
  const { draw } = watch(round, viewOf(LINES_IN_TIME), {
    painted: /^split (10|20) /,
    bestSplits: [602, 3660],
  });
  assert.deepEqual(draw(), ['10', '10.01', '−0.02', '20', '1:01.01', '+0.01']);
  assert.equal(formatExactTime(t, Math.round((3661 * 1000) / TICKS_PER_SECOND)), '1:01.01');
});

test('Breakout shows the stars of a wall, and of the last one too', () => {
  for (const level of ['1', '20']) {
    const round = createRound(breakout, { seed: 'stars', level });
    const { stars } = watch(round, breakoutView);
    round.state.misses = 1;
    round.state.bricks.fill(0);
    round.step();
    assert.deepEqual(stars(), ['★★☆']);
  }
});

test('Tank Battle shows the stars of a map once, as its last enemy falls', () => {
  for (const level of [1, 12]) {
    const round = createRound(campaign, { seed: 'stars', level: `${level}`, difficulty: 'easy' });
    const { stars } = watch(round, tanksView);
    round.state.reserve = [];
    for (; !round.outcome && !round.state.stars[level]; round.step()) playWar(round);
    assert.equal(stars().length, 1);
    round.step(300);
    assert.equal(stars().length, 1);
  }
});

test("Pac-Man's gauge goes with the ghosts when a maze is cleared", () => {
  const round = createRound(pacman, { seed: 'gauge' });
  const { draw, stars } = watch(round, pacmanView, { painted: /^bounty/ });
  const { state } = round;
  while (state.interlude) round.step();
  state.power = 300;
  state.ghosts[0].mood = 'frightened';
  assert.deepEqual(draw(), ['+200']);
  state.food.fill(0)[state.player.cell] = 1;
  round.step();
  assert.deepEqual([stars(), draw()], [['★★☆'], []]);
});

test('a layer has its bricks or dots in the first frame, and again in the first after its picture is forgotten', () => {
  const known = { getTransform: () => ({ a: 1 }) };
  // It has as much of a context as a layer uses.
  const ink = new Proxy(known, {
    get: (_, name) => Reflect.get(known, name) ?? (() => {}),
  }) as CanvasRenderingContext2D;
  let isCached = false;
  const frame = { backdrop: (_: string, paint: Painter) => isCached || paint(ink) };
  function cellsPainted() {
    const painted: number[] = [];
    drawLayer(frame, {
      edition: 1,
      cells: [1, 0, 2],
      areaOf: (cell) => [cell, 0, 1, 1],
      paintScenery() {},
      paintCell: (_, __, cell) => painted.push(cell),
    });
    isCached = true;
    return painted;
  }
  assert.deepEqual([cellsPainted(), cellsPainted()], [[0, 2], []]);
  isCached = false;
  assert.deepEqual(cellsPainted(), [0, 2]);
});
