import type { Difficulty, Engine, Turn } from '../../core/engine.js';
import { pick } from '../../core/random.js';
import { DIRECTIONS, STEPS } from '../../core/grid.js';
import { drive } from './driving.js';
import { isClaimed, runEnemy, spawnEnemy } from './enemies.js';
import {
  buildMap,
  cellAt,
  centreOf,
  COLUMNS,
  groundAt,
  isBrick,
  ROWS,
  stopsShells,
  type Point,
} from './field.js';
import { fire, isWithin, newTank, POWERS, TANK_SIZE } from './state.js';
import type { Enemy, Kind, Shell, Tank, TanksAction, TanksEffect, TanksState } from './state.js';

export { KINDS } from './enemies.js';
export { BRICK, CELL, COLUMNS, CRACKED, OPEN, ROWS, STEEL, WATER } from './field.js';
export { TANK_SIZE } from './state.js';
export type { Enemy, Kind, Power, Shell, Tank, TanksAction, TanksEffect, TanksState } from './state.js';

export const WAVES: readonly (readonly Kind[])[] = [
  ['scout', 'gunner', 'scout', 'scout', 'gunner'],
  ['gunner', 'scout', 'heavy', 'scout', 'gunner'],
  ['heavy', 'gunner', 'scout', 'heavy', 'heavy'],
];
export const KILL_POINTS = 100;

const LIVES = 3;
const ENEMIES_AT_ONCE = 3;
const PACES: Partial<Record<Difficulty, number>> = { easy: 0.75, normal: 1, hard: 1.35 };
// In pixels, and pixels a tick.
const SHELL_SPEED = 6;
const SHELL_RADIUS = 3;
const SHELLS_MEET = 9;
// In ticks.
const RELOAD = 24;
const RAPID_RELOAD = 11;
const SPAWN_GAP = 70;
const RESPAWN_WAIT = 70;
const WAVE_WAIT = 130;
const START_SHIELD = 150;
const CRATE_LIFE = 720;
const POWER_TICKS = { shield: 480, rapid: 720, freeze: 300 };

/** The bottom row from the middle outwards: more cells than the enemies can claim at once. */
const STARTS = [7, 6, 8, 5, 9, 4, 10].map((column) => (ROWS - 1) * COLUMNS + column);

type Events = Turn<TanksEffect>;

const report = (turn: Events, type: TanksEffect['type'], { x, y }: Point) => turn.emit({ type, x, y });

const playerAt = (cell: number) => newTank(centreOf(cell), 'up', START_SHIELD);

const openWave = (wave: number) => ({
  wave,
  terrain: buildMap(wave),
  player: playerAt(STARTS[0]),
  enemies: [],
  reserve: [...WAVES[wave - 1]],
  shells: [],
  crates: [],
});

function firePlayer(state: TanksState, turn: Events): void {
  const { player } = state;
  if (!player || player.reload || !state.firing) return;
  fire(state, player, SHELL_SPEED, state.timers.rapid ? RAPID_RELOAD : RELOAD);
  report(turn, 'fire', player);
}

function collectCrates(state: TanksState, turn: Events): void {
  const { player } = state;
  state.crates = state.crates.filter((crate) => {
    if (!player || !isWithin(player, crate, TANK_SIZE)) return --crate.ticks;
    const { power } = crate;
    if (power === 'life') state.lives++;
    else if (power === 'shield') player.shield = POWER_TICKS.shield;
    else state.timers[power] = POWER_TICKS[power];
    report(turn, power, crate);
    return false;
  });
}

function hitEnemy(state: TanksState, enemy: Enemy, turn: Events): void {
  if (--enemy.armour) return report(turn, 'dent', enemy);
  state.enemies.splice(state.enemies.indexOf(enemy), 1);
  state.score += KILL_POINTS;
  state.timers.spawn = SPAWN_GAP;
  report(turn, 'kill', enemy);
  const left = state.enemies.length + state.reserve.length;
  // The first and third kills of a wave leave a crate.
  if (left && left % 2 === 0)
    state.crates.push({
      ...centreOf(cellAt(enemy.x, enemy.y)),
      power: pick(state.random, POWERS),
      ticks: CRATE_LIFE,
    });
  if (left) return;
  if (state.wave === WAVES.length) state.outcome ??= 'won';
  else state.timers.nextWave = WAVE_WAIT;
}

