import { deflateSync, inflateSync } from 'node:zlib';
import type { Challenge } from '../../src/challenge/challenge.js';
import { createRound, nextInt, opponentMove, seedRandom } from '../../src/core/index.js';
import type { Action, Round } from '../../src/core/index.js';
import type { RoundRequest } from '../../src/core/options.js';
import { finish } from '../../src/core/task.js';
import { findHint } from '../../src/games/huarong/hint.js';
import { findSolutions } from '../../src/games/sudoku/solver.js';
import { ACTION_GAMES, botFor } from '../games/bots.js';
import { loadEngine } from '../support/catalog.js';
import { randomAction } from '../support/engines.js';

/** For the puzzles that random moves would never end. */
const SOLVERS: Record<string, (state) => Action> = {
  huarong: (state) => ['push', finish(findHint(state))!.cell!],
  memory: ({ cards, found, first }) => [
    'flip',
    cards.findIndex((card, cell) =>
      first < 0 ? !found.includes(card) : cell !== first && card === cards[first],
    ),
  ],
  sudoku({ digits }) {
    const cell = digits.indexOf(0);
    return ['write', cell, findSolutions(digits)[0][cell]];
  },
};

/** A round that has ended. An action game is played well for `goodTicks`, and then at random. */
export async function finishedRound(id: string, request: RoundRequest = {}, goodTicks = 600): Promise<Round> {
  const engine = await loadEngine(id);
  const round = createRound(engine, { difficulty: engine.difficulties[0], ...request });
  const random = seedRandom(round.seed);
  const bot = ACTION_GAMES.includes(id) && botFor(round);
  while (bot && !round.outcome && round.ticks < goodTicks) {
    bot();
    round.step();
  }
  while (!round.outcome) {
    const own = () => SOLVERS[id]?.(round.state) ?? randomAction(round.engine, random);
    if (round.act(round.awaitsOpponent ? await opponentMove(round) : own()) || bot)
      round.step(5 + nextInt(random, 60));
  }
  return round;
}

export const challengeOf = (round: Round, name = 'Ann'): Challenge => ({
  name,
  outcome: round.outcome!,
  replay: round.replay(),
  isWhole: true,
});

export const codeOf = (game: string, json: string) =>
  `${game}.1.${deflateSync(json).toString('base64url')}.end`;
export const dataIn = (link: string) =>
  JSON.parse(`${inflateSync(Buffer.from(link.split('.').at(-2)!, 'base64url'))}`);
