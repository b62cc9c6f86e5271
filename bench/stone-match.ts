// Matches for the Othello and Gomoku benchmarks.
import {
  createRound,
  seedRandom,
  type Difficulty,
  type Effect,
  type Engine,
  type Random,
} from '../src/core/index.js';
import type { Task } from '../src/core/task.js';
import { BLACK, WHITE, type PlaceAction, type StoneState } from '../src/games/shared/stones.js';

export type Player<S> = (state: S, moves: readonly number[]) => number | Promise<number>;

export interface Arena<S extends StoneState, E extends Effect> {
  engine: Engine<S, PlaceAction, E>;
  think(state: S, difficulty: Difficulty): Task<PlaceAction>;
  openingMoves: number;
  openingMove(state: S, random: Random): number;
  outsiders?: Record<string, Player<S>>;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const quantile = (values: number[], share: number) =>
  values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))].toFixed(1);

/** Plays a match written as `expert:easy:50`. Each random opening is played twice, with the colours swapped. */
export async function playMatch<S extends StoneState, E extends Effect>(arena: Arena<S, E>, match: string) {
  const [first, second, games] = match.split(':');
  const moveMs: number[] = [];
  const stepMs: number[] = [];

  const playerOf = (name: string): Player<S> => {
    const level = arena.engine.difficulties.find((difficulty) => difficulty === name);
    const outsider = arena.outsiders?.[name];
    if (outsider) return outsider;
    if (!level) throw new Error(`unknown player "${name}"`);
    return (state) => {
      const task = arena.think(state, level);
      const start = cpuMs();
      for (;;) {
        const before = performance.now();
        const step = task.next();
        if (name === first) stepMs.push(performance.now() - before);
        if (!step.done) continue;
        if (name === first) moveMs.push(cpuMs() - start);
        return step.value[1];
      }
    };
  };

  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < +games; game++) {
    const round = createRound(arena.engine, { seed: `match ${game}`, side: 'friend' });
    const random = seedRandom(`opening ${game >> 1}`);
    const colour = game % 2 ? WHITE : BLACK;
    const moves: number[] = [];
    while (!round.outcome) {
      const { state } = round;
      const player = playerOf(state.turn === colour ? first : second);
      const cell =
        moves.length < arena.openingMoves ? arena.openingMove(state, random) : await player(state, moves);
      if (!round.act(['place', cell])) throw new Error(`illegal move ${cell} after ${moves}`);
      moves.push(cell);
    }
    tally[round.state.winner === colour ? 'won' : round.state.winner ? 'lost' : 'drawn']++;
  }
  const share = (100 * (tally.won + tally.drawn / 2)) / +games;
  console.log(
    `${first} against ${second}: +${tally.won} =${tally.drawn} -${tally.lost} (${share.toFixed(1)}%);`,
    `CPU ms a move: median ${quantile(moveMs, 0.5)}, most ${quantile(moveMs, 1)};`,
    `ms between yields: median ${quantile(stepMs, 0.5)}, 99% ${quantile(stepMs, 0.99)}`,
  );
}
