// For each game, a player who keeps a round going. One call plays a short while.
import { pick, type Random, type Round } from '../../src/core/index.js';
import type { MemoryState } from '../../src/games/memory/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import { ACTION_GAMES, botFor } from '../../test/games/bots.js';
import { sweepRows } from '../../test/games/snake-bot.js';
import { randomAction } from '../../test/support/engines.js';

/** Ticks between a quick person's moves, where they slide and where they must think. */
const SLIDING = 15;
const THINKING = 60;
const TRIES = 40;

/** Any move that does not end the round, and failing that an undo. */
const dawdle = (ticks: number) => (round: Round, random: Random) => {
  const { engine } = round;
  round.step(ticks);
  for (let tries = 0; tries < TRIES; tries++) {
    const action = randomAction(engine, random);
    const trial = JSON.parse(JSON.stringify(round.state));
    if (engine.apply(trial, action, { ticks: 0, emit() {} }) && !trial.outcome) return round.act(action);
  }
  round.act(['undo']);
};

/** Turns the first card, and then any but its twin. */
function memory(round: Round<MemoryState>, random: Random): void {
  const { cards, first } = round.state;
  const others = range(cards.length).filter((cell) => cards[cell] !== cards[0]);
  round.act(['flip', first < 0 ? 0 : pick(random, others)]);
  round.step(THINKING);
}

/** Games with no bot, and Snake, whose usual one would not last. Each takes a round of its own game. */
const PLAYERS: Record<string, (round: never, random: Random) => unknown> = {
  match3: dawdle(THINKING),
  huarong: dawdle(SLIDING),
  2048: dawdle(SLIDING),
  minesweeper: dawdle(THINKING),
  memory,
  gomoku: dawdle(THINKING),
  othello: dawdle(THINKING),
  sudoku: dawdle(THINKING),
  snake: sweepRows,
};

export function playerFor(round: Round, random: Random): () => void {
  const { id } = round.engine;
  // `PLAYERS` lists each player under the id of the engine that it plays.
  const play = id in PLAYERS ? () => PLAYERS[id](round as never, random) : botFor(round);
  return () => {
    play();
    if (ACTION_GAMES.includes(id)) round.step();
  };
}
