import type { Replay } from '../../../core/replay.js';
import { Round } from '../../../core/round.js';
import { EngineSession } from '../../../runtime/engine/engine-session.js';
import type { EngineGame } from '../../../runtime/game.js';
import type { SessionHost } from '../../../runtime/session.js';
import { BLACK, otherColour, type StoneState } from '../stones.js';

/** The host as a part of the review sees it: with a stage of its own, and without the page's add-ons. */
export function hostWithin(host: SessionHost, own: Partial<SessionHost>): SessionHost {
  const changes = { company: undefined, ...own };
  return new Proxy(host, {
    get(_, key) {
      const value: unknown = Reflect.get(key in changes ? changes : host, key);
      return typeof value === 'function' ? value.bind(host) : value;
    },
  });
}

/** A round against the computer from a position, for the side that is to move. Nothing of it is saved or reported. */
export function playOn(game: EngineGame, host: SessionHost, replay: Replay, from: StoneState): EngineSession {
  const state = { ...structuredClone(from), computer: otherColour(from.turn) };
  const options = { ...replay.options, side: from.turn === BLACK ? 'black' : 'white' };
  const round = Object.assign(new Round(game.engine, replay.seed, options, state), { assisted: true });
  const setup = { given: { round, takesHelp: true } };
  return new EngineSession(game, hostWithin(host, { setup, moved() {}, end: () => host.changed() }));
}
