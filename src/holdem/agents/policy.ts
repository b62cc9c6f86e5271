import type { Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { Observation } from '../observe.js';
import { estimate } from './estimate.js';
import type { AgentVersion, Decision } from './version.js';

/** An agent's decision by the library's own code alone. A `model` agent gets the estimate. */
export function* decideLocally(view: Observation, version: AgentVersion, random: Random): Task<Decision> {
  yield;
  return estimate(view, version.sliders, random);
}
