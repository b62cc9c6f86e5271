import { OnlineError } from 'mini-games-panel/online/serving';
import type { Services } from '../services.js';
import { watched } from '../watchdog.js';
import { boardKind } from './board.js';
import { holdemKind } from './holdem/kind.js';
import { raceKind } from './race.js';
import type { Kind } from './table.js';

/** A table runs its rules on the main thread, where a move that never ended would stop every room. */
const watchedKind = (kind: Kind, seconds: number): Kind => ({
  ...kind,
  open(setup) {
    const table = watched(seconds, () => kind.open(setup));
    const apply = table.apply.bind(table);
    table.apply = (...entry) => watched(seconds, () => apply(...entry));
    return table;
  },
});

/** How a game is played in a room. */
export async function kindOf(game: string, { games, workers, rounds }: Services): Promise<Kind> {
  if (game === 'holdem') return holdemKind(workers);
  const { engine, stepSeconds } = await games.rulesOf(game);
  if (engine.seatToMove && engine.winningSeat)
    return stepSeconds ? watchedKind(boardKind(engine), stepSeconds) : boardKind(engine);
  if (!engine.opponent && !engine.seatToMove) return raceKind(engine, rounds);
  throw new OnlineError('no-game', { game });
}
