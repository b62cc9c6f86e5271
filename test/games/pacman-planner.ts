// A player of Pac-Man's Arcade that looks ahead on the engine.
import type { Direction } from '../../src/core/grid.js';
import { seedRandom, type Round } from '../../src/core/index.js';
import type { PacmanAction } from '../../src/games/pacman/engine.js';
import arcade, { type ArcadeEffect, type ArcadeState } from '../../src/games/pacman/modes/arcade/engine.js';
import { cellAhead } from '../../src/games/pacman/maze.js';
import { mazeOf } from '../../src/games/pacman/modes/arcade/mazes.js';
import { nearestCell } from '../../src/games/pacman/walker.js';

/** It decides no oftener than a quick player can press. */
const PRESS_TICKS = 8;
const PRESSES_AHEAD = 24;
/** The futures have generators of their own, so the bot knows the ghosts' habits but not their luck. */
const FUTURES = ['a', 'b', 'c'];

/** Many times as fast as `structuredClone`. */
const copyOf = (state: ArcadeState): ArcadeState => ({
  ...state,
  random: [...state.random],
  food: [...state.food],
  player: { ...state.player },
  ghosts: state.ghosts.map((ghost) => ({ ...ghost })),
  fruit: state.fruit && { ...state.fruit },
  stars: {},
});

/** The one to the nearest food comes first. */
function waysOn({ level, player, food }: ArcadeState): Direction[] {
  const { distancesTo, exitsOf } = mazeOf(level);
  const here = nearestCell(player);
  const toFood = (way: Direction) =>
    distancesTo(cellAhead(here, way)).reduce(
      (least, steps, cell) => (food[cell] ? Math.min(least, steps) : least),
      Infinity,
    );
  return exitsOf(here)
    .map((way) => ({ way, steps: toFood(way) }))
    .sort((one, other) => one.steps - other.steps)
    .map(({ way }) => way);
}

/** For how many of `presses` the player can stay free, beginning with this one. */
function outlast(before: ArcadeState, way: Direction, presses: number, tried = new Set<string>()): number {
  const state = { ...copyOf(before), wanted: way };
  for (let tick = 0; tick < PRESS_TICKS && !state.interlude; tick++)
    arcade.tick!(state, { ticks: 0, emit() {} });
  if (state.interlude) return state.interlude.after === 'level' ? presses : 0;
  const place = `${nearestCell(state.player)} ${presses}`;
  if (presses === 1 || tried.has(place)) return 1;
  tried.add(place);
  let most = 0;
  for (const next of waysOn(state))
    if (most < presses - 1) most = Math.max(most, outlast(state, next, presses - 1, tried));
  return 1 + most;
}

/** Takes the first way that leaves an escape in every future, or else the one that lasts longest. */
export function planPacman(round: Round<ArcadeState, PacmanAction, ArcadeEffect>): void {
  const { state, ticks } = round;
  if (ticks % PRESS_TICKS || state.interlude) return;
  const futures = FUTURES.map((name) => ({ ...state, random: seedRandom(`${name} ${ticks}`) }));
  let best = { way: state.player.heading, presses: -1 };
  for (const way of waysOn(state)) {
    const presses = Math.min(...futures.map((future) => outlast(future, way, PRESSES_AHEAD)));
    if (presses > best.presses) best = { way, presses };
    if (presses === PRESSES_AHEAD) break;
  }
  round.act(['turn', best.way]);
}
