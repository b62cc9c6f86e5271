import { nextFloat, pick } from '../../core/random.js';
import { DIRECTIONS, OPPOSITE, STEPS } from '../../core/grid.js';
import { clamp } from '../shared/numbers.js';
import {
  CELL,
  cellAt,
  centreOf,
  costsTo,
  groundAt,
  isBrick,
  NEIGHBOURS,
  OPEN,
  stopsShells,
} from './field.js';
import { ahead, fire, isWithin, moveTank, newTank, type Enemy, type Kind, type TanksState } from './state.js';

/** Speeds are in pixels a tick. `whim` is the chance of leaving the best way at a cell. */
export const KINDS: Record<
  Kind,
  { armour: number; speed: number; shell: number; reload: number; whim: number }
> = {
  scout: { armour: 1, speed: 1.6, shell: 3.5, reload: 80, whim: 0.2 },
  gunner: { armour: 2, speed: 1.1, shell: 4.5, reload: 60, whim: 0.1 },
  heavy: { armour: 4, speed: 0.75, shell: 3.5, reload: 75, whim: 0 },
};

const AIM_TICKS = 22;
const ARRIVAL_TICKS = 50;
const PATIENCE_TICKS = 45;
const RETHINK_TICKS = 12;
/** An enemy sees a player this many pixels to either side of its line of fire. */
const SIGHT_WIDTH = 15;
const GATES = [0, 7, 14];
const GATE_CLEARANCE = 3 * CELL;

export const isClaimed = ({ enemies }: TanksState, cell: number): boolean =>
  enemies.some((enemy) => enemy.cell === cell || enemy.goal === cell);

/** Brings on the next of the reserve, unless every gate has a tank in it or the player near it. */
export function spawnEnemy(state: TanksState): void {
  const { player } = state;
  const gates = GATES.filter(
    (gate) => !isClaimed(state, gate) && !(player && isWithin(player, centreOf(gate), GATE_CLEARANCE)),
  );
  if (!gates.length) return;
  const cell = pick(state.random, gates);
  const kind = state.reserve.shift()!;
  state.enemies.push(enemyAt(cell, kind, ARRIVAL_TICKS));
}

export const enemyAt = (cell: number, kind: Kind, shield = 0): Enemy => ({
  ...newTank(centreOf(cell), 'down', shield),
  kind,
  armour: KINDS[kind].armour,
  cell,
  goal: cell,
  aim: 0,
  waited: 0,
});

function seesPlayer({ player, terrain }: TanksState, enemy: Enemy, heading = enemy.heading): boolean {
  if (!player) return false;
  const [across, down] = STEPS[heading];
  const distance = (player.x - enemy.x) * across + (player.y - enemy.y) * down;
  if (distance <= 0 || !isWithin(player, ahead(enemy, heading, distance), SIGHT_WIDTH)) return false;
  for (let reach = CELL; reach < distance; reach += CELL)
    if (stopsShells(groundAt(terrain, enemy.x + across * reach, enemy.y + down * reach))) return false;
  return true;
}

/** Faces the player if it can see them, or else the cheapest way to them; and sets off if that way is open. */
function chooseWay(state: TanksState, enemy: Enemy): void {
  const { player, terrain, random } = state;
  const beside = NEIGHBOURS[enemy.cell];
  let way = DIRECTIONS.findIndex((heading) => seesPlayer(state, enemy, heading));
  if (way < 0) {
    const wanders = !player || nextFloat(random) < KINDS[enemy.kind].whim;
    const costs = wanders ? null : costsTo(terrain, cellAt(player.x, player.y));
    let best = Infinity;
    beside.forEach((cell, index) => {
      if (cell < 0 || isClaimed(state, cell)) return;
      const turnsBack = DIRECTIONS[index] === OPPOSITE[enemy.heading];
      // Chance decides only between ways of equal cost.
      const cost = nextFloat(random) + (costs ? costs[cell] : terrain[cell] === OPEN ? +turnsBack : Infinity);
      if (cost < best) [best, way] = [cost, index];
    });
  }
  if (way < 0) return;
  enemy.heading = DIRECTIONS[way];
  if (terrain[beside[way]] === OPEN && !isClaimed(state, beside[way])) enemy.goal = beside[way];
}

function advance(state: TanksState, enemy: Enemy): boolean {
  const speed = KINDS[enemy.kind].speed * state.pace;
  const goal = centreOf(enemy.goal);
  const moved = moveTank(state, enemy, {
    x: clamp(goal.x, enemy.x - speed, enemy.x + speed),
    y: clamp(goal.y, enemy.y - speed, enemy.y + speed),
  });
  if (enemy.x === goal.x && enemy.y === goal.y) enemy.cell = enemy.goal;
  return moved;
}

export function runEnemy(state: TanksState, enemy: Enemy): void {
  const facesBrick = () =>
    enemy.cell === enemy.goal &&
    isBrick(state.terrain[NEIGHBOURS[enemy.cell][DIRECTIONS.indexOf(enemy.heading)]]);
  // Having begun on a brick it sees the job through, unless that takes too long.
  const isDigging = enemy.waited % (4 * PATIENCE_TICKS) && facesBrick();
  if (enemy.cell === enemy.goal && enemy.waited % RETHINK_TICKS === 0 && !isDigging) chooseWay(state, enemy);
  enemy.waited = enemy.cell !== enemy.goal && advance(state, enemy) ? 0 : enemy.waited + 1;

  const hasTarget = seesPlayer(state, enemy) || facesBrick();
  if (!hasTarget && enemy.cell !== enemy.goal && enemy.waited > PATIENCE_TICKS) {
    // The player blocks the way from outside the line of fire.
    [enemy.cell, enemy.goal] = [enemy.goal, enemy.cell];
    enemy.heading = OPPOSITE[enemy.heading];
    enemy.waited = 0;
  }
  enemy.aim = hasTarget && !enemy.reload ? enemy.aim + 1 : 0;
  const { shell, reload } = KINDS[enemy.kind];
  if (enemy.aim * state.pace >= AIM_TICKS)
    fire(state, enemy, shell * state.pace, Math.round(reload / state.pace));
}
