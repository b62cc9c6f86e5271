// For each game, a player who keeps a round going. One call plays a short while.
import { pick, type Random, type Round } from '../../src/core/index.js';
import { centreOf, landingOf, powerOf, type HopState } from '../../src/games/hop/engine.js';
import type { MemoryState } from '../../src/games/memory/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import { COLUMNS, type SnakeState } from '../../src/games/snake/engine.js';
import type { WhackState } from '../../src/games/whack/engine.js';
import { playAim } from '../../test/games/aim-bot.js';
import { playBreakout } from '../../test/games/breakout-bot.js';
import { run } from '../../test/games/dino-bot.js';
import { fly } from '../../test/games/flappy-bot.js';
import { playPacman } from '../../test/games/pacman-bot.js';
import { playTanks } from '../../test/games/tanks-bot.js';
import { placePiece } from '../../test/games/tetris-bot.js';
import { randomAction } from '../../test/support/engines.js';

/** Ticks between a quick person's moves, where they slide and where they must think. */
const SLIDING = 15;
const THINKING = 60;
const TRIES = 40;

const eachTick =
  <R extends Round>(act: (round: R) => unknown) =>
  (round: R) => {
    act(round);
    round.step();
  };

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

function hop(round: Round<HopState>): void {
  const { state } = round;
  const reaches = landingOf(state) >= centreOf(state.platforms.at(-1)!) || powerOf(state) === 1;
  round.act([state.phase === 'charging' && reaches ? 'jump' : 'charge']);
}

/** Row by row, there and back. */
function snake(round: Round<SnakeState>): void {
  const [head] = round.state.body;
  const [way, lastColumn] = Math.floor(head / COLUMNS) % 2 ? ['left', 0] : ['right', COLUMNS - 1];
  round.act(['turn', head % COLUMNS === lastColumn ? 'down' : way]);
}

function whack(round: Round<WhackState>): void {
  round.act(['whack', round.state.moles.find(({ hit }) => !hit)?.hole ?? 0]);
  round.step(SLIDING);
}

/** Turns the first card, and then any but its twin. */
function memory(round: Round<MemoryState>, random: Random): void {
  const { cards, first } = round.state;
  const others = range(cards.length).filter((cell) => cards[cell] !== cards[0]);
  round.act(['flip', first < 0 ? 0 : pick(random, others)]);
  round.step(THINKING);
}

/** Each takes a round of its own game. */
export const PLAYERS: Record<string, (round: never, random: Random) => unknown> = {
  dino: (round: Parameters<typeof run>[0]) => run(round, round.score + 50),
  tetris: placePiece,
  tanks: eachTick(playTanks),
  match3: dawdle(THINKING),
  huarong: dawdle(SLIDING),
  snake: eachTick(snake),
  2048: dawdle(SLIDING),
  minesweeper: dawdle(THINKING),
  memory,
  gomoku: dawdle(THINKING),
  hop: eachTick(hop),
  breakout: eachTick(playBreakout),
  whack,
  othello: dawdle(THINKING),
  flappy: (round: Parameters<typeof fly>[0]) => fly(round, round.score + 1),
  sudoku: dawdle(THINKING),
  pacman: eachTick(playPacman),
  aim: eachTick(playAim),
};
