import { pick } from '../../core/random.js';
import { OPPOSITE, type Direction } from '../../core/grid.js';
import type { PacmanState } from './engine.js';
import { cellAhead, cellOf, columnOf, rowOf, type Maze } from './maze.js';
import { nearestCell, type Walker } from './walker.js';

export const MINDS = ['hunter', 'ambusher', 'flanker', 'drifter'] as const;
export type Mind = (typeof MINDS)[number];

export interface Ghost extends Walker {
  mind: Mind;
  mood: 'normal' | 'frightened' | 'eaten';
  /** Ticks for which it touches nothing. */
  grace: number;
}

const AMBUSH_CELLS = 4;
/** Nearer than this, the drifter loses its nerve. */
const SHY_CELLS = 6;
const SCATTER_TICKS = 6 * 60;
const CHASE_TICKS = 16 * 60;

const CORNERS: Record<Mind, number> = {
  hunter: cellOf(13, 3),
  ambusher: cellOf(1, 3),
  flanker: cellOf(13, 17),
  drifter: cellOf(1, 17),
};

export const isScattering = ({ clock }: PacmanState): boolean =>
  clock % (SCATTER_TICKS + CHASE_TICKS) < SCATTER_TICKS;

/** How a ghost rates the cells that it could enter: lowest is best. */
function ratingFor(maze: Maze, state: PacmanState, { mind, mood, cell }: Ghost): (cell: number) => number {
  const { distancesTo, isOpen, lairs } = maze;
  const towards = (target: number) => (next: number) => distancesTo(target)[next];
  const { heading } = state.player;
  let prey = nearestCell(state.player);
  if (mood === 'eaten') return towards(lairs[mind]);
  if (mood === 'frightened') return (next) => -distancesTo(prey)[next];
  if (isScattering(state) || (mind === 'drifter' && distancesTo(prey)[cell] < SHY_CELLS))
    return towards(CORNERS[mind]);
  if (mind === 'flanker') {
    // It makes for the point opposite the hunter, with the player between them.
    const hunter = state.ghosts[0].cell;
    const x = 2 * columnOf(prey) - columnOf(hunter);
    const y = 2 * rowOf(prey) - rowOf(hunter);
    return (next) => Math.abs(columnOf(next) - x) + Math.abs(rowOf(next) - y);
  }
  for (let lead = 0; mind === 'ambusher' && lead < AMBUSH_CELLS && isOpen(prey, heading); lead++)
    prey = cellAhead(prey, heading);
  return towards(prey);
}

/** A ghost thinks only at junctions, and never turns back by choice unless it has been eaten. */
export function chooseWay(maze: Maze, state: PacmanState, ghost: Ghost): Direction {
  const ways = maze
    .exitsOf(ghost.cell)
    .filter((way) => ghost.mood === 'eaten' || way !== OPPOSITE[ghost.heading]);
  if (ways.length === 1) return ways[0];
  const rate = ratingFor(maze, state, ghost);
  const ratings = ways.map((way) => rate(cellAhead(ghost.cell, way)));
  const best = Math.min(...ratings);
  return pick(
    state.random,
    ways.filter((_, index) => ratings[index] === best),
  );
}
