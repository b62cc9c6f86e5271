// Strength and thinking time of Gomoku's levels. Arguments name the matches, such as `expert:easy:50`.
import { nextInt } from '../src/core/index.js';
import { think } from '../src/games/gomoku/ai.js';
import engine, { SIZE, type GomokuState } from '../src/games/gomoku/engine.js';
import type { Random } from '../src/core/index.js';
import { playMatch } from './stone-match.js';

const MATCHES = ['normal:easy:200', 'hard:normal:100', 'expert:hard:16', 'expert:easy:100'];

/** Any empty cell of the central seven by seven. */
function openingMove(state: GomokuState, random: Random): number {
  const cell = (4 + nextInt(random, 7)) * SIZE + 4 + nextInt(random, 7);
  return state.cells[cell] ? openingMove(state, random) : cell;
}

for (const match of process.argv.length > 2 ? process.argv.slice(2) : MATCHES) {
  await playMatch({ engine, think, openingMoves: 4, openingMove }, match);
}
