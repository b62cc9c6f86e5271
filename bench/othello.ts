// Othello's move generator, solver and levels. Arguments name the parts: `perft`, `solve:20` for the endgames of
// $REFERENCE_DIR/othello.txt with up to 20 empty squares, and matches such as `expert:grhino:12`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { createRound, pick } from '../src/core/index.js';
import { think } from '../src/games/othello/ai.js';
import engine, { solve, squareName, type OthelloState } from '../src/games/othello/engine.js';
import { STONE_NAMES } from '../src/games/shared/stones.js';
import { PERFT_COUNTS, perft, readEndgames } from '../test/games/othello-support.js';
import { referencePath, withReference } from '../test/support/reference.js';
import { cpuMs, playMatch } from './stone-match.js';

const PARTS = [
  'perft',
  'solve:20',
  'normal:easy:200',
  'hard:normal:200',
  'expert:hard:6',
  'expert:easy:20',
  'expert:grhino:12',
];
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

function checkPerft(): void {
  const start = cpuMs();
  const leaves = perft(PERFT_COUNTS.length);
  if (leaves !== PERFT_COUNTS.at(-1)) throw new Error(`perft counted ${leaves}`);
  console.log(`perft ${PERFT_COUNTS.length}: ${leaves} in ${(cpuMs() - start).toFixed(0)} ms`);
}

async function solveEndgames(maxEmpties: number): Promise<void> {
  if (withReference.skip) return console.log(`solve: skipped, ${withReference.skip}`);
  for (const { position, empties, score, bestMoves } of readEndgames(
    readFileSync(referencePath('othello.txt'), 'utf8'),
  )) {
    if (empties > maxEmpties) continue;
    const start = cpuMs();
    const found = await solve(position);
    if (found.score !== score || !bestMoves.includes(found.move))
      throw new Error(`${position}: found ${found.move} ${found.score}`);
    console.log(`${empties} empty: ${found.move} ${found.score} in ${(cpuMs() - start).toFixed(0)} ms`);
  }
}

for (const part of process.argv.length > 2 ? process.argv.slice(2) : PARTS) {
  if (part === 'perft') checkPerft();
  else if (part.startsWith('solve:')) await solveEndgames(+part.split(':')[1]);
  else if (part.includes('grhino') && !existsSync(GRHINO)) console.log(`${part}: skipped, no ${GRHINO}`);
  else
    await playMatch(
      {
        engine,
        think,
        openingMoves: 6,
        openingMove: ({ legal }, random) => pick(random, legal),
        outsiders: { grhino },
      },
      part,
    );
}
