import type { Task } from '../../core/task.js';
import type { Hint } from '../../runtime/game.js';
import { groupsOf, pointsFor, without } from './board.js';
import { playOut, targetOf } from './deal.js';
import type { Match3State } from './engine.js';

/**
 * Tries every group, and the dealer's way of playing after it with each kind saved in turn. The line behind one hint
 * is among those tried for the next, so hints followed from the start of a level reach its target.
 */
export function* findHint({ board, level, points, kinds }: Match3State): Task<Hint | undefined> {
  let best: { group: number[]; shortBy: number; moves: number } | undefined;
  for (const group of groupsOf(board)) {
    const need = targetOf(level) - points - pointsFor(group.length);
    for (let saved = 1; saved <= kinds; saved++) {
      const rest = playOut(without(board, group), need, saved);
      const shortBy = Math.max(0, need - rest.points);
      const moves = 1 + rest.moves;
      if (!best || (shortBy - best.shortBy || moves - best.moves) < 0) best = { group, shortBy, moves };
      yield;
    }
  }
  if (!best) return;
  const text = best.shortBy ? 'hintShort' : best.moves > 1 ? 'hintLine' : 'hintLast';
  return { text, values: { moves: best.moves }, cell: best.group[0] };
}
