import type { Engine, GameState, Turn } from '../../core/engine.js';
import { nextFloat, pick, type Random } from '../../core/random.js';
import { DIRECTIONS, neighbour, type Direction } from '../../core/grid.js';
import { range } from '../shared/numbers.js';

export interface Board {
  side: number;
  winningTile: number;
  /** How many tiles arrive after a move, where there is room. */
  newTiles: number;
}

export const CLASSIC_BOARD: Board = { side: 4, winningTile: 2048, newTiles: 1 };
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
  spawned: number[];
}

/** Each line's cells, starting from the wall that the tiles slide to. */
function linesOf(side: number, direction: Direction): number[][] {
  const cellAt = (line: number, place: number) =>
    direction === 'left' || direction === 'right' ? line * side + place : place * side + line;
  const places = direction === 'left' || direction === 'up' ? range(side) : range(side).reverse();
  return range(side).map((line) => places.map((place) => cellAt(line, place)));
}

function spawn(random: Random, tiles: number[]): number {
  const cell = pick(
    random,
    range(tiles.length).filter((candidate) => !tiles[candidate]),
  );
  tiles[cell] = nextFloat(random) < CHANCE_OF_FOUR ? 4 : 2;
  return cell;
}

const canMove = (tiles: number[], side: number) =>
  tiles.some(
    (value, cell) =>
      !value || DIRECTIONS.some((direction) => tiles[neighbour(cell, direction, side, side)] === value),
  );

function slide(
  { side, winningTile, newTiles }: Board,
  state: Game2048State,
  direction: Direction,
  turn: Turn<Game2048Effect>,
): boolean {
  const tiles = state.tiles.map(() => 0);
  const slides: Slide[] = [];
  const merged: number[] = [];
  for (const line of linesOf(side, direction)) {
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
  if (state.stage === 'climbing' && tiles.includes(winningTile)) state.stage = 'deciding';
  const spawned: number[] = [];
  while (spawned.length < newTiles && tiles.includes(0)) spawned.push(spawn(state.random, tiles));
  if (!canMove(tiles, side)) state.outcome = state.stage === 'climbing' ? 'lost' : 'won';
  turn.emit({ type: merged.length ? 'merge' : 'slide', slides, merged, spawned });
  return true;
}

export const engineFor = (board: Board): Engine<Game2048State, Game2048Action, Game2048Effect> => ({
  id: '2048',
  rulesVersion: 1,
  difficulties: ['normal'],
  defaultDifficulty: 'normal',
  actions: { slide: [DIRECTIONS], continue: [], finish: [] },
  undoable: true,

  init(_options, random) {
    const tiles = range(board.side * board.side).fill(0);
    spawn(random, tiles);
    spawn(random, tiles);
    return { score: 0, outcome: null, random, tiles, moves: 0, stage: 'climbing' };
  },

  apply(state, action, turn) {
    if (action[0] === 'slide') return state.stage !== 'deciding' && slide(board, state, action[1], turn);
    if (state.stage !== 'deciding') return false;
    state.stage = 'beyond';
    if (action[0] === 'finish') state.outcome = 'won';
    return true;
  },
});

export default engineFor(CLASSIC_BOARD);
