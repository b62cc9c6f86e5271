import { nextFloat, nextInt, type Random } from '../../core/random.js';
import { finish, type Task } from '../../core/task.js';
import { groupsOf, pointsFor, without, type Board } from './board.js';

const FIRST_TARGET = 800;
const TARGET_STEP = 400;
const FIRST_SIDE = 8;
const MAX_SIDE = 12;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;

/** The chance that a gem is of the favoured kind rather than drawn evenly: what each level and each failed deal add. */
const FAVOUR_PER_LEVEL = 0.003;
const FAVOUR_PER_RETRY = 0.03;

/** Every level of several rounds, as when a server checks them side by side. */
const REMEMBERED_DEALS = 1000;

const deals = new Map<string, { board: Board; randomAfter: Random }>();

export const targetOf = (level: number): number => FIRST_TARGET + TARGET_STEP * (level - 1);

/**
 * Plays as a thoughtful person does, saving one kind of gem so that it falls together, until `need` points are made
 * or no group is left. Each choice depends only on the board and the points still needed.
 */
export function playOut(board: Board, need: number, saved: number): { points: number; moves: number } {
  let moves = 0;
  let points = 0;
  while (points < need) {
    const groups = groupsOf(board);
    if (!groups.length) break;
    const largest = groups.reduce((best, group) => (group.length > best.length ? group : best));
    const finishes = points + pointsFor(largest.length) >= need;
    const group = (!finishes && groups.find(([cell]) => board.cells[cell] !== saved)) || largest;
    points += pointsFor(group.length);
    moves++;
    board = without(board, group);
  }
  return { points, moves };
}

/** Deals until the solver reaches the target. Each retry favours one kind more, so that the search always ends soon. */
export function* dealLevel(random: Random, level: number, kinds: number): Task<Board> {
  const columns = Math.min(MAX_SIDE, FIRST_SIDE + ((level - 1) >> 1));
  const rows = Math.min(MAX_SIDE, FIRST_SIDE + (level >> 1));
  const favoured = 1 + nextInt(random, kinds);
  for (let favour = FAVOUR_PER_LEVEL * (level - 1); ; favour += FAVOUR_PER_RETRY) {
    const cells = Array.from({ length: columns * rows }, () =>
      nextFloat(random) < favour ? favoured : 1 + nextInt(random, kinds),
    );
    const board = { columns, cells };
    if (playOut(board, targetOf(level), favoured).points >= targetOf(level)) return board;
    yield;
  }
}

/** A deal costs a thousand moves' work, and undo lets one be asked for again and again, so it is remembered. */
export function dealLevelOnce(random: Random, level: number, kinds: number): Board {
  const key = `${random} ${level} ${kinds}`;
  const deal = deals.get(key) ?? { board: finish(dealLevel(random, level, kinds)), randomAfter: [...random] };
  deals.set(key, deal);
  if (deals.size > REMEMBERED_DEALS) deals.delete(deals.keys().next().value!);
  Object.assign(random, deal.randomAfter);
  return { ...deal.board, cells: [...deal.board.cells] };
}
