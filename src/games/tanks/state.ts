import type { GameState } from '../../core/engine.js';
import type { Random } from '../../core/random.js';
import { STEPS, type Direction } from '../../core/grid.js';
import type { Point } from './field.js';

/** The side of a tank's collision box, in pixels: a little less than a cell. */
export const TANK_SIZE = 26;

export const POWERS = ['shield', 'rapid', 'freeze', 'life'] as const;
export type Power = (typeof POWERS)[number];
export type Kind = 'scout' | 'gunner' | 'heavy';

/** `x` and `y` are its centre. */
export interface Tank extends Point {
  heading: Direction;
  /** Where it was a tick ago. */
  fromX: number;
  fromY: number;
  /** Ticks until it can fire. */
  reload: number;
  /** Ticks for which it cannot be hurt. An enemy spends them arriving. */
  shield: number;
}

/** Speeds are in pixels a tick. */
export interface Traits {
  armour: number;
  speed: number;
  shell: number;
  reload: number;
  /** The chance of leaving the best way at a cell. */
  whim: number;
  points: number;
  /** A cell that it makes for and shoots at, in place of the player. */
  target?: number;
}

/** The player's tank. `damage` is the hits that one of its shells counts for. */
export type Gear = Pick<Traits, 'speed' | 'shell' | 'reload'> & { damage: number };

/** Where tanks come on. There must be more `starts` for the player than the enemies can claim, which is two each. */
export interface Front {
  enemiesAtOnce: number;
  /** Ticks from an arrival or a kill to the next arrival. */
  spawnGap: number;
  gates: number[];
  starts: number[];
}

/** Who fights, and with what. A saved classic round does not hold it, so it is no part of `TanksState`. */
export interface Forces {
  gear: Gear;
  front: Front;
  kinds: Record<string, Traits>;
}

/** It drives from `cell` to `goal`, and no other enemy enters either. */
export interface Enemy<K = Kind> extends Tank {
  kind: K;
  armour: number;
  cell: number;
  goal: number;
  /** Ticks for which it has had something to shoot at. */
  aim: number;
  /** Ticks for which it has stood still. */
  waited: number;
}

export interface Shell extends Point {
  heading: Direction;
  /** In pixels a tick; 0 once it is spent. */
  speed: number;
  hostile: boolean;
}

export interface TanksState<K = Kind> extends GameState {
  random: Random;
  /** Scales the enemies' speed, shells and wits. */
  pace: number;
  wave: number;
  lives: number;
  terrain: number[];
  /** Null between lives. */
  player: Tank | null;
  driving: Direction | 'stop';
  firing: boolean;
  enemies: Enemy<K>[];
  /** The enemies of this wave that are still to come. */
  reserve: K[];
  shells: Shell[];
  crates: (Point & { power: Power; ticks: number })[];
  /** Each counts ticks down to 0. */
  timers: Record<'spawn' | 'respawn' | 'nextWave' | 'rapid' | 'freeze', number>;
}

/** The state of any mode, whatever its kinds of enemy. */
export type Battle = TanksState<string>;

export type TanksAction = ['drive', Direction | 'stop'] | ['trigger', held: number];
export type TanksEffect = Point & {
  type: 'fire' | 'brick' | 'spark' | 'dent' | 'kill' | 'death' | 'wave' | Power;
  points?: number;
};

export const isWithin = (one: Point, other: Point, reach: number): boolean =>
  Math.abs(one.x - other.x) < reach && Math.abs(one.y - other.y) < reach;

export const ahead = ({ x, y }: Point, heading: Direction, distance: number): Point => ({
  x: x + STEPS[heading][0] * distance,
  y: y + STEPS[heading][1] * distance,
});

export const newTank = ({ x, y }: Point, heading: Direction, shield: number): Tank => ({
  x,
  y,
  fromX: x,
  fromY: y,
  heading,
  reload: 0,
  shield,
});

/** Returns false, leaving the tank where it is, when another one is in the way. */
export function moveTank({ player, enemies }: Battle, tank: Tank, to: Point): boolean {
  const blocks = (other: Tank | null) => other && other !== tank && isWithin(other, to, TANK_SIZE);
  if (blocks(player) || enemies.some(blocks)) return false;
  tank.x = to.x;
  tank.y = to.y;
  return true;
}

export function fire(state: Battle, tank: Tank, speed: number, reload: number): void {
  const { heading } = tank;
  const { x, y } = ahead(tank, heading, TANK_SIZE / 2 - 4);
  tank.reload = reload;
  state.shells.push({ x, y, heading, speed, hostile: tank !== state.player });
}
