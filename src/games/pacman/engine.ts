import type { Difficulty, Engine, GameState, Turn } from '../../core/engine.js';
import type { Random } from '../../core/random.js';
import { DIRECTIONS, OPPOSITE, type Direction } from '../../core/grid.js';
import { chooseWay, MINDS, type Ghost } from './ghosts.js';
import { CLASSIC_MAZE, COLUMNS, columnOf, DOT, type Maze } from './maze.js';
import { nearestCell, positionOf, turnBack, walk, type Walker } from './walker.js';

export { cellAhead, COLUMNS, DOT, PELLET, ROWS } from './maze.js';
export { CELL_STEPS, nearestCell, positionOf, type Walker } from './walker.js';
export type { Ghost, Mind } from './ghosts.js';

const LIVES = 3;
const DOT_POINTS = 10;
const PELLET_POINTS = 50;
export const GHOST_POINTS = 200;
const GRACE_TICKS = 90;
export const INTERLUDE_TICKS = 80;
const MIN_POWER_TICKS = 150;
const POWER_TICKS_LOST_A_LEVEL = 40;
/** In cells, between centres. */
const TOUCH_DISTANCE = 0.6;

// In the steps of walker.ts: 240 to a cell.
const PLAYER_SPEED = 20;
const FRIGHTENED_SPEED = 11;
const EATEN_SPEED = 44;
const PLAYER_GAIN_A_LEVEL = 1;
const GHOST_GAIN_A_LEVEL = 1.5;
const FASTEST_LEVEL = 9;
/** A turn asked for this soon after a junction is still taken. */
const LATE_TURN_STEPS = 60;

const SETUPS: Partial<Record<Difficulty, { ghosts: number; ghostSpeed: number; powerTicks: number }>> = {
  easy: { ghosts: 2, ghostSpeed: 14, powerTicks: 540 },
  normal: { ghosts: 4, ghostSpeed: 16, powerTicks: 420 },
  hard: { ghosts: 4, ghostSpeed: 19, powerTicks: 300 },
};

export interface PacmanState extends GameState {
  random: Random;
  difficulty: Difficulty;
  level: number;
  lives: number;
  /** For each cell: 0, `DOT` or `PELLET`. */
  food: number[];
  player: Walker;
  /** The turn to take at the first chance. The player stands still until there is one. */
  wanted: Direction | null;
  ghosts: Ghost[];
  /** Ticks of the chase and scatter cycle, which waits while a pellet lasts. */
  clock: number;
  /** Ticks left of the power pellet. */
  power: number;
  /** Everything stands still for a moment after a life or a level. */
  interlude: { after: 'caught' | 'level'; ticks: number } | null;
}

export type PacmanAction = ['turn', Direction];
export type PacmanEffect = {
  type: 'dot' | 'pellet' | 'ghost' | 'caught' | 'level';
  cell: number;
  points: number;
};

/** All in which a mode's chase differs. */
export interface Course<S = PacmanState> {
  mazeOf(level: number): Maze;
  /** How many steps of speed a level has over the first. */
  gainOf(level: number): number;
  /** The steps that a ghost gains for each of those. */
  ghostGain: number;
  /** For the ghost that is being eaten. */
  ghostPoints(state: S): number;
}

const startingPlaces = ({ start, lairs }: Maze, difficulty: Difficulty) => ({
  player: { cell: start, heading: 'right', along: 0, stride: 0 } satisfies Walker,
  ghosts: MINDS.slice(0, SETUPS[difficulty]!.ghosts).map((mind): Ghost => ({
    mind,
    cell: lairs[mind],
    heading: columnOf(lairs[mind]) < COLUMNS / 2 ? 'left' : 'right',
    along: 0,
    stride: 0,
    mood: 'normal',
    grace: GRACE_TICKS,
  })),
  clock: 0,
  power: 0,
  interlude: null,
});

function report(state: PacmanState, turn: Turn<PacmanEffect>, type: PacmanEffect['type'], points = 0): void {
  state.score += points;
  turn.emit({ type, cell: nearestCell(state.player), points });
}

function interrupt(state: PacmanState, turn: Turn<PacmanEffect>, after: 'caught' | 'level'): void {
  state.interlude = { after, ticks: INTERLUDE_TICKS };
  state.wanted = null;
  for (const walker of [state.player, ...state.ghosts]) walker.stride = 0;
  report(state, turn, after);
}

