// What a player gains by learning a list of moves by heart. The tests and the strength benchmarks share it.
import { createRound, type Difficulty, type Effect, type Engine } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import { range } from '../../src/games/shared/numbers.js';
import type { PlaceAction, StoneState } from '../../src/games/shared/stones.js';

export interface Lesson {
  seed: string;
  difficulty: Difficulty;
  side: 'black' | 'white';
  /** The level that looks for wins, in this many games. */
  teacher: Difficulty;
  games: number;
  /** On how many further seeds each win is tried blind, to choose the best. */
  trials: number;
}

export const FRESH_SEEDS = 100;

/** Learns lines that beat a level, and plays the best of them blind on fresh seeds. */
export async function learnLine<S extends StoneState, E extends Effect>(
  engine: Engine<S, PlaceAction, E>,
  { seed, difficulty, side, teacher, games, trials }: Lesson,
): Promise<{ learnt: number; wins: number }> {
  const { think } = await engine.opponent!.load();

  /** The player takes the first cell that is allowed of those that `wish` lists. Gives the cells played, for a win. */
  function play(name: string, wish: (state: S) => number[]): number[] | undefined {
    const round = createRound(engine, { seed: `${seed} ${name}`, difficulty, side });
    const line: number[] = [];
    while (!round.outcome) {
      if (round.awaitsOpponent) round.act(finish(think(round.state)));
      else line.push(wish(round.state).find((cell) => round.act(['place', cell]))!);
    }
    return round.outcome === 'won' ? line : undefined;
  }

  const countWins = (line: number[], name: string, seeds: number) =>
    range(seeds).filter((index) => play(`${name} ${index}`, ({ cells }) => [...line, ...cells.keys()]))
      .length;

  const taught = (state: S) => [finish(think({ ...state, difficulty: teacher }))[1]];
  const lines = range(games)
    .map((index) => play(`learn ${index}`, taught))
    .filter((line) => line !== undefined)
    .map((line) => ({ line, wins: countWins(line, 'trial', trials) }))
    .sort((one, other) => other.wins - one.wins || one.line.length - other.line.length);
  return { learnt: lines.length, wins: lines.length && countWins(lines[0].line, 'fresh', FRESH_SEEDS) };
}
