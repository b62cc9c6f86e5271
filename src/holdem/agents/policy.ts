import type { Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { Observation } from '../observe.js';
import { estimate } from './estimate.js';
import { chooseByEquilibrium, pushFoldGame } from './solver.js';
import type { AgentVersion, Decision } from './version.js';

/** An agent's decision by the library's own code alone. A `model` agent gets the estimate. */
export function* decideLocally(view: Observation, version: AgentVersion, random: Random): Task<Decision> {
  const game = version.source === 'solver' && pushFoldGame(view);
  const { action, ...audit } = game
    ? yield* chooseByEquilibrium(view, game, random)
    : yield* estimate(view, version.sliders, random);
  return { action, source: game ? 'solver' : 'estimate', audit };
}
