// What the benchmarks of Othello and Gomoku share.
import type { Effect, Engine } from '../../src/core/index.js';
import type { PlaceAction, StoneState } from '../../src/games/shared/stones.js';
import { atMost, built, figure, median, note, quantile, SEED, sum, timeSteps } from './harness.js';

const { createRound } = await built<typeof import('../../src/core/index.js')>('core/index');

const MOVES = 40;
const LONGEST_TASK_MS = 16;
/** "About a second". */
const LONGEST_MOVE_MS = 1500;

/** `expert` plays itself. `searches` gives the counters of the searches so far. */
export async function timeExpert<S extends StoneState, E extends Effect>(
  name: string,
  engine: Engine<S, PlaceAction, E>,
  searches: () => { nodes: number }[],
): Promise<void> {
  const { think } = await engine.opponent!.load();
  const moves: number[][] = [];
  while (moves.length < MOVES) {
    const round = createRound(engine, {
      seed: `${SEED} ${moves.length}`,
      difficulty: 'expert',
      side: 'friend',
    });
    while (!round.outcome && moves.length < MOVES) {
      const steps: number[] = [];
      round.act(timeSteps(think(round.state), steps));
      moves.push(steps);
    }
  }
  const nodes = sum(searches().map((search) => search.nodes));
  const moveMs = moves.map(sum);
  note(`${name} expert's search`, `${figure(nodes / sum(moveMs) / 1000)} million nodes a second`);
  atMost(
    `${name} expert, a move`,
    quantile(moveMs, 1),
    LONGEST_MOVE_MS,
    ` ms at most, median ${figure(median(moveMs))}`,
  );
  atMost(`${name} expert, a step`, quantile(moves.flat(), 1), LONGEST_TASK_MS, ' ms at most');
}
