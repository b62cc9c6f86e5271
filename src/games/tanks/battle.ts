// The rules that every mode shares: shells, crates, lives and arrivals.
import type { Difficulty, Turn } from '../../core/engine.js';
import type { Random } from '../../core/random.js';
import { DIRECTIONS, STEPS } from '../../core/grid.js';
import { drive } from './driving.js';
import { isClaimed, runEnemy, spawnEnemy } from './enemies.js';
import { cellAt, centreOf, groundAt, isBrick, OPEN, stopsShells, type Point } from './field.js';
import { fire, isWithin, newTank, TANK_SIZE } from './state.js';
import type { Battle, Enemy, Gear, Power, Shell, Tank, TanksAction, TanksEffect, Forces } from './state.js';

export const GEAR: Gear = { speed: 2, shell: 6, reload: 24, damage: 1 };

const LIVES = 3;
const PACES: Partial<Record<Difficulty, number>> = { easy: 0.75, normal: 1, hard: 1.35 };
// In pixels.
const SHELL_RADIUS = 3;
const SHELLS_MEET = 9;
// In ticks.
const RAPID_RELOAD = 11;
const FIRST_SPAWN_WAIT = 140;
const RESPAWN_WAIT = 70;
const WAVE_WAIT = 130;
const START_SHIELD = 150;
const CRATE_LIFE = 720;
const POWER_TICKS = { shield: 480, rapid: 720, freeze: 300 };

type Events = Turn<TanksEffect>;

/** All in which a mode's battle differs. */
export interface War<S extends Battle> {
  forcesOf(state: S): Forces;
  /** The crate, if any, of a kill that leaves so many enemies in its wave. */
  crateFor(state: S, left: number): Power | undefined;
  /** The wave's last enemy has fallen. */
  beaten(state: S, turn: Events): void;
  /** A little later, unless the round has ended. */
  moveOn(state: S, turn: Events): void;
  /** Sees a shell before it hits steel or a tank, and returns true to stop it. */
  intercept?(state: S, shell: Shell, turn: Events): boolean;
}

const report = (turn: Events, type: TanksEffect['type'], { x, y }: Point) => turn.emit({ type, x, y });

export const playerAt = (cell: number) => newTank(centreOf(cell), 'up', START_SHIELD);

export const isHit = (tank: Tank, shell: Shell): boolean =>
  isWithin(tank, shell, TANK_SIZE / 2 + SHELL_RADIUS);

/** What a round begins with, apart from its first wave. */
export const beginBattle = (difficulty: Difficulty, random: Random) => ({
  score: 0,
  outcome: null,
  random,
  pace: PACES[difficulty]!,
  lives: LIVES,
  driving: 'stop' as const,
  firing: false,
  timers: { spawn: FIRST_SPAWN_WAIT, respawn: 0, nextWave: 0, rapid: 0, freeze: 0 },
});

function firePlayer(gear: Gear, state: Battle, turn: Events): void {
  const { player } = state;
  if (!player || player.reload || !state.firing) return;
  fire(state, player, gear.shell, state.timers.rapid ? RAPID_RELOAD : gear.reload);
  report(turn, 'fire', player);
}

