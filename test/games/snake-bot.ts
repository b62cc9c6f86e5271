import type { Round } from '../../src/core/index.js';
import { DIRECTIONS } from '../../src/core/grid.js';
import { cellAhead, COLUMNS } from '../../src/games/snake/engine.js';
import type { SnakeAction, SnakeEffect, SnakeState } from '../../src/games/snake/engine.js';

type SnakeRound = Round<SnakeState, SnakeAction, SnakeEffect>;

/** Heads for the apple, as a person does. Sooner or later it traps itself. */
export function chaseFood(round: SnakeRound): void {
  const { body, food, ticksSinceStep } = round.state;
  if (ticksSinceStep !== 1) return;
  const distance = (cell: number) =>
    body.includes(cell)
      ? Infinity
      : Math.abs((cell % COLUMNS) - (food % COLUMNS)) +
        Math.abs(Math.floor(cell / COLUMNS) - Math.floor(food / COLUMNS));
  const [best] = DIRECTIONS.toSorted(
    (one, other) => distance(cellAhead(body[0], one)) - distance(cellAhead(body[0], other)),
  );
  round.act(['turn', best]);
}

/** Row by row, there and back. It is slow to eat, and never bites itself. */
export function sweepRows(round: SnakeRound): void {
  const [head] = round.state.body;
  const goesLeft = Math.floor(head / COLUMNS) % 2;
  const atRowEnd = head % COLUMNS === (goesLeft ? 0 : COLUMNS - 1);
  round.act(['turn', atRowEnd ? 'down' : goesLeft ? 'left' : 'right']);
}
