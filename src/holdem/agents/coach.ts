import { seedRandom } from '../../core/random.js';
import { finish, type Task } from '../../core/task.js';
import type { Observation } from '../observe.js';
import type { Choice } from './choice.js';
import { estimate } from './estimate.js';
import type { Sliders } from './version.js';

/** Sound and plain: advice should follow from the numbers beside it, so it neither traps nor bluffs. */
const COACH: Sliders = {
  looseness: 50,
  aggression: 65,
  bluffing: 0,
  betSize: 55,
  trapping: 0,
  adaptation: 100,
};

export type Advice = Choice;

/** `coach` as a task, for a page that must not wait for it even on its first use. */
export function* coachInSteps(projection: Observation): Task<Advice | null> {
  const { legal, seat, seats, board } = projection;
  if (!legal || seat === null) return null;
  return yield* estimate(projection, COACH, seedRandom(`${seats[seat].cards} ${board}`), true);
}

/** A suggestion from the viewer's projection alone, the same each time; null unless it is their turn. */
export const coach = (projection: Observation): Advice | null => finish(coachInSteps(projection));
