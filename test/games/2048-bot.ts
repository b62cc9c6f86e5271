import { DIRECTIONS } from '../../src/core/grid.js';
import { seedRandom, type Round } from '../../src/core/index.js';
import type { Game2048Action, Game2048Effect, Game2048State } from '../../src/games/2048/engine.js';

type Round2048 = Round<Game2048State, Game2048Action, Game2048Effect>;

/** Higher is better: room, neighbours that can merge, and lines that rise or fall all the way. */
function worthOf({ tiles, outcome }: Game2048State): number {
  const side = Math.sqrt(tiles.length);
  const ranks = tiles.map((value) => value && Math.log2(value));
  let worth = outcome ? -1e9 : 0;
  for (let line = 0; line < 2 * side; line++) {
    const at = (place: number) => ranks[line < side ? line * side + place : place * side + line - side];
    let [rises, falls] = [0, 0];
    for (let place = 0; place < side; place++) {
      worth += at(place) ? -11 * at(place) ** 3 : 270;
      if (!place) continue;
      const step = at(place) ** 3 - at(place - 1) ** 3;
      if (at(place) && !step) worth += 700;
      if (step > 0) rises += step;
      else falls -= step;
    }
    worth -= 47 * Math.min(rises, falls);
  }
  return worth;
}

/** Looks two moves ahead, as a keen player does. It imagines new tiles of its own, and cannot see the real ones. */
export function playToGoal(round: Round2048): boolean {
  const random = seedRandom('imagined');
  const after = (state: Game2048State, way: (typeof DIRECTIONS)[number]) => {
    const next: Game2048State = { ...state, random, stage: 'beyond' };
    return round.engine.apply(next, ['slide', way], { ticks: 0, emit() {} }) ? next : undefined;
  };
  const valuesOf = (state: Game2048State, depth: number): number[] =>
    DIRECTIONS.map((way) => {
      const next = after(state, way);
      if (!next) return -Infinity;
      return depth > 1 && !next.outcome ? Math.max(...valuesOf(next, depth - 1)) : worthOf(next);
    });
  while (!round.outcome && round.state.stage === 'climbing') {
    const values = valuesOf(round.state, 2);
    round.act(['slide', DIRECTIONS[values.indexOf(Math.max(...values))]]);
  }
  return round.state.stage !== 'climbing';
}
