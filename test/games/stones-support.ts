import assert from 'node:assert/strict';
import type { Effect, Round } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import {
  BLACK,
  EMPTY,
  WHITE,
  type PlaceAction,
  type Stone,
  type StoneState,
} from '../../src/games/shared/stones.js';

/** X is black, O is white and a dot is empty. */
export const readStones = (drawing: string): Stone[] =>
  [...drawing.replace(/\s/g, '')].map((mark) => (mark === 'X' ? BLACK : mark === 'O' ? WHITE : EMPTY));

/** Plays a round to its end against its own opponent, and returns the cells that `choose` played. */
export async function playOut<S extends StoneState, E extends Effect>(
  round: Round<S, PlaceAction, E>,
  choose: (state: S) => number,
): Promise<number[]> {
  const { think } = await round.engine.opponent!.load();
  const chosen: number[] = [];
  while (!round.outcome) {
    if (round.awaitsOpponent) assert.ok(round.act(finish(think(round.state))));
    else {
      const cell = choose(round.state);
      if (!round.act(['place', cell])) break;
      chosen.push(cell);
    }
  }
  return chosen;
}
