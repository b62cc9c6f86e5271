// Matches for Othello and Gomoku.
import type { Effect, Engine, Random } from '../../src/core/index.js';
import {
  BLACK,
  WHITE,
  type PlaceAction,
  type Stone,
  type StoneState,
} from '../../src/games/shared/stones.js';
import { FRESH_SEEDS, learnLine } from '../../test/games/blind-lines.js';
import { built, figure, median, note, quantile, report, SEED, stopwatch, sum } from '../headless/harness.js';

const { createRound, seedRandom } = await built<typeof import('../../src/core/index.js')>('core/index');
const { finish } = await built<typeof import('../../src/core/task.js')>('core/task');

/** The least share of the points, in percent. Any other pairing is of neighbouring levels. */
const TARGETS: Record<string, number> = { 'expert:easy': 98, 'expert:grhino': 75, 'expert:released': 85 };
const EVEN_STEP = { least: 70, most: 90 };
export const MOST_BLIND_WINS = 3;
const BLIND_TRIALS = 20;

export type Player<S> = (state: S, moves: readonly number[]) => number | Promise<number>;

export interface Contest<S extends StoneState, E extends Effect> {
  engine: Engine<S, PlaceAction, E>;
  /** The first moves of a game. */
  opening(random: Random): number[];
  outsiders?: Record<string, Player<S>>;
}

export function levelOf({ difficulties }: Pick<Engine, 'difficulties'>, name: string) {
  const difficulty = difficulties.find((level) => level === name);
  if (!difficulty) throw new RangeError(`unknown player "${name}"`);
  return difficulty;
}

/** The level above looks for wins with each colour, in so many games, and the best is played blind. */
async function playBlind<S extends StoneState, E extends Effect>(
  engine: Engine<S, PlaceAction, E>,
  level: string,
  games: number,
): Promise<void> {
  const difficulty = levelOf(engine, level);
  const teacher = difficulty === 'normal' ? 'hard' : 'expert';
  for (const side of ['black', 'white'] as const) {
    const lesson = { seed: SEED, difficulty, side, teacher, games, trials: BLIND_TRIALS } as const;
    const { learnt, wins } = await learnLine(engine, lesson);
    const found = `best of ${learnt} lines wins ${wins} of ${FRESH_SEEDS}`;
    const what = `${engine.id} blind ${side}:${level}, seed ${SEED}`;
    if (learnt) report(what, found, `at most ${MOST_BLIND_WINS}`, wins <= MOST_BLIND_WINS);
    else note(what, `no win to learn in ${games} games`);
  }
}

/** Plays a match written as `expert:easy:50` or `blind:hard:20`. Each opening is played twice, with the colours swapped. */
export async function playMatch<S extends StoneState, E extends Effect>(
  { engine, opening, outsiders }: Contest<S, E>,
  match: string,
): Promise<void> {
  const [first, second, games] = match.split(':');
  if (!(+games > 0)) throw new RangeError(`"${match}" is not a match such as expert:easy:50`);
  if (first === 'blind') return playBlind(engine, second, +games);
  const mind = await engine.opponent!.load();
  const moveMs: Record<string, number[]> = { [first]: [], [second]: [] };

  async function ask(name: string, state: S, moves: number[]): Promise<number> {
    const elapsed = stopwatch();
    const cell = outsiders?.[name]
      ? await outsiders[name](state, moves)
      : finish(mind.think({ ...state, difficulty: levelOf(engine, name) }))[1];
    moveMs[name].push(elapsed());
    return cell;
  }

  const tally = { won: 0, drawn: 0, lost: 0 };
  const winners: Stone[] = [];
  let firstMoves: number[] = [];
  for (let game = 0; game < +games; game++) {
    const round = createRound(engine, { seed: `${SEED} ${game}`, side: 'friend' });
    if (game % 2 === 0) firstMoves = opening(seedRandom(`${SEED} opening ${game >> 1}`));
    const colour = game % 2 ? WHITE : BLACK;
    const moves: number[] = [];
    while (!round.outcome) {
      const { state } = round;
      const cell =
        firstMoves[moves.length] ?? (await ask(state.turn === colour ? first : second, state, moves));
      if (!round.act(['place', cell])) throw new Error(`illegal move ${cell} after ${moves}`);
      moves.push(cell);
    }
    const result = round.state.winner === colour ? 'won' : round.state.winner ? 'lost' : 'drawn';
    tally[result]++;
    winners.push(round.state.winner);
    if (first === 'expert' && result !== 'won')
      console.log(`  ${result} as ${colour === BLACK ? 'Black' : 'White'}: ${moves}`);
  }
  const share = (100 * (tally.won + tally.drawn / 2)) / +games;
  const least = TARGETS[`${first}:${second}`];
  const found = `+${tally.won} =${tally.drawn} -${tally.lost}, ${share.toFixed(1)}%`;
  const target = least ? `at least ${least}%` : `${EVEN_STEP.least} to ${EVEN_STEP.most}%`;
  const isMet = least ? share >= least : share >= EVEN_STEP.least && share <= EVEN_STEP.most;
  report(`${engine.id} ${match}, seed ${SEED}`, found, target, isMet);
  // An opening that is already decided holds any player to half of its two games.
  const [black, white] = [BLACK, WHITE].map(
    (colour) =>
      winners.filter((one, game) => game % 2 && one === colour && winners[game - 1] === colour).length,
  );
  note('  openings won twice by one colour', `${black} by Black, ${white} by White`);
  // GRhino thinks in a process of its own, which this clock does not see.
  for (const [name, times] of Object.entries(moveMs).filter(([name]) => name !== 'grhino')) {
    const [mean, middle, most] = [sum(times) / times.length, median(times), quantile(times, 1)].map(figure);
    note(`  ${times.length} moves by ${name}`, `mean ${mean} ms, median ${middle}, most ${most}`);
  }
}
