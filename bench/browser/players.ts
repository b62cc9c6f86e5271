// Rounds that bots have played in Node. A page repeats them tick for tick, so no thinking is measured with the game.
import { createRound, type Action, type GameState, type Round } from '../../src/core/index.js';
import { isWaiting, JUMP_TICKS, speedOf, type DinoState } from '../../src/games/dino/engine.js';
import { BIRD_RADIUS, gapOf, PIPE_WIDTH, type FlappyState } from '../../src/games/flappy/engine.js';
import { centreOf, landingOf, powerOf, type HopState } from '../../src/games/hop/engine.js';
import { DIRECTIONS } from '../../src/games/shared/grid.js';
import { cellAhead, COLUMNS, type SnakeState } from '../../src/games/snake/engine.js';
import type { WhackState } from '../../src/games/whack/engine.js';
import { playAim } from '../../test/games/aim-bot.js';
import { playBreakout } from '../../test/games/breakout-bot.js';
import { playPacman } from '../../test/games/pacman-bot.js';
import { playTanks } from '../../test/games/tanks-bot.js';
import { placePiece } from '../../test/games/tetris-bot.js';
import { loadEngine } from '../../test/support/catalog.js';
import { SEED } from '../headless/harness.js';

const REACTION_TICKS = 24;
/** A bot that has stopped acting is stuck, and its round would be too cheap. */
const MOST_IDLE_TICKS = 240;
const MAX_SEEDS = 50;

type Played<S extends GameState> = Round<S, Action>;

function playSnake(round: Played<SnakeState>): void {
  const { body, food, ticksSinceStep } = round.state;
  if (ticksSinceStep !== 1) return;
  const distance = (cell: number) =>
    body.includes(cell)
      ? Infinity
      : Math.abs((cell % COLUMNS) - (food % COLUMNS)) +
        Math.abs(Math.floor(cell / COLUMNS) - Math.floor(food / COLUMNS));
  const [best] = DIRECTIONS.toSorted(
    (one, other) => distance(cellAhead(body[0], one)) - distance(cellAhead(body[0], other)),
  );
  round.act(['turn', best]);
}

function playDino(round: Played<DinoState>): void {
  const { state } = round;
  const next = state.obstacles.find(({ x, kind }) => x > state.distance && kind !== 'highBird');
  const isClose = next && ((next.x - state.distance) * 60) / speedOf(state) <= JUMP_TICKS / 2;
  if (isWaiting(state) || (isClose && !state.height)) round.act(['jump']);
}

function playFlappy(round: Played<FlappyState>): void {
  const { state } = round;
  const next = state.pipes.find(({ x }) => x + PIPE_WIDTH / 2 + BIRD_RADIUS > state.x)!;
  const lowest = next.y + gapOf(state) / 2 - BIRD_RADIUS - 2;
  if (!state.flying || (state.y + state.fall > lowest && state.fall > -2)) round.act(['flap']);
}

function playHop(round: Played<HopState>): void {
  const { state } = round;
  if (state.phase === 'standing' && round.ticks % REACTION_TICKS === 0) round.act(['charge']);
  else if (powerOf(state) >= 1 || landingOf(state) >= centreOf(state.platforms.at(-1)!)) round.act(['jump']);
}

function playWhack(round: Played<WhackState>): void {
  const { moles, ticksLeft } = round.state;
  const mole = moles.find(({ hit, since }) => !hit && since - ticksLeft > REACTION_TICKS);
  if (mole) round.act(['whack', mole.hole]);
}

const PLAYERS: Record<string, (round: never) => void> = {
  dino: playDino,
  tetris: placePiece,
  tanks: playTanks,
  snake: playSnake,
  hop: playHop,
  breakout: playBreakout,
  whack: playWhack,
  flappy: playFlappy,
  pacman: playPacman,
  aim: playAim,
};

export const ACTION_GAMES = Object.keys(PLAYERS);

/** A round that is still alive after `ticks`. */
export async function recordRound(id: string, ticks: number) {
  const engine = await loadEngine(id);
  for (let attempt = 0; attempt < MAX_SEEDS; attempt++) {
    const round = createRound(engine, { seed: `bench ${SEED} ${attempt}` });
    while (!round.outcome && round.ticks < ticks) {
      round.step();
      // Each player is listed under the id of the engine that it plays.
      PLAYERS[id](round as never);
    }
    if (!round.outcome && round.log.at(-1)![0] > ticks - MOST_IDLE_TICKS) return round.replay();
  }
  throw new Error(`the bot never lasted ${ticks} ticks in ${id}`);
}