function hitPlayer(state: TanksState, player: Tank, turn: Events): void {
  state.player = null;
  state.timers.respawn = RESPAWN_WAIT;
  state.timers.rapid = 0;
  if (!--state.lives) state.outcome ??= 'lost';
  report(turn, 'death', player);
}

/** Returns true when the shell has hit something. */
function strike(state: TanksState, shell: Shell, turn: Events): boolean {
  const ground = groundAt(state.terrain, shell.x, shell.y);
  if (isBrick(ground)) {
    state.terrain[cellAt(shell.x, shell.y)]--;
    report(turn, 'brick', shell);
    return true;
  }
  const isHit = (tank: Tank) => isWithin(tank, shell, TANK_SIZE / 2 + SHELL_RADIUS);
  const enemy = shell.hostile ? undefined : state.enemies.find(isHit);
  const victim = shell.hostile && state.player && isHit(state.player) ? state.player : enemy;
  const met = state.shells.find(
    (other) => other.speed && other.hostile !== shell.hostile && isWithin(other, shell, SHELLS_MEET),
  );
  if (met) met.speed = 0;
  if (met || victim?.shield || stopsShells(ground)) report(turn, 'spark', shell);
  else if (enemy) hitEnemy(state, enemy, turn);
  else if (victim) hitPlayer(state, victim, turn);
  else return false;
  return true;
}

function moveShells(state: TanksState, turn: Events): void {
  for (const shell of state.shells) {
    shell.x += STEPS[shell.heading][0] * shell.speed;
    shell.y += STEPS[shell.heading][1] * shell.speed;
    if (shell.speed && strike(state, shell, turn)) shell.speed = 0;
  }
  // A beaten wave's last shots do no harm.
  state.shells = state.shells.filter(({ speed, hostile }) => speed && !(hostile && state.timers.nextWave));
}

function runTimers(state: TanksState, turn: Events): void {
  const { timers } = state;
  if (timers.rapid) timers.rapid--;
  if (timers.freeze) timers.freeze--;
  if (timers.respawn && !--timers.respawn)
    state.player ??= playerAt(STARTS.find((cell) => !isClaimed(state, cell))!);
  if (timers.nextWave && !--timers.nextWave) {
    Object.assign(state, openWave(state.wave + 1));
    report(turn, 'wave', state.player!);
  }
  if (timers.spawn) timers.spawn--;
  else if (state.reserve.length && state.enemies.length < ENEMIES_AT_ONCE) {
    spawnEnemy(state);
    timers.spawn = SPAWN_GAP;
  }
}

function beginTick(tank: Tank): void {
  tank.fromX = tank.x;
  tank.fromY = tank.y;
  if (tank.reload) tank.reload--;
  if (tank.shield) tank.shield--;
}

const tanks: Engine<TanksState, TanksAction, TanksEffect> = {
  id: 'tanks',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { drive: [[...DIRECTIONS, 'stop']], trigger: [{ min: 0, max: 1 }] },

  init({ difficulty }, random) {
    const state: TanksState = {
      score: 0,
      outcome: null,
      random,
      pace: PACES[difficulty]!,
      lives: LIVES,
      driving: 'stop',
      firing: false,
      timers: { spawn: 2 * SPAWN_GAP, respawn: 0, nextWave: 0, rapid: 0, freeze: 0 },
      ...openWave(1),
    };
    spawnEnemy(state);
    spawnEnemy(state);
    return state;
  },

  // A press turns the hull or fires at once, so that a tap shorter than a tick is not lost.
  apply(state, action, turn) {
    if (action[0] === 'drive') {
      if (state.driving === action[1]) return false;
      state.driving = action[1];
      if (state.player && action[1] !== 'stop') state.player.heading = action[1];
    } else {
      if (state.firing === !!action[1]) return false;
      state.firing = !state.firing;
      firePlayer(state, turn);
    }
    return true;
  },

  tick(state, turn) {
    runTimers(state, turn);
    if (state.player) {
      beginTick(state.player);
      if (state.driving !== 'stop') drive(state, state.player, state.driving);
      firePlayer(state, turn);
    }
    for (const enemy of state.enemies) {
      beginTick(enemy);
      if (!enemy.shield && !state.timers.freeze) runEnemy(state, enemy);
    }
    if (state.shells.length) moveShells(state, turn);
    if (state.crates.length) collectCrates(state, turn);
  },
};

export default tanks;
