import type { Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { Observation } from '../observe.js';
import { traitsOf, type Choice } from './choice.js';
import { choosePostflop } from './postflop.js';
import { choosePreflop } from './preflop.js';
import { spotOf } from './spot.js';
import type { Sliders } from './version.js';

/** Chooses by position, by equity against the ranges that the betting implies, and by pot odds. */
export function* estimate(
  view: Observation,
  sliders: Sliders,
  random: Random,
  precise = false,
): Task<Choice> {
  const traits = traitsOf(sliders);
  const spot = spotOf(view, traits.adaptation);
  return view.street
    ? yield* choosePostflop(spot, traits, random, precise)
    : choosePreflop(spot, traits, random);
}
