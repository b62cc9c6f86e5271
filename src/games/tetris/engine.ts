import {
  TICKS_PER_SECOND,
  type Difficulty,
  type Engine,
  type GameState,
  type Turn,
} from '../../core/engine.js';
import { shuffle, type Random } from '../../core/random.js';
import { bottomOf, dropDistance, fits, isFull, kicksOf, KINDS, ROWS, spinOf, withPiece } from './pieces.js';
import type { Kind, Piece, Spin, Stack } from './pieces.js';
import { award, levelOf, type Award, type Tally } from './scoring.js';

export { blocksOf, COLUMNS, dropDistance, ROWS, type Kind, type Piece } from './pieces.js';
export { levelOf } from './scoring.js';

export const PREVIEWS = 5;
export const LOCK_DELAY_TICKS = 30;
const MAX_LOCK_RESETS = 15;
const REPEAT_DELAY_TICKS = 10;
const REPEAT_TICKS = 2;
const SOFT_DROP_MS = 25;
const SOFT_DROP_POINTS = 1;
const HARD_DROP_POINTS = 2;
const SPAWN_COLUMN = 4;

/** Milliseconds a row: on level 1, what each level takes off, and the least. */
const GRAVITY: Partial<Record<Difficulty, [first: number, step: number, least: number]>> = {
  easy: [1100, 70, 260],
  normal: [800, 80, 120],
  hard: [300, 30, 30],
};

export interface FallingPiece extends Piece {
  /** Time since it last fell, in thousandths of a tick so that any number of milliseconds is exact. */
  fall: number;
  restingTicks: number;
  lockResets: number;
  lowestRow: number;
  /** What its last movement was worth as a spin. */
  spin: Spin;
}

export interface TetrisState extends GameState, Tally {
  random: Random;
  difficulty: Difficulty;
  stack: Stack;
  piece: FallingPiece;
  /** Pieces brought into play so far, those from the hold included. */
  spawned: number;
  /** The first `PREVIEWS` are on show. */
  queue: Kind[];
  held: Kind | null;
  canHold: boolean;
  repeat: 'left' | 'right' | 'none';
  ticksToRepeat: number;
  softDrop: 'on' | 'off';
}

export type TetrisAction =
  | ['move', 'left' | 'right' | 'down']
  | ['repeat', TetrisState['repeat']]
  | ['softDrop', TetrisState['softDrop']]
  | ['rotate', 'right' | 'left']
  | ['drop']
  | ['hold'];

export interface Landing extends Award {
  /** `feat` is a spin, four lines or an empty well. */
  type: 'lock' | 'clear' | 'feat';
  piece: Piece;
  /** The rows that it fell in a hard drop. */
  dropped: number;
  /** The stack before its full rows were taken out. */
  before: Stack;
}

export type TetrisEffect = Landing | { type: 'move' | 'rotate' | 'hold' | 'level' };

function takeNext(random: Random, queue: Kind[]): Kind {
  if (queue.length <= PREVIEWS) queue.push(...shuffle(random, [...KINDS]));
  return queue.shift()!;
}

/** A piece enters above the well and, where there is room, comes fully into view at once. */
function enter(stack: Stack, kind: Kind): FallingPiece {
  const piece = { kind, x: SPAWN_COLUMN, y: ROWS, turn: 0 };
  if (fits(stack, piece)) piece.y -= Math.min(kind === 'I' ? 1 : 2, dropDistance(stack, piece));
  return { ...piece, fall: 0, restingTicks: 0, lockResets: 0, lowestRow: piece.y, spin: 'none' };
}

function spawn(state: TetrisState, kind = takeNext(state.random, state.queue)): void {
  state.piece = enter(state.stack, kind);
  state.spawned++;
  if (!fits(state.stack, state.piece)) state.outcome = 'lost';
}

/** After any movement: a new lowest row renews the lock delay, and other moves restart it a limited number of times. */
function renewLockDelay(piece: FallingPiece): void {
  const row = bottomOf(piece);
  if (row < piece.lowestRow) Object.assign(piece, { lowestRow: row, restingTicks: 0, lockResets: 0 });
  else if (piece.restingTicks && piece.lockResets < MAX_LOCK_RESETS) {
    piece.restingTicks = 0;
    piece.lockResets++;
  }
}

function shift({ stack, piece }: TetrisState, across: number, up: number): boolean {
  if (!fits(stack, piece, across, up)) return false;
  piece.x += across;
  piece.y += up;
  piece.spin = 'none';
  renewLockDelay(piece);
  return true;
}

