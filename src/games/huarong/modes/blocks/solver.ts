import type { Task } from '../../../../core/task.js';
import { CELLS, coveredBy, GATE, KINDS, reachOf, type Block } from './board.js';

const POSITIONS_PER_YIELD = 200;

/** A position is a number with a digit for each cell: the kind of block whose corner is there. Like blocks are not told apart. */
const DIGITS = [1];
while (DIGITS.length < CELLS) DIGITS.push(DIGITS.at(-1)! * (KINDS.length + 1));
const codeOf = ({ kind, at }: Block): number => (KINDS.indexOf(kind) + 1) * DIGITS[at];

export type Slide = readonly [from: number, to: number];

interface Position {
  blocks: readonly Block[];
  code: number;
  came?: { from: Position; by: Slide };
}

const slidesTo = ({ came }: Position): Slide[] => (came ? [...slidesTo(came.from), came.by] : []);

/** The fewest slides that bring the general to the gate, by a breadth-first search. Empty if there is no way. */
export function* solve(start: readonly Block[]): Task<Slide[]> {
  const queue: Position[] = [{ blocks: start, code: start.reduce((sum, block) => sum + codeOf(block), 0) }];
  const seen = new Set([queue[0].code]);
  for (let head = 0; head < queue.length; head++) {
    const from = queue[head];
    const covered = coveredBy(from.blocks);
    for (const block of from.blocks) {
      for (const at of reachOf(block, covered)) {
        if (at === block.at) continue;
        const moved = { kind: block.kind, at };
        const code = from.code - codeOf(block) + codeOf(moved);
        if (seen.has(code)) continue;
        seen.add(code);
        const blocks = from.blocks.map((other) => (other === block ? moved : other));
        const position: Position = { blocks, code, came: { from, by: [block.at, at] } };
        if (block.kind === 'general' && at === GATE) return slidesTo(position);
        queue.push(position);
      }
    }
    if (head % POSITIONS_PER_YIELD === 0) yield;
  }
  return [];
}
