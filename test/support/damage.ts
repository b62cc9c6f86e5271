// For fuzzing readers: good input with something wrong in it, and what a clear refusal looks like.
import assert from 'node:assert/strict';
import { nextInt, pick, seedRandom, type Random } from '../../src/core/index.js';

/** `FUZZ=50` runs fifty times as many cases, on fresh seeds. `FUZZ_SEED` repeats the seed that a failure named. */
const EFFORT = Number(process.env.FUZZ ?? (process.env.CI_PROOFS ? 3 : 1));
const SEED = process.env.FUZZ_SEED ?? (process.env.FUZZ ? `${Date.now()}` : 'fuzz');
export const IS_THOROUGH = EFFORT > 1;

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

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
/** The tests themselves can still write this much. `JSON.parse` reads far more than `JSON.stringify` can write. */
const [DEEP, TOO_DEEP] = [nested(500), nested(15_000)];

/** What is of the right type, or was right, and goes too far. */
const EXCESSES: ((value: unknown) => unknown)[] = [
  (value) => (typeof value === 'string' ? `${value}\0` : -1e308),
  (value) => (typeof value === 'string' ? `${value}\ud800` : 2 ** 31),
  (value) => (typeof value === 'string' ? value.padEnd(30_000, value || 'x') : 2 ** 53),
  (value) =>
    Array.isArray(value)
      ? Array(value.length > 20 ? 2 : 300)
          .fill(value)
          .flat()
      : 2 ** 53 - 1,
  (value) => Object.fromEntries([...Object.entries(Object(value)), ['__proto__', { polluted: true }]]),
  () => JSON.parse(DEEP),
];

export const oddValues = (): unknown[] => JSON.parse(ODD_VALUES);

/** A generator for each case, named so that a failure can be repeated. */
export function* cases(count: number): Generator<[random: Random, name: string]> {
  for (let index = 0; index < count * EFFORT; index++)
    yield [seedRandom(`${SEED} ${index}`), `${SEED} ${index}`];
}

const damageKey = (key: string, random: Random) =>
  pick(random, [damageText(key, random), key.replace(/\w+/, pick(random, ['__proto__', 'constructor']))]);

function damageWithin(value: unknown, random: Random, depth: number): unknown {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (!keys.length || !nextInt(random, depth ? 6 : 40)) {
    if (!nextInt(random, 4)) return pick(random, EXCESSES)(value);
    if (typeof value === 'number' && nextInt(random, 2)) return value + pick(random, [-1, 1, 100]);
    if (typeof value === 'string' && nextInt(random, 2)) return damageText(value, random);
    return pick(random, oddValues());
  }
  const parent = value as Record<string, unknown>; // It has keys.
  const key = pick(random, keys);
  const change = nextInt(random, 14);
  if (change > 2) parent[key] = damageWithin(parent[key], random, depth + 1);
  else if (Array.isArray(parent)) parent.splice(+key, 1, ...(change ? [parent[+key], parent[+key]] : []));
  else if (change === 2) return { ...parent, [damageKey(key, random)]: parent[key] };
  else if (change) parent[key] = parent[pick(random, keys)];
  else delete parent[key];
  return value;
}

/** A copy with one part replaced, nudged, doubled, renamed or left out. It keeps its type only in name. */
export const damage = <T>(data: T, random: Random): T =>
  JSON.parse(JSON.stringify(damageWithin(JSON.parse(JSON.stringify(data)), random, 0)));

/** The same as text, which can also hold what no program could have written. */
export function damageJson(data: unknown, random: Random): string {
  const text = JSON.stringify(damage(data, random));
  return nextInt(random, 2) ? text : text.replace(DEEP, TOO_DEEP).replace('1e+308', '1e999');
}

/** The text with a stretch of it cut, repeated or replaced. */
export function damageText(text: string, random: Random): string {
  const from = nextInt(random, text.length + 1);
  const to = from + nextInt(random, pick(random, [2, 5, 60]));
  const times = nextInt(random, 8) ? 1 : pick(random, [30, 1500]);
  const middle = pick(random, ['', text.slice(from, to).repeat(2), pick(random, ODD_MARKS)]).repeat(times);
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
