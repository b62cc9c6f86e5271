// The strength of Othello's levels. Arguments name the matches, such as `expert:grhino:30`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Random } from '../../src/core/index.js';
import type { OthelloState } from '../../src/games/othello/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import { STONE_NAMES } from '../../src/games/shared/stones.js';
import { built, note, report, SEED } from '../headless/harness.js';
import { levelOf, MOST_BLIND_WINS, playMatch } from './stone-match.js';

const { createRound, pick } = await built<typeof import('../../src/core/index.js')>('core/index');
const { finish } = await built<typeof import('../../src/core/task.js')>('core/task');
const { default: engine, squareName } =
  await built<typeof import('../../src/games/othello/engine.js')>('games/othello/engine');

const MATCHES = [
  'normal:easy:200',
  'hard:normal:200',
  'expert:hard:40',
  'expert:easy:60',
  'expert:grhino:30',
  'blind:normal:40',
  'foreseen:hard:100',
  'foreseen:expert:100',
];
const OPENING_MOVES = 6;
/** Where Debian's grhino package puts it. */
const GRHINO = process.env.GRHINO ?? '/usr/games/gtp-rhino';

/** Asks GRhino at level 3, without its opening book, for one move. */
async function grhino(state: OthelloState, moves: readonly number[]): Promise<number> {
  const round = createRound(engine, { side: 'friend' });
  const commands = ['boardsize 8', 'clear_board'];
  for (const cell of moves) {
    commands.push(`play ${STONE_NAMES[round.state.turn]} ${squareName(cell)}`);
    round.act(['place', cell]);
  }
  const child = spawn(GRHINO, ['-l', '3', '-b', '0'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  child.stdin.end([...commands, `genmove ${STONE_NAMES[state.turn]}`, 'quit', ''].join('\n'));
  let answer = '';
  for await (const line of createInterface(child.stdout)) {
    if (line.startsWith('?')) throw new Error(`GRhino refused a command: ${line}`);
    answer = line.match(/^= ([a-h][1-8])/i)?.[1].toLowerCase() ?? answer;
  }
  await closed;
  return state.legal.find((cell) => squareName(cell) === answer) ?? -1;
}

function opening(random: Random): number[] {
  const round = createRound(engine, { side: 'friend' });
  return Array.from({ length: OPENING_MOVES }, () => {
    const cell = pick(random, round.state.legal);
    round.act(['place', cell]);
    return cell;
  });
}

/** Plays one game on many seeds at once, and follows the commonest reply for as long as enough of them make it. */
async function foresee(level: string, seeds: number): Promise<void> {
  const { think } = await engine.opponent!.load();
  const difficulty = levelOf(engine, level);
  for (const side of ['black', 'white']) {
    let rounds = range(seeds).map((index) =>
      createRound(engine, { seed: `${SEED} ${index}`, difficulty, side }),
    );
    const counts: number[] = [];
    while (rounds.length > MOST_BLIND_WINS && !rounds[0].outcome) {
      const [{ state, awaitsOpponent }] = rounds;
      const learnt = awaitsOpponent ? undefined : finish(think({ ...state, difficulty: 'hard' }));
      for (const round of rounds) round.act(learnt ?? finish(think(round.state)));
      const alike = state.cells.map((_, cell) => rounds.filter((round) => round.state.last === cell));
      [rounds] = alike.sort((one, other) => other.length - one.length);
      if (awaitsOpponent) counts.push(rounds.length);
    }
    const what = `othello foreseen ${side}:${level}, seed ${SEED}`;
    report(what, counts.join(', '), `down to ${MOST_BLIND_WINS}`, rounds.length <= MOST_BLIND_WINS);
  }
}

for (const match of process.argv.length > 2 ? process.argv.slice(2) : MATCHES) {
  const [first, level, seeds] = match.split(':');
  if (first === 'foreseen') await foresee(level, +seeds);
  else if (match.includes('grhino') && !existsSync(GRHINO)) note(match, `skipped: there is no ${GRHINO}`);
  else await playMatch({ engine, opening, outsiders: { grhino } }, match);
}