function movePlayer({ isOpen }: Maze, gain: number, state: PacmanState): void {
  const { player, wanted } = state;
  if (!wanted) return;
  if (wanted === OPPOSITE[player.heading] && player.along) turnBack(player);
  else if (wanted !== player.heading && player.along <= LATE_TURN_STEPS && isOpen(player.cell, wanted))
    player.along = 0;
  walk(player, PLAYER_SPEED + PLAYER_GAIN_A_LEVEL * gain, () =>
    [wanted, player.heading].find((way) => isOpen(player.cell, way)),
  );
}

function eat(gain: number, state: PacmanState, turn: Turn<PacmanEffect>): void {
  const cell = nearestCell(state.player);
  const food = state.food[cell];
  if (!food) return;
  state.food[cell] = 0;
  if (food === DOT) report(state, turn, 'dot', DOT_POINTS);
  else {
    const { powerTicks } = SETUPS[state.difficulty]!;
    state.power = Math.max(MIN_POWER_TICKS, powerTicks - POWER_TICKS_LOST_A_LEVEL * gain);
    for (const ghost of state.ghosts) {
      if (ghost.mood !== 'normal') continue;
      ghost.mood = 'frightened';
      turnBack(ghost);
    }
    report(state, turn, 'pellet', PELLET_POINTS);
  }
  if (!state.food.some(Boolean)) interrupt(state, turn, 'level');
}

function moveGhost(maze: Maze, extraSpeed: number, state: PacmanState, ghost: Ghost): void {
  if (ghost.grace) ghost.grace--;
  if (ghost.mood === 'frightened' && !state.power) ghost.mood = 'normal';
  const speed =
    ghost.mood === 'normal'
      ? SETUPS[state.difficulty]!.ghostSpeed + extraSpeed
      : ghost.mood === 'eaten'
        ? EATEN_SPEED
        : FRIGHTENED_SPEED;
  walk(ghost, speed, () => {
    if (ghost.mood === 'eaten' && ghost.cell === maze.lairs[ghost.mind]) {
      ghost.mood = 'normal';
      ghost.grace = GRACE_TICKS;
    }
    return chooseWay(maze, state, ghost);
  });
}

export function touches(player: Walker, other: Walker): boolean {
  const [playerX, playerY] = positionOf(player);
  const [otherX, otherY] = positionOf(other);
  const across = Math.abs(playerX - otherX);
  return Math.min(across, Math.abs(COLUMNS - across)) + Math.abs(playerY - otherY) < TOUCH_DISTANCE;
}

function endInterlude(course: Pick<Course, 'mazeOf'>, state: PacmanState): void {
  if (!state.lives) return void (state.outcome = 'lost');
  if (state.interlude!.after === 'level') state.food = course.mazeOf(++state.level).layFood();
  Object.assign(state, startingPlaces(course.mazeOf(state.level), state.difficulty));
}

export const beginChase = (
  maze: Maze,
  level: number,
  difficulty: Difficulty,
  random: Random,
): PacmanState => ({
  score: 0,
  outcome: null,
  random,
  difficulty,
  level,
  lives: LIVES,
  food: maze.layFood(),
  wanted: null,
  ...startingPlaces(maze, difficulty),
});

export function tickChase<S extends PacmanState>(
  course: Course<S>,
  state: S,
  turn: Turn<PacmanEffect>,
): void {
  if (state.interlude) {
    if (!--state.interlude.ticks) endInterlude(course, state);
    return;
  }
  const maze = course.mazeOf(state.level);
  const gain = course.gainOf(state.level);
  if (state.power) state.power--;
  else state.clock++;
  movePlayer(maze, gain, state);
  eat(gain, state, turn);
  for (const ghost of state.ghosts) {
    if (state.interlude) return;
    moveGhost(maze, course.ghostGain * gain, state, ghost);
    if (ghost.grace || ghost.mood === 'eaten' || !touches(state.player, ghost)) continue;
    if (ghost.mood === 'frightened') {
      ghost.mood = 'eaten';
      report(state, turn, 'ghost', course.ghostPoints(state));
    } else {
      state.lives--;
      interrupt(state, turn, 'caught');
    }
  }
}

const CLASSIC: Course = {
  mazeOf: () => CLASSIC_MAZE,
  gainOf: (level) => Math.min(level, FASTEST_LEVEL) - 1,
  ghostGain: GHOST_GAIN_A_LEVEL,
  ghostPoints: () => GHOST_POINTS,
};

const pacman: Engine<PacmanState, PacmanAction, PacmanEffect> = {
  id: 'pacman',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { turn: [DIRECTIONS] },

  init: ({ difficulty }, random) => beginChase(CLASSIC_MAZE, 1, difficulty, random),

  apply(state, [, direction]) {
    if (state.wanted === direction) return false;
    state.wanted = direction;
    return true;
  },

  tick: (state, turn) => tickChase(CLASSIC, state, turn),
};

export default pacman;
