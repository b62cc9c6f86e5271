import type { Action } from '../../core/engine.js';
import { opponentMove } from '../../core/opponent.js';
import type { Round } from '../../core/round.js';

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
