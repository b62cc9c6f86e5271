import { DIRECTIONS, neighbour } from '../../../../core/grid.js';
import type { Random } from '../../../../core/random.js';
import { range } from '../../../shared/numbers.js';
import {
  CELLS,
  columnOf,
  drawKind,
  holdsGem,
  isColoured,
  isCombination,
  KEY,
  PRISM,
  rowOf,
  runsOf,
  SIDE,
} from './board.js';
import type { Board, Gem, Power, Swap } from './board.js';

/** Whether a blast reaches a cell that lies so far across and down from it. */
const REACH = {
  row: (_across: number, down: number) => !down,
  column: (across: number) => !across,
  bomb: (across: number, down: number) => across + down <= 2,
  cross: (across: number, down: number) => !across || !down,
  wideCross: (across: number, down: number) => across <= 1 || down <= 1,
  greatBomb: (across: number, down: number) => across + down <= 4,
  everything: () => true,
};

export interface Blast {
  from: number;
  cells: number[];
}

/** All that goes at one moment. */
export interface Wave {
  /** The cells that lost a gem, a rock or a key. */
  cleared: number[];
  blasts: Blast[];
  /** The cells in which special gems were made. */
  made: number[];
}

const blastOf = (from: number, reach: keyof typeof REACH): Blast => ({
  from,
  cells: CELLS.filter((cell) =>
    REACH[reach](Math.abs(columnOf(cell) - columnOf(from)), Math.abs(rowOf(cell) - rowOf(from))),
  ),
});

const cellsOfKind = ({ gems }: Board, kind: number): number[] =>
  CELLS.filter((cell) => gems[cell]?.kind === kind);

const commonestKind = (board: Board): number[] =>
  range(KEY - 1)
    .map((index) => cellsOfKind(board, index + 1))
    .reduce((most, cells) => (cells.length > most.length ? cells : most));

/** The blast of two special gems that were swapped. Their own powers are spent in it. */
function combine(board: Board, [from, to]: Swap): Blast {
  const { gems } = board;
  const pair = [gems[from]!, gems[to]!];
  const other = pair.find(({ kind }) => kind !== PRISM);
  const bombs = pair.filter(({ power }) => power === 'bomb').length;
  if (!other) return blastOf(to, 'everything');
  if (pair.every(isColoured)) {
    [gems[from], gems[to]] = pair.map(({ kind }) => ({ kind }));
    return blastOf(to, (['cross', 'wideCross', 'greatBomb'] as const)[bombs]);
  }
  const cells = cellsOfKind(board, other.kind);
  if (other.power) {
    cells.forEach((cell, index) => {
      const power: Power = bombs ? 'bomb' : index % 2 ? 'row' : 'column';
      gems[cell] = { power, ...gems[cell]! };
    });
  }
  return { from: pair[0] === other ? to : from, cells };
}

/** The special gems that lines earn, by cell: where the swap was, else where lines cross, else in the middle. */
function rewardsFor({ gems }: Board, runs: number[][], swap: readonly number[]): Map<number, Gem> {
  const rewards = new Map<number, Gem>();
  const counted = new Set<number[]>();
  for (const run of [...runs].sort((a, b) => b.length - a.length)) {
    if (counted.has(run)) continue;
    const crossing = runs.filter((other) => other !== run && other.some((cell) => run.includes(cell)));
    crossing.forEach((other) => counted.add(other));
    const { kind } = gems[run[0]]!;
    const cell =
      run.find((cell) => swap.includes(cell)) ??
      run.find((cell) => crossing[0]?.includes(cell)) ??
      run[run.length >> 1];
    if (run.length >= 5) rewards.set(cell, { kind: PRISM });
    else if (crossing.length) rewards.set(cell, { kind, power: 'bomb' });
    else if (run.length === 4) rewards.set(cell, { kind, power: run[1] - run[0] === 1 ? 'row' : 'column' });
  }
  return rewards;
}

function count({ goals }: Board, goal: string): void {
  if (goals[goal]) goals[goal]--;
}

/** Takes the gem or the rock from a cell, and a layer of its ice. */
function clearCell(board: Board, cell: number): void {
  const [gem, ground] = [board.gems[cell], board.ground[cell]];
  if (gem) count(board, gem.kind === KEY ? 'key' : `gem.${gem.kind}`);
  if (ground !== 'plain') count(board, ground === 'rock' ? 'rock' : 'ice');
  board.gems[cell] = null;
  board.ground[cell] = ground === 'thickIce' ? 'ice' : 'plain';
}

const isAtBottom = (ground: Board['ground'], cell: number): boolean =>
  cell >= CELLS.length - SIDE || (ground[cell + SIDE] === 'hole' && isAtBottom(ground, cell + SIDE));

/** Clears the lines that stand, all that their special gems reach, and the keys that have come down. */
export function clearWave(board: Board, swap?: Swap): Wave {
  const { gems, ground } = board;
  const combines = swap && isCombination(gems[swap[0]]!, gems[swap[1]]!);
  const runs = runsOf(board);
  const rewards = rewardsFor(board, runs, swap ?? []);
  const blasts = combines ? [combine(board, swap)] : [];
  const spent: readonly number[] = combines ? swap : [];
  const hit = new Set([...runs.flat(), ...spent, ...(blasts[0]?.cells ?? [])]);
  // A set's loop also visits what is added on the way, so one blast sets off the next.
  for (const cell of hit) {
    const gem = gems[cell];
    if (gem?.power) blasts.push(blastOf(cell, gem.power));
    else if (gem?.kind === PRISM && !spent.includes(cell))
      blasts.push({ from: cell, cells: commonestKind(board) });
    else continue;
    for (const reached of blasts.at(-1)!.cells) hit.add(reached);
  }
  for (const cell of runs.flat()) {
    for (const direction of DIRECTIONS) {
      const beside = neighbour(cell, direction, SIDE, SIDE);
      if (ground[beside] === 'rock') hit.add(beside);
    }
  }
  const cleared = CELLS.filter((cell) =>
    gems[cell]?.kind === KEY ? isAtBottom(ground, cell) : hit.has(cell) && ground[cell] !== 'hole',
  );
  for (const cell of cleared) clearCell(board, cell);
  for (const [cell, gem] of rewards) gems[cell] = gem;
  return { cleared, blasts, made: [...rewards.keys()] };
}

/** Lets the gems fall and new ones in from above. Returns how many rows the gem now in each cell has come down. */
export function fall({ gems, ground }: Board, random: Random, kinds: number): number[] {
  const fallen = CELLS.map(() => 0);
  for (let column = 0; column < SIDE; column++) {
    const upwards = CELLS.filter((cell) => columnOf(cell) === column && holdsGem(ground[cell])).reverse();
    const kept = upwards.filter((cell) => gems[cell]);
    upwards.forEach((cell, place) => {
      const isNew = place >= kept.length;
      gems[cell] = isNew ? { kind: drawKind(random, kinds) } : gems[kept[place]];
      fallen[cell] = rowOf(cell) - (isNew ? kept.length - place - 1 : rowOf(kept[place]));
    });
  }
  return fallen;
}
