import { CELLS, columnOf, KEY, PRISM, swapped, swapsOf, type Board, type Swap } from './board.js';
import { clearWave } from './cascade.js';

/** What each thing is worth, where a cleared cell is 1. */
const WORTH = { goal: 4, underKey: 5, special: 9, prism: 20 };

function worthOf(before: Board, swap: Swap): number {
  const board = swapped(before, swap);
  const keys = CELLS.filter((cell) => board.gems[cell]?.kind === KEY);
  const { cleared, made } = clearWave(board, swap);
  const underKeys = cleared.filter((cell) =>
    keys.some((key) => cell >= key && columnOf(cell) === columnOf(key)),
  );
  let worth = cleared.length + WORTH.underKey * underKeys.length;
  for (const goal in board.goals) worth += WORTH.goal * (before.goals[goal] - board.goals[goal]);
  for (const cell of made) worth += board.gems[cell]!.kind === PRISM ? WORTH.prism : WORTH.special;
  return worth;
}

/** Judges by what a player can see: the first wave, and none of the gems to come. Of equals it takes the lowest. */
export const bestSwap = (board: Board): Swap =>
  swapsOf(board)
    .map((swap) => ({ swap, worth: worthOf(board, swap) }))
    .reduce((best, next) => (next.worth >= best.worth ? next : best)).swap;
