// Matches for Othello and Gomoku.
import type { Effect, Engine, Random } from '../../src/core/index.js';
import { BLACK, WHITE, type PlaceAction, type StoneState } from '../../src/games/shared/stones.js';
import { built, figure, median, note, quantile, report, SEED, timed } from '../headless/harness.js';

const { createRound, seedRandom } = await built<typeof import('../../src/core/index.js')>('core/index');
const { finish } = await built<typeof import('../../src/core/task.js')>('core/task');

/** The least share of the points, in percent. Any other pairing is of neighbouring levels. */
const TARGETS: Record<string, number> = { 'expert:easy': 98, 'expert:grhino': 75 };
const CLEAR_LEAD = 65;

export type Player<S> = (state: S, moves: readonly number[]) => number | Promise<number>;

export interface Contest<S extends StoneState, E extends Effect> {
  engine: Engine<S, PlaceAction, E>;
  /** The first moves of a game. */
  opening(random: Random): number[];
  outsiders?: Record<string, Player<S>>;
}

/** Plays a match written as `expert:easy:50`. Each opening is played twice, with the colours swapped. */
export async function playMatch<S extends StoneState, E extends Effect>(
  { engine, opening, outsiders }: Contest<S, E>,
  match: string,
): Promise<void> {
  const [first, second, games] = match.split(':');
  if (!(+games > 0)) throw new RangeError(`"${match}" is not a match such as expert:easy:50`);
  const mind = await engine.opponent!.load();
  const moveMs: number[] = [];

  function playerOf(name: string): Player<S> {
    if (outsiders?.[name]) return outsiders[name];
    const difficulty = engine.difficulties.find((level) => level === name);
    if (!difficulty) throw new RangeError(`unknown player "${name}"`);
    return (state) => {
      let cell = -1;
      const ms = timed(() => ([, cell] = finish(mind.think({ ...state, difficulty }))));
      if (name === first) moveMs.push(ms);
      return cell;
    };
  }

  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < +games; game++) {
    const round = createRound(engine, { seed: `${SEED} ${game}`, side: 'friend' });
    const firstMoves = opening(seedRandom(`${SEED} opening ${game >> 1}`));
    const colour = game % 2 ? WHITE : BLACK;
    const moves: number[] = [];
    while (!round.outcome) {
      const { state } = round;
      const cell =
        firstMoves[moves.length] ?? (await playerOf(state.turn === colour ? first : second)(state, moves));
      if (!round.act(['place', cell])) throw new Error(`illegal move ${cell} after ${moves}`);
      moves.push(cell);
    }
    const result = round.state.winner === colour ? 'won' : round.state.winner ? 'lost' : 'drawn';
    tally[result]++;
    if (first === 'expert' && result !== 'won')
      console.log(`  ${result} as ${colour === BLACK ? 'Black' : 'White'}: ${moves}`);
  }
  const share = (100 * (tally.won + tally.drawn / 2)) / +games;
  const target = TARGETS[`${first}:${second}`] ?? CLEAR_LEAD;
  const found = `+${tally.won} =${tally.drawn} -${tally.lost}, ${share.toFixed(1)}%`;
  report(`${engine.id} ${match}, seed ${SEED}`, found, `at least ${target}%`, share >= target);
  note(`  a move by ${first}`, `median ${figure(median(moveMs))} ms, most ${figure(quantile(moveMs, 1))}`);
}