function move(state: TetrisState, way: 'left' | 'right' | 'down', turn: Turn<TetrisEffect>): boolean {
  if (way === 'down') {
    if (!shift(state, 0, -1)) return false;
    state.score += SOFT_DROP_POINTS;
    state.piece.fall = 0;
  } else {
    if (!shift(state, way === 'left' ? -1 : 1, 0)) return false;
    turn.emit({ type: 'move' });
  }
  return true;
}

function rotate({ stack, piece }: TetrisState, way: number, turn: Turn<TetrisEffect>): boolean {
  const places = kicksOf(piece, way);
  const kick = places.findIndex((place) => fits(stack, place));
  if (kick < 0) return false;
  Object.assign(piece, places[kick], { spin: spinOf(stack, places[kick], kick) });
  renewLockDelay(piece);
  turn.emit({ type: 'rotate' });
  return true;
}

function lock(state: TetrisState, dropped: number, turn: Turn<TetrisEffect>): void {
  const { piece } = state;
  const level = levelOf(state);
  const before = withPiece(state.stack, piece);
  state.stack = before.filter((row) => !isFull(row));
  const lines = before.length - state.stack.length;
  const earned = award(state, lines, piece.spin, !state.stack.length);
  state.canHold = true;
  if (!lines && bottomOf(piece) >= ROWS) state.outcome = 'lost';
  else spawn(state);
  const isFeat = lines === 4 || piece.spin !== 'none' || earned.allClear;
  turn.emit({ type: isFeat ? 'feat' : lines ? 'clear' : 'lock', piece, dropped, before, ...earned });
  if (levelOf(state) > level) turn.emit({ type: 'level' });
}

function hardDrop(state: TetrisState, turn: Turn<TetrisEffect>): boolean {
  const rows = dropDistance(state.stack, state.piece);
  if (rows) shift(state, 0, -rows);
  state.score += rows * HARD_DROP_POINTS;
  lock(state, rows, turn);
  return true;
}

function hold(state: TetrisState, turn: Turn<TetrisEffect>): boolean {
  const { held, piece, canHold } = state;
  if (!canHold) return false;
  state.held = piece.kind;
  state.canHold = false;
  spawn(state, held ?? undefined);
  turn.emit({ type: 'hold' });
  return true;
}

function fall(state: TetrisState): void {
  const { piece } = state;
  const [first, step, least] = GRAVITY[state.difficulty]!;
  const isSoft = state.softDrop === 'on';
  const rowTime =
    TICKS_PER_SECOND * (isSoft ? SOFT_DROP_MS : Math.max(least, first - step * (levelOf(state) - 1)));
  piece.fall += 1000;
  if (piece.fall < rowTime) return;
  piece.fall %= rowTime;
  if (shift(state, 0, -1) && isSoft) state.score += SOFT_DROP_POINTS;
}

const tetris: Engine<TetrisState, TetrisAction, TetrisEffect> = {
  id: 'tetris',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: {
    move: [['left', 'right', 'down']],
    repeat: [['left', 'right', 'none']],
    softDrop: [['on', 'off']],
    rotate: [['right', 'left']],
    drop: [],
    hold: [],
  },

  init({ difficulty }, random) {
    const queue: Kind[] = [];
    return {
      score: 0,
      outcome: null,
      lines: 0,
      streak: 0,
      hardClears: 0,
      random,
      difficulty,
      stack: [],
      piece: enter([], takeNext(random, queue)),
      spawned: 1,
      queue,
      held: null,
      canHold: true,
      repeat: 'none',
      ticksToRepeat: 0,
      softDrop: 'off',
    };
  },

  apply(state, [name, value], turn) {
    switch (name) {
      case 'move':
        return move(state, value, turn);
      case 'rotate':
        return rotate(state, value === 'right' ? 1 : -1, turn);
      case 'drop':
        return hardDrop(state, turn);
      case 'hold':
        return hold(state, turn);
      case 'repeat':
        if (state.repeat === value) return false;
        state.repeat = value;
        state.ticksToRepeat = REPEAT_DELAY_TICKS;
        return true;
      case 'softDrop':
        if (state.softDrop === value) return false;
        state.softDrop = value;
        return true;
    }
  },

  tick(state, turn) {
    // Against a wall the repeat stays charged, so the piece slips into the first opening.
    if (state.repeat !== 'none' && --state.ticksToRepeat <= 0)
      state.ticksToRepeat = move(state, state.repeat, turn) ? REPEAT_TICKS : 0;
    fall(state);
    const { stack, piece } = state;
    if (!fits(stack, piece, 0, -1) && ++piece.restingTicks >= LOCK_DELAY_TICKS) lock(state, 0, turn);
  },
};

export default tetris;
