// For fuzzing readers: good input with something wrong in it, and what a clear refusal looks like.
import assert from 'node:assert/strict';
import { nextInt, pick, seedRandom, type Random } from '../../src/core/index.js';

/** `FUZZ=50` runs fifty times as many cases, on fresh seeds. */
const EFFORT = Number(process.env.FUZZ ?? 1);
const SEED = process.env.FUZZ ? `${Date.now()}` : 'fuzz';

/** Each is JSON, so a file or a store could hold it. */
const ODD_VALUES = `[null, true, false, 0, 1, -1, 0.5, 7, 225, 1e9, 1e308, "", " ", "0", "x", "daily", "__proto__",
  "constructor", "undo", [], [[]], [null], ["x"], [1, 2], {}, {"toString": 1}, {"length": 3}, {"length": 1e9}]`;
const ODD_MARKS = [
  ...'"\'[]{}=,.-#?x019 \n\r\t\0\ufeff\ufdfa♠',
  '😀',
  '\ud800',
  '1e999',
  'nan',
  '{a=1}',
  '1979-05-27',
];

export const oddValues = (): unknown[] => JSON.parse(ODD_VALUES);

/** A generator for each case, named so that a failure can be repeated. */
export function* cases(count: number): Generator<[random: Random, name: string]> {
  for (let index = 0; index < count * EFFORT; index++)
    yield [seedRandom(`${SEED} ${index}`), `${SEED} ${index}`];
}

function damageWithin(value: unknown, random: Random, depth: number): unknown {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (!keys.length || !nextInt(random, depth ? 6 : 40)) {
    if (typeof value === 'number' && nextInt(random, 2)) return value + pick(random, [-1, 1, 100]);
    if (typeof value === 'string' && nextInt(random, 2)) return damageText(value, random);
    return pick(random, oddValues());
  }
  const parent = value as Record<string, unknown>; // It has keys.
  const key = pick(random, keys);
  const change = nextInt(random, 12);
  if (change > 1) parent[key] = damageWithin(parent[key], random, depth + 1);
  else if (Array.isArray(parent)) parent.splice(+key, 1, ...(change ? [parent[+key], parent[+key]] : []));
  else if (change) parent[key] = parent[pick(random, keys)];
  else delete parent[key];
  return value;
}

/** A copy with one part replaced, nudged, doubled or left out. It keeps its type only in name. */
export const damage = <T>(data: T, random: Random): T =>
  JSON.parse(JSON.stringify(damageWithin(JSON.parse(JSON.stringify(data)), random, 0)));

/** The text with a stretch of it cut, repeated or replaced. */
export function damageText(text: string, random: Random): string {
  const from = nextInt(random, text.length + 1);
  const to = from + nextInt(random, pick(random, [2, 5, 60]));
  const middle = pick(random, ['', text.slice(from, to).repeat(2), pick(random, ODD_MARKS)]);
  return text.slice(0, from) + middle + text.slice(to);
}

/** What JavaScript itself says when code trips over its input. */
const ACCIDENT =
  /cannot (read|destructure|convert|set|use|create)|is not (a function|iterable|defined)|not iterable|invalid (array|string|typed array) length|call stack|\[object /i;

export function assertClear(reason: unknown, name: string): void {
  assert.ok(typeof reason === 'string' && reason, `${name}: no reason is given`);
  assert.ok(!ACCIDENT.test(reason) && reason.length < 400, `${name}: ${reason.slice(0, 400)}`);
}

/** What `read` gives, or undefined if it refuses with a clear reason. */
export async function readOrRefuse<T>(name: string, read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    assertClear(error instanceof Error && error.message, name);
  }
}