function collectCrates(state: Battle, turn: Events): void {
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

function hitEnemy(war: War<Battle>, state: Battle, enemy: Enemy<string>, turn: Events): void {
  const { gear, front, kinds } = war.forcesOf(state);
  enemy.armour -= gear.damage;
  if (enemy.armour > 0) return report(turn, 'dent', enemy);
  const { x, y } = enemy;
  const { points } = kinds[enemy.kind];
  state.enemies.splice(state.enemies.indexOf(enemy), 1);
  state.score += points;
  state.timers.spawn = front.spawnGap;
  turn.emit({ type: 'kill', x, y, points });
  const left = state.enemies.length + state.reserve.length;
  const power = left && war.crateFor(state, left);
  if (power) state.crates.push({ ...centreOf(cellAt(x, y)), power, ticks: CRATE_LIFE });
  if (left) return;
  war.beaten(state, turn);
  if (!state.outcome) state.timers.nextWave = WAVE_WAIT;
}

function hitPlayer(state: Battle, player: Tank, turn: Events): void {
  state.player = null;
  state.timers.respawn = RESPAWN_WAIT;
  state.timers.rapid = 0;
  if (!--state.lives) state.outcome ??= 'lost';
  report(turn, 'death', player);
}

/** Returns true when the shell has hit something. */
function strike(war: War<Battle>, state: Battle, shell: Shell, turn: Events): boolean {
  const ground = groundAt(state.terrain, shell.x, shell.y);
  if (isBrick(ground)) {
    state.terrain[cellAt(shell.x, shell.y)] = Math.max(
      OPEN,
      ground - (shell.hostile ? 1 : war.forcesOf(state).gear.damage),
    );
    report(turn, 'brick', shell);
    return true;
  }
  const enemy = shell.hostile ? undefined : state.enemies.find((tank) => isHit(tank, shell));
  const victim = shell.hostile && state.player && isHit(state.player, shell) ? state.player : enemy;
  const met = state.shells.find(
    (other) => other.speed && other.hostile !== shell.hostile && isWithin(other, shell, SHELLS_MEET),
  );
  if (met) met.speed = 0;
  else if (war.intercept?.(state, shell, turn)) return true;
  if (met || victim?.shield || stopsShells(ground)) report(turn, 'spark', shell);
  else if (enemy) hitEnemy(war, state, enemy, turn);
  else if (victim) hitPlayer(state, victim, turn);
  else return false;
  return true;
}

function moveShells(war: War<Battle>, state: Battle, turn: Events): void {
  for (const shell of state.shells) {
    shell.x += STEPS[shell.heading][0] * shell.speed;
    shell.y += STEPS[shell.heading][1] * shell.speed;
    if (shell.speed && strike(war, state, shell, turn)) shell.speed = 0;
  }
  // A beaten wave's last shots do no harm.
  state.shells = state.shells.filter(({ speed, hostile }) => speed && !(hostile && state.timers.nextWave));
}

function runTimers(war: War<Battle>, state: Battle, turn: Events): void {
  const { timers } = state;
  const forces = war.forcesOf(state);
  const { front } = forces;
  if (timers.rapid) timers.rapid--;
  if (timers.freeze) timers.freeze--;
  if (timers.respawn && !--timers.respawn)
    state.player ??= playerAt(front.starts.find((cell) => !isClaimed(state, cell))!);
  if (timers.nextWave && !--timers.nextWave) war.moveOn(state, turn);
  if (timers.spawn) timers.spawn--;
  else if (state.reserve.length && state.enemies.length < front.enemiesAtOnce) {
    spawnEnemy(state, forces);
    timers.spawn = front.spawnGap;
  }
}

function beginTick(tank: Tank): void {
  tank.fromX = tank.x;
  tank.fromY = tank.y;
  if (tank.reload) tank.reload--;
  if (tank.shield) tank.shield--;
}

export function tickBattle<S extends Battle>(war: War<S>, state: S, turn: Events): void {
  runTimers(war, state, turn);
  const { gear, kinds } = war.forcesOf(state);
  if (state.player) {
    beginTick(state.player);
    if (state.driving !== 'stop') drive(state, state.player, state.driving, gear.speed);
    firePlayer(gear, state, turn);
  }
  for (const enemy of state.enemies) {
    beginTick(enemy);
    if (!enemy.shield && !state.timers.freeze) runEnemy(state, enemy, kinds[enemy.kind]);
  }
  if (state.shells.length) moveShells(war, state, turn);
  if (state.crates.length) collectCrates(state, turn);
}

/** What the engine of every mode has alike. */
export const engineOf = <S extends Battle>(war: War<S>) =>
  ({
    id: 'tanks',
    difficulties: ['easy', 'normal', 'hard'],
    defaultDifficulty: 'normal',
    actions: { drive: [[...DIRECTIONS, 'stop']], trigger: [{ min: 0, max: 1 }] },

    // A press turns the hull or fires at once, so that a tap shorter than a tick is not lost.
    apply(state: S, action: TanksAction, turn: Events): boolean {
      if (action[0] === 'drive') {
        if (state.driving === action[1]) return false;
        state.driving = action[1];
        if (state.player && action[1] !== 'stop') state.player.heading = action[1];
      } else {
        if (state.firing === !!action[1]) return false;
        state.firing = !state.firing;
        firePlayer(war.forcesOf(state).gear, state, turn);
      }
      return true;
    },
  }) as const;
