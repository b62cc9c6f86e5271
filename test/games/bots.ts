import type { Round } from '../../src/core/index.js';
import { playAim } from './aim-bot.js';
import { playBreakout } from './breakout-bot.js';
import { dinoBot } from './dino-bot.js';
import { flappyBot } from './flappy-bot.js';
import { playHop } from './hop-bot.js';
import { playPacman } from './pacman-bot.js';
import { chaseFood } from './snake-bot.js';
import { playTanks } from './tanks-bot.js';
import { placePiece } from './tetris-bot.js';
import { playWhack } from './whack-bot.js';

const BOTS: Record<string, () => (round: never) => unknown> = {
  dino: dinoBot,
  tetris: () => placePiece,
  tanks: () => playTanks,
  snake: () => chaseFood,
  hop: () => playHop,
  breakout: () => playBreakout,
  whack: () => playWhack,
  flappy: flappyBot,
  pacman: () => playPacman,
  aim: () => playAim,
};

export const ACTION_GAMES = Object.keys(BOTS);

/** A player for one round of an action game, to be called once a tick. */
export function botFor(round: Round): () => void {
  const play = BOTS[round.engine.id]();
  // Each bot is listed under the id of the engine that it plays.
  return () => void play(round as never);
}
