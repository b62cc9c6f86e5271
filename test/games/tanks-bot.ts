import type { Round } from '../../src/core/index.js';
import { DIRECTIONS, OPPOSITE, STEPS, type Direction } from '../../src/core/grid.js';
import type { Battle, TanksAction } from '../../src/games/tanks/state.js';
import {
  cellAt,
  costsTo,
  groundAt,
  isBrick,
  NEIGHBOURS,
  stopsShells,
  type Point,
} from '../../src/games/tanks/field.js';
import type { WarState } from '../../src/games/tanks/modes/war/state.js';
import { ahead, isWithin } from '../../src/games/tanks/state.js';

type WarRound = Pick<Round<WarState, TanksAction>, 'state' | 'ticks' | 'act'>;

const THINK_TICKS = 4;
const THOUGHTS_LATE = 4;

/** The direction in which `thing` lies in a clear line from the player. */
function lineTo({ player, terrain }: Battle, thing: Point, width: number): Direction | undefined {
  return DIRECTIONS.find((heading) => {
    const [across, down] = STEPS[heading];
    const [dx, dy] = [thing.x - player!.x, thing.y - player!.y];
    const distance = dx * across + dy * down;
    for (let reach = 16; reach < distance; reach += 16) {
      const { x, y } = ahead(player!, heading, reach);
      if (stopsShells(groundAt(terrain, x, y))) return false;
    }
    return distance > 0 && Math.abs(dx * down + dy * across) < width;
  });
}

/** Shoots down shells, shoots what it can see, and otherwise drives to the `errand`, a crate or the nearest enemy. */
export function playTanks(
  round: Pick<Round<Battle, TanksAction>, 'state' | 'ticks' | 'act'>,
  errand?: Point,
): void {
  const { state } = round;
  const { player, terrain } = state;
  if (!player || round.ticks % THINK_TICKS) return;
  const distance = ({ x, y }: Point) => Math.abs(x - player.x) + Math.abs(y - player.y);
  const enemies = state.enemies.toSorted((one, other) => distance(one) - distance(other));
  const shell = state.shells.find(
    (shell) => shell.hostile && lineTo(state, shell, 17) === OPPOSITE[shell.heading],
  );
  const mark = shell
    ? OPPOSITE[shell.heading]
    : enemies.map((enemy) => lineTo(state, enemy, 16)).find(Boolean);
  if (mark && player.reload > THINK_TICKS && enemies[0] && distance(enemies[0]) < 100) {
    // Too close to trade shots: it backs off while it reloads.
    round.act(['trigger', 0]);
    return void round.act(['drive', OPPOSITE[mark]]);
  }
  if (mark) {
    round.act(['drive', mark]);
    round.act(['trigger', 1]);
    // Driving on draws the tank into the lane, where its shells meet the enemy's.
    if (Math.abs(((STEPS[mark][0] ? player.y : player.x) % 32) - 16) < 3) round.act(['drive', 'stop']);
    return;
  }
  const goal = errand ?? state.crates[0] ?? enemies[0];
  // It lets a near enemy come to it, for a while.
  if (!goal || (!errand && enemies[0] && distance(enemies[0]) < 130 && round.ticks % 600 < 450)) {
    round.act(['drive', 'stop']);
    return void round.act(['trigger', 0]);
  }
  const costs = costsTo(terrain, cellAt(goal.x, goal.y));
  const beside = NEIGHBOURS[cellAt(player.x, player.y)];
  const prices = beside.map((cell) => costs[cell] ?? Infinity);
  const way = prices.indexOf(Math.min(...prices));
  const next = ahead(player, DIRECTIONS[way], 12);
  const crossesFire = state.shells.some(
    (shell) =>
      shell.hostile &&
      [0, 30, 60, 90, 120].some((reach) => isWithin(ahead(shell, shell.heading, reach), next, 20)),
  );
  round.act(['drive', crossesFire ? 'stop' : DIRECTIONS[way]]);
  round.act(['trigger', +isBrick(terrain[beside[way]])]);
}

/** The same, but it heads off whichever tank is nearest to the base, and takes the first upgrade on offer. */
export function playWar(round: WarRound): void {
  if (round.ticks % THINK_TICKS) return;
  const { enemies, offers, kinds } = round.state;
  const [threat] = enemies
    .filter(({ kind, y }) => kinds[kind].target && y > 150)
    .sort((one, other) => other.y - one.y);
  playTanks(round, offers[0] ?? threat);
}

/** `playWar` with a person's reactions: it sees tanks and shells where they were a quarter of a second ago. */
export function slowWarBot(): (round: WarRound) => void {
  const sights: Pick<WarState, 'enemies' | 'shells'>[] = [];
  return (round) => {
    const { state, ticks } = round;
    if (ticks % THINK_TICKS) return;
    sights.push({
      enemies: state.enemies.map((enemy) => ({ ...enemy })),
      shells: state.shells.map((shell) => ({ ...shell })),
    });
    const sight = sights.length > THOUGHTS_LATE ? sights.shift() : sights[0];
    playWar({ state: { ...state, ...sight }, ticks, act: (action) => round.act(action) });
  };
}
