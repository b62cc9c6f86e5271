// Gradient descent, in which a weight that is often met takes ever smaller steps. Weights add up to logarithms of odds.
import { nextFloat, shuffle, type Random } from '../../src/core/random.js';
import { range } from '../../src/games/shared/numbers.js';

const NETWORK = { epochs: 8, rate: 0.02, spread: 0.05, inertia: 0.4 };
const CHOICES = { epochs: 2, rate: 0.12, inertia: 1 };
/** An input with a larger mean is measured from it. Otherwise it pushes all units one way, and they never learn. */
const LARGE_MEAN = 1.5;

export interface Example {
  inputs: Uint16Array;
  chance: number;
}

export interface Choice {
  /** For each option, the weights that it adds up, and then the number of weights as a mark. */
  terms: Uint8Array;
  chosen: number;
}

/** Goes through the lessons so many times, at a rate that falls to nothing. */
function descend<Lesson>(
  lessons: Lesson[],
  { epochs, rate }: { epochs: number; rate: number },
  random: Random,
  learn: (lesson: Lesson, rate: number) => void,
): void {
  const steps = epochs * lessons.length;
  for (let step = 0; step < steps;)
    for (const lesson of shuffle(random, lessons)) learn(lesson, rate * (1 - step++ / steps));
}

/** Weights by input and unit. Even units add their sum where it is positive, and odd ones take it. The last input is 1. */
export function fitNetwork(examples: Example[], units: number, random: Random): Float64Array {
  const count = examples[0].inputs.length;
  const means = new Float64Array(count);
  for (const { inputs } of examples)
    for (let input = 0; input < count; input++) means[input] += inputs[input] / examples.length;
  const centres = means.map((mean) => (mean > LARGE_MEAN ? mean : 0));
  const scales = means.map((mean) => 1 / Math.sqrt(1 + mean));
  const weights = Float64Array.from(
    range(count * units),
    (at) => (nextFloat(random) - 0.5) * NETWORK.spread * scales[Math.floor(at / units)],
  );
  const squares = new Float64Array(weights.length).fill(NETWORK.inertia);
  const sums = new Float64Array(units);
  const signOf = (unit: number) => (unit % 2 ? -1 : 1);
  descend(examples, NETWORK, random, ({ inputs, chance }, rate) => {
    sums.fill(0);
    for (let input = 0; input < count; input++) {
      const value = inputs[input] - centres[input];
      if (value) for (let unit = 0; unit < units; unit++) sums[unit] += weights[input * units + unit] * value;
    }
    const score = sums.reduce((total, sum, unit) => total + signOf(unit) * Math.max(0, sum), 0);
    const error = chance - 1 / (1 + Math.exp(-score));
    for (let input = 0; input < count; input++) {
      const slope = error * (inputs[input] - centres[input]);
      for (let unit = 0, at = input * units; slope && unit < units; unit++, at++) {
        if (sums[unit] > 0)
          weights[at] +=
            (rate * scales[input] * signOf(unit) * slope) / Math.sqrt((squares[at] += slope * slope));
      }
    }
  });
  for (let at = 0; at < (count - 1) * units; at++)
    weights[(count - 1) * units + (at % units)] -= weights[at] * centres[Math.floor(at / units)];
  return weights;
}

/** Weights that make the chosen options likely. */
export function fitChoices(choices: Choice[], count: number, random: Random): Float64Array {
  const weights = new Float64Array(count);
  const slopes = new Float64Array(count);
  const squares = new Float64Array(count).fill(CHOICES.inertia);
  const odds: number[] = [];
  descend(choices, CHOICES, random, ({ terms, chosen }, rate) => {
    let total = 0;
    for (let at = 0, option = 0, sum = 0; at < terms.length; at++) {
      if (terms[at] !== count) sum += weights[terms[at]];
      else {
        total += odds[option++] = Math.exp(sum);
        sum = 0;
      }
    }
    for (let at = 0, option = 0; at < terms.length; at++) {
      if (terms[at] === count) option++;
      else slopes[terms[at]] += +(option === chosen) - odds[option] / total;
    }
    for (let term = 0; term < count; term++) {
      if (!slopes[term]) continue;
      weights[term] += (rate * slopes[term]) / Math.sqrt((squares[term] += slopes[term] ** 2));
      slopes[term] = 0;
    }
  });
  return weights;
}
