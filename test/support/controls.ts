import type { Action, Effect, GameState, Round } from '../../src/core/index.js';
import type { Controls, Play, Pointer } from '../../src/runtime/controls.js';

/** Works a game's controls as the runtime would, on a picture of 400 by 440. */
export function holdControls<S extends GameState, A extends Action, E extends Effect, U extends object>(
  round: Round<S, A, E>,
  controls: Controls<S, A, U>,
  ui: NoInfer<U>,
) {
  let held: string[] = [];
  const play: Play<S, A, U> = {
    state: round.state,
    ui: { cursor: -1, hover: -1, byKeys: false, hint: null, ...ui },
    size: { width: 400, height: 440 },
    act: (action) => round.act(action),
    held: (...commands) => held.flatMap((name) => commands.filter((command) => command === name)).at(-1),
    restart() {},
    setting: () => 0,
  };
  return {
    play,
    press(command: string) {
      held.push(command);
      play.ui.byKeys = true;
      controls.press?.(command, play);
    },
    release(command: string) {
      held = held.filter((name) => name !== command);
      controls.release?.(command, play);
    },
    point: (phase: Pointer['phase'], x: number, y: number, id = 1) =>
      controls.pointer?.({ phase, id, x, y, dx: 0, dy: 0, pressed: true, touch: true, locked: false }, play),
  };
}
