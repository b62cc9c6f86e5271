/** The four words of an sfc32 generator. Plain JSON, so that it can live in a game's state. */
export type Random = [number, number, number, number];

const WARM_UP_DRAWS = 15;

export function seedRandom(seed: string): Random {
  const random: Random = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
  for (let index = 0; index < seed.length; index++) {
    random[0] ^= seed.charCodeAt(index);
    nextWord(random);
    nextWord(random);
  }
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) nextWord(random);
  return random;
}

/** An unsigned 32-bit integer. */
export function nextWord(random: Random): number {
  const word = (random[0] + random[1] + random[3]) | 0;
  random[3] = (random[3] + 1) | 0;
  random[0] = random[1] ^ (random[1] >>> 9);
  random[1] = (random[2] + (random[2] << 3)) | 0;
  random[2] = (((random[2] << 21) | (random[2] >>> 11)) + word) | 0;
  return word >>> 0;
}

/** A number from `min` up to, but not including, `max`. */
export const nextFloat = (random: Random, min = 0, max = 1): number =>
  min + (nextWord(random) / 0x100000000) * (max - min);

/** An integer from 0 up to, but not including, `count`. */
export const nextInt = (random: Random, count: number): number => Math.floor(nextFloat(random, 0, count));

export const pick = <T>(random: Random, items: readonly T[]): T => items[nextInt(random, items.length)];

/** Shuffles in place and returns the same array. */
export function shuffle<T>(random: Random, items: T[]): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = nextInt(random, last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
