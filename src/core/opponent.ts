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

/** An instant reply would land before the player has seen their own move. */
const MIN_THINKING_MS = 500;

/** The opponent's move, at a human pace. After an abort it may never settle, and leaves no timer. */
export async function opponentTurn(round: Round, signal: AbortSignal): Promise<Action> {
  signal.throwIfAborted();
  const pause = new Promise((resolve) => {
    const timer = setTimeout(resolve, MIN_THINKING_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
  const [action] = await Promise.all([opponentMove(round, signal), pause]);
  return action;
}
