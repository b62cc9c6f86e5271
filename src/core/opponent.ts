import type { Action, Effect, GameState } from './engine.js';
import type { Round } from './round.js';
import { runSliced } from './scheduler.js';

/** Works out the opponent's next action without playing it: pass the result to `round.act`. */
export async function opponentMove<S extends GameState, A extends Action, E extends Effect>(
  round: Round<S, A, E>,
  signal?: AbortSignal,
): Promise<A> {
  if (!round.engine.opponent || !round.awaitsOpponent) throw new Error('it is not the turn of an opponent');
  const mind = await round.engine.opponent.load();
  return runSliced(mind.think(round.state), signal);
}
