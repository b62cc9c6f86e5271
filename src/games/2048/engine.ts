import type { Engine, GameState, Turn } from '../../core/engine.js';
import { nextFloat, pick, type Random } from '../../core/random.js';
import { DIRECTIONS, neighbour, type Direction } from '../../core/grid.js';
import { range } from '../shared/numbers.js';

export const SIDE = 4;
const WINNING_TILE = 2048;
const CHANCE_OF_FOUR = 0.1;

export interface Game2048State extends GameState {
  random: Random;
  /** Row by row; 0 is empty. */
  tiles: number[];
  moves: number;
  /** `deciding` waits for the player to go on or to stop after making the winning tile. */
  stage: 'climbing' | 'deciding' | 'beyond';
}

export type Game2048Action = ['slide', Direction] | ['continue'] | ['finish'];

export interface Slide {
  from: number;
  to: number;
  value: number;
}

export interface Game2048Effect {
  /** `merge` is a slide in which tiles merged. */
  type: 'slide' | 'merge';
  /** Every tile that was on the board, those that stayed put included. */
  slides: Slide[];
  merged: number[];
  spawned: number;
}

/** Each line's cells, starting from the wall that the tiles slide to. */
const lines = (cellAt: (line: number, place: number) => number) =>
  range(SIDE).map((line) => range(SIDE).map((place) => cellAt(line, place)));

const LINES: Record<Direction, number[][]> = {
  left: lines((row, place) => row * SIDE + place),
  right: lines((row, place) => row * SIDE + SIDE - 1 - place),
  up: lines((column, place) => place * SIDE + column),
  down: lines((column, place) => (SIDE - 1 - place) * SIDE + column),
};

function spawn(random: Random, tiles: number[]): number {
  const cell = pick(
    random,
    range(tiles.length).filter((candidate) => !tiles[candidate]),
  );
  tiles[cell] = nextFloat(random) < CHANCE_OF_FOUR ? 4 : 2;
  return cell;
}

const canMove = (tiles: number[]) =>
  tiles.some(
    (value, cell) =>
      !value || DIRECTIONS.some((direction) => tiles[neighbour(cell, direction, SIDE, SIDE)] === value),
  );

function slide(state: Game2048State, direction: Direction, turn: Turn<Game2048Effect>): boolean {
  const tiles = state.tiles.map(() => 0);
  const slides: Slide[] = [];
  const merged: number[] = [];
  for (const line of LINES[direction]) {
    let filled = 0;
    for (const from of line) {
      const value = state.tiles[from];
      if (!value) continue;
      const last = line[filled - 1];
      const merges = tiles[last] === value && !merged.includes(last);
      const to = merges ? last : line[filled++];
      if (merges) merged.push(to);
      tiles[to] += value;
      slides.push({ from, to, value });
    }
  }
  if (slides.every(({ from, to }) => from === to)) return false;

  state.tiles = tiles;
  state.moves++;
  for (const cell of merged) state.score += tiles[cell];
  if (state.stage === 'climbing' && tiles.includes(WINNING_TILE)) state.stage = 'deciding';
  const spawned = spawn(state.random, tiles);
  if (!canMove(tiles)) state.outcome = state.stage === 'climbing' ? 'lost' : 'won';
  turn.emit({ type: merged.length ? 'merge' : 'slide', slides, merged, spawned });
  return true;
}

const game2048: Engine<Game2048State, Game2048Action, Game2048Effect> = {
  id: '2048',
  rulesVersion: 1,
  difficulties: ['normal'],
  defaultDifficulty: 'normal',
  actions: { slide: [DIRECTIONS], continue: [], finish: [] },
  undoable: true,

  init(_options, random) {
    const tiles = range(SIDE * SIDE).fill(0);
    spawn(random, tiles);
    spawn(random, tiles);
    return { score: 0, outcome: null, random, tiles, moves: 0, stage: 'climbing' };
  },

  apply(state, action, turn) {
    if (action[0] === 'slide') return state.stage !== 'deciding' && slide(state, action[1], turn);
    if (state.stage !== 'deciding') return false;
    state.stage = 'beyond';
    if (action[0] === 'finish') state.outcome = 'won';
    return true;
  },
};

export default game2048;
