// The board is solved a few tiles at a time, each group by a shortest way that leaves the earlier groups alone.
// Every hint shortens that way or starts a later group, so hints cannot go round in a circle.
import type { Task } from '../../core/task.js';
import type { Hint } from '../../runtime/game.js';
import { DIRECTIONS, neighbour } from '../../core/grid.js';
import { range } from '../shared/numbers.js';
import { GAP, lineTo, type HuarongState } from './engine.js';

const POSITIONS_PER_YIELD = 1000;

/** The homes of each group in turn: the top row and the left column are peeled off until two rows of three remain. */
function stagesOf(side: number): number[][] {
  const stages: number[][] = [];
  // The last two of a line can only go in together.
  const addLine = (line: number[]) =>
    stages.push(...(line.length > 3 ? [line.slice(0, -2), line.slice(-2)] : [line]));
  for (let left = side; left >= 3; left--) {
    const corner = (side - left) * (side + 1);
    addLine(range(left).map((place) => corner + place));
    if (left > 3) addLine(range(left - 1).map((place) => corner + (place + 1) * side));
  }
  const done = stages.flat();
  return [...stages, range(side * side - 1).filter((cell) => !done.includes(cell))];
}

/**
 * The cells that the gap visits on a shortest way to bring a group home, moving only within `free`.
 * A position is a number whose digits, in base `free.length`, are the places of the gap and of the group's tiles.
 */
function* shortestWay({ side, tiles }: HuarongState, homes: number[], free: number[]): Task<number[]> {
  const base = free.length;
  const encode = (cells: number[]) => cells.reduceRight((code, cell) => code * base + free.indexOf(cell), 0);
  const exits = free.map((cell) =>
    DIRECTIONS.map((way) => free.indexOf(neighbour(cell, way, side, side))).filter((place) => place >= 0),
  );
  const start = encode([GAP, ...homes.map((home) => home + 1)].map((tile) => tiles.indexOf(tile)));
  const goal = encode(homes);
  const count = homes.reduce((product) => product * base, base);
  const cameFrom = new Int32Array(count).fill(-1);
  const queue = new Int32Array(count);
  cameFrom[start] = queue[0] = start;

  for (let head = 0, tail = 1; head < tail; head++) {
    const position = queue[head];
    const gap = position % base;
    if (Math.floor(position / base) === goal) {
      const way = [free[gap]];
      for (let at = position; at !== start; at = cameFrom[at]) way.unshift(free[cameFrom[at] % base]);
      return way;
    }
    for (const exit of exits[gap]) {
      let next = position - gap + exit;
      for (let digit = base; digit < count; digit *= base)
        if (Math.floor(position / digit) % base === exit) next += (gap - exit) * digit;
      if (cameFrom[next] >= 0) continue;
      cameFrom[next] = position;
      queue[tail++] = next;
    }
    if (head % POSITIONS_PER_YIELD === 0) yield;
  }
  return [];
}

export function* findHint(state: HuarongState): Task<Hint | undefined> {
  const { side, tiles } = state;
  let free = range(tiles.length);
  for (const homes of stagesOf(side)) {
    if (homes.some((home) => tiles[home] !== home + 1)) {
      const way = yield* shortestWay(state, homes, free);
      if (!way.length) return;
      // Slides in one direction are a single push.
      const step = way[1] - way[0];
      let end = 1;
      while (way[end + 1] - way[end] === step) end++;
      let cell = way[end];
      // The push that completes the group may as well take along the tiles behind it that also arrive home.
      while (end === way.length - 1 && tiles[cell + step] === cell + 1 && lineTo(state, cell + step).length)
        cell += step;
      const group = homes.map((home) => home + 1);
      return {
        text: 'hintPush',
        values: { tile: tiles[cell], group },
        cell,
        because: group.map((tile) => tiles.indexOf(tile)),
      };
    }
    free = free.filter((cell) => !homes.includes(cell));
  }
}
