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
import {
  ahead,
  fire,
  isWithin,
  moveTank,
  newTank,
  type Battle,
  type Enemy,
  type Forces,
  type Kind,
  type Traits,
} from './state.js';

export const KINDS: Record<Kind, Traits> = {
  scout: { armour: 1, speed: 1.6, shell: 3.5, reload: 80, whim: 0.2, points: 100 },
  gunner: { armour: 2, speed: 1.1, shell: 4.5, reload: 60, whim: 0.1, points: 100 },
  heavy: { armour: 4, speed: 0.75, shell: 3.5, reload: 75, whim: 0, points: 100 },
};

const AIM_TICKS = 22;
const ARRIVAL_TICKS = 50;
const PATIENCE_TICKS = 45;
const RETHINK_TICKS = 12;
/** An enemy sees a player this many pixels to either side of its line of fire. */
const SIGHT_WIDTH = 15;
const GATE_CLEARANCE = 3 * CELL;

export const isClaimed = ({ enemies }: Battle, cell: number): boolean =>
  enemies.some((enemy) => enemy.cell === cell || enemy.goal === cell);

/** Brings on the next of the reserve, unless every gate has a tank in it or the player near it. */
export function spawnEnemy(state: Battle, { front, kinds }: Forces): void {
  const { player } = state;
  const gates = front.gates.filter(
    (gate) => !isClaimed(state, gate) && !(player && isWithin(player, centreOf(gate), GATE_CLEARANCE)),
  );
  if (!gates.length) return;
  const cell = pick(state.random, gates);
  const kind = state.reserve.shift()!;
  state.enemies.push(enemyAt(cell, kind, kinds[kind], ARRIVAL_TICKS));
}

export const enemyAt = <K>(cell: number, kind: K, traits: Traits, shield = 0): Enemy<K> => ({
  ...newTank(centreOf(cell), 'down', shield),
  kind,
  armour: traits.armour,
  cell,
  goal: cell,
  aim: 0,
  waited: 0,
});

function seesPlayer({ player, terrain }: Battle, enemy: Enemy<string>, heading = enemy.heading): boolean {
  if (!player) return false;
  const [across, down] = STEPS[heading];
  const distance = (player.x - enemy.x) * across + (player.y - enemy.y) * down;
  if (distance <= 0 || !isWithin(player, ahead(enemy, heading, distance), SIGHT_WIDTH)) return false;
  for (let reach = CELL; reach < distance; reach += CELL)
    if (stopsShells(groundAt(terrain, enemy.x + across * reach, enemy.y + down * reach))) return false;
  return true;
}

/** Faces the player if it can see them, or else the cheapest way to its target; and sets off if that way is open. */
function chooseWay(state: Battle, enemy: Enemy<string>, traits: Traits): void {
  const { player, terrain, random } = state;
  const beside = NEIGHBOURS[enemy.cell];
  let way = DIRECTIONS.findIndex((heading) => seesPlayer(state, enemy, heading));
  if (way < 0) {
    const target = traits.target ?? (player && cellAt(player.x, player.y));
    const wanders = target === null || nextFloat(random) < traits.whim;
    const costs = wanders ? null : costsTo(terrain, target);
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

function advance(state: Battle, enemy: Enemy<string>, traits: Traits): boolean {
  const speed = traits.speed * state.pace;
  const goal = centreOf(enemy.goal);
  const moved = moveTank(state, enemy, {
    x: clamp(goal.x, enemy.x - speed, enemy.x + speed),
    y: clamp(goal.y, enemy.y - speed, enemy.y + speed),
  });
  if (enemy.x === goal.x && enemy.y === goal.y) enemy.cell = enemy.goal;
  return moved;
}

export function runEnemy(state: Battle, enemy: Enemy<string>, traits: Traits): void {
  const facesObstacle = () => {
    const next = NEIGHBOURS[enemy.cell][DIRECTIONS.indexOf(enemy.heading)];
    return enemy.cell === enemy.goal && (isBrick(state.terrain[next]) || next === traits.target);
  };
  // Having begun on a brick it sees the job through, unless that takes too long.
  const isDigging = enemy.waited % (4 * PATIENCE_TICKS) && facesObstacle();
  if (enemy.cell === enemy.goal && enemy.waited % RETHINK_TICKS === 0 && !isDigging)
    chooseWay(state, enemy, traits);
  enemy.waited = enemy.cell !== enemy.goal && advance(state, enemy, traits) ? 0 : enemy.waited + 1;

  const hasTarget = seesPlayer(state, enemy) || facesObstacle();
  if (!hasTarget && enemy.cell !== enemy.goal && enemy.waited > PATIENCE_TICKS) {
    // The player blocks the way from outside the line of fire.
    [enemy.cell, enemy.goal] = [enemy.goal, enemy.cell];
    enemy.heading = OPPOSITE[enemy.heading];
    enemy.waited = 0;
  }
  enemy.aim = hasTarget && !enemy.reload ? enemy.aim + 1 : 0;
  const { shell, reload } = traits;
  if (enemy.aim * state.pace >= AIM_TICKS)
    fire(state, enemy, shell * state.pace, Math.round(reload / state.pace));
}
