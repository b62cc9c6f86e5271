import { STEPS, type Direction } from '../../core/grid.js';
import { clamp } from '../shared/numbers.js';
import { CELL, groundAt, OPEN } from './field.js';
import { ahead, moveTank, TANK_SIZE, type Tank, type Battle } from './state.js';

/** This far towards an open lane, a tank that faces a wall slips into that lane. */
const SLIP_PIXELS = 6;

const laneOf = (position: number) => (Math.floor(position / CELL) + 0.5) * CELL;

/** The player turns anywhere; driving draws the tank into a lane, and a wall stops it on the grid. */
export function drive(state: Battle, tank: Tank, heading: Direction, speed: number): void {
  const [along, across] = STEPS[heading][0] ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const front = ahead(tank, heading, CELL / 2 + speed - 0.5);
  const isOpenAt = (position: number) => {
    front[across] = position;
    return groundAt(state.terrain, front.x, front.y) === OPEN;
  };
  const shift = (axis: 'x' | 'y', target: number) => {
    const to = { x: tank.x, y: tank.y };
    to[axis] += clamp(target - tank[axis], -speed, speed);
    moveTank(state, tank, to);
  };

  const lane = laneOf(tank[across]);
  const offset = tank[across] - lane;
  const nextLane = lane + Math.sign(offset) * CELL;
  const slips = Math.abs(offset) >= SLIP_PIXELS && !isOpenAt(lane) && isOpenAt(nextLane);
  tank.heading = heading;
  shift(across, slips ? nextLane : lane);

  const halfWidth = TANK_SIZE / 2 - 0.5;
  if (isOpenAt(tank[across] - halfWidth) && isOpenAt(tank[across] + halfWidth)) shift(along, front[along]);
  else shift(along, laneOf(tank[along]));
}
