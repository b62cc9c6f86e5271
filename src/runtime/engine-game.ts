import type { Action, Effect, GameState } from '../core/engine.js';
import { ARROW_KEYS } from './keyboard.js';
import { EngineSession } from './engine/engine-session.js';
import type { EngineGame } from './game.js';
import type { GameModule } from './session.js';

/** Makes rules, controls and a view into a game that any of the elements can host. */
export function engineGame<
  S extends GameState,
  A extends Action,
  E extends Effect,
  U extends object = object,
>(definition: EngineGame<S, A, E, U>): GameModule {
  const timed = definition.timed || definition.engine.rankedByTime;
  // The runtime only ever hands a game back its own state, actions and effects.
  const game = { ...definition, timed } as unknown as EngineGame;
  const { engine, controls, grid } = game;
  const gridKeys = {
    ...ARROW_KEYS,
    ...(grid?.select && !grid.ownArrows && { select: ['Enter', 'Space'] }),
    ...(grid?.mark && { mark: ['f'] }),
  };
  return {
    ...game,
    mode: engine.mode,
    rankedByTime: engine.rankedByTime,
    difficulties: engine.difficulties,
    choices: engine.choices,
    controls: { ...controls, keys: { ...(grid && gridKeys), ...controls.keys } },
    realTime: !!engine.tick,
    hasSky: game.view.hasSky,
    hasOpponent: !!engine.opponent,
    undoable: engine.undoable,
    hints: !!game.hint,
    open: (host) => new EngineSession(game, host),
  };
}
