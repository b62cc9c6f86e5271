import { OnlineError } from 'mini-games-panel/online/serving';
import type { Services } from '../services.js';
import { boardKind } from './board.js';
import { holdemKind } from './holdem/kind.js';
import { raceKind } from './race.js';
import type { Kind } from './table.js';

/** How a game is played in a room. */
export async function kindOf(game: string, { games, workers, rounds }: Services): Promise<Kind> {
  if (game === 'holdem') return holdemKind(workers);
  const engine = await games.engineOf(game);
  if (engine.seatToMove && engine.winningSeat) return boardKind(engine);
  if (!engine.opponent && !engine.seatToMove) return raceKind(engine, rounds);
  throw new OnlineError('no-game', { game });
}
