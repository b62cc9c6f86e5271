// What the headless and strength benchmarks share: the built package, seeds, clocks, peers and the report.
import { execSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const RACE_ROUNDS = 7;

/** New in each run, so that nothing is tuned to it. Set `SEED` to repeat one. */
export const SEED = (process.env.SEED ??= randomUUID().slice(0, 8));

/** So many of them, drawn by the seed. Set `ALL=1` for all. */
export function sampleOf<T>(all: T[], count: number): T[] {
  const lot = (item: T) =>
    createHash('sha1')
      .update(SEED + JSON.stringify(item))
      .digest()
      .readInt32BE();
  return process.env.ALL ? all : all.toSorted((one, other) => lot(one) - lot(other)).slice(0, count);
}

export const builtPath = (name: string): string => resolve(process.env.DIST ?? 'dist', `lib/src/${name}.js`);

/** A module of the built package, such as `core/index`. Its type is that of its source. */
export async function built<Module>(name: string): Promise<Module> {
  if (!existsSync(builtPath(name))) throw new Error(`${builtPath(name)} is missing: run npm run build`);
  return import(pathToFileURL(builtPath(name)).href);
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Wall time also counts other programs, and CPU time the compiler's threads, so the smaller is kept. */
export function stopwatch(): () => number {
  const [wall, cpu] = [performance.now(), cpuMs()];
  return () => Math.min(performance.now() - wall, cpuMs() - cpu);
}

export function timed(work: () => unknown): number {
  const elapsed = stopwatch();
  work();
  return elapsed();
}

/** Runs a task to its end, adding the milliseconds of each step to `steps`. */
export function timeSteps<T>(task: Generator<void, T, void>, steps: number[]): T {
  for (;;) {
    const elapsed = stopwatch();
    const step = task.next();
    steps.push(elapsed());
    if (step.done) return step.value;
  }
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const quantile = (values: number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.round(share * (values.length - 1))];

export const median = (values: number[]): number => quantile(values, 0.5);

/** Each runner's median rate, in jobs a second. They take turns, so that a busy machine slows all alike. */
export function race(jobs: number, runners: (() => unknown)[]): number[] {
  const rounds = Array.from({ length: RACE_ROUNDS }, () => runners.map(timed));
  return runners.map((_, runner) => (1000 * jobs) / median(rounds.map((round) => round[runner])));
}

export const peerFolder = (group: string): string => resolve('.cache/peers', group);

/** Installs packages for the benchmark alone, the first time, and gives a `require` that finds them. */
export function peers(group: string, versions: Record<string, string>, { native = false } = {}) {
  const cwd = peerFolder(group);
  if (!Object.keys(versions).every((name) => existsSync(`${cwd}/node_modules/${name}`))) {
    mkdirSync(cwd, { recursive: true });
    writeFileSync(`${cwd}/package.json`, JSON.stringify({ private: true, dependencies: versions }));
    execSync(`npm install --ignore-scripts=${!native}`, { cwd, stdio: 'inherit' });
  }
  return createRequire(`${cwd}/`);
}

/** To three significant digits. */
export const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Prints a figure that has no target. */
export const note = (what: string, found: string): void => console.log(`${what.padEnd(44)} ${found}`);

/** Prints a figure beside its target. A miss fails the run. */
export function report(what: string, found: string, target: string, isMet: boolean): void {
  if (!isMet) process.exitCode = 1;
  note(what, `${found.padEnd(40)} target ${target}: ${isMet ? 'met' : 'MISSED'}`);
}

export const atLeast = (what: string, value: number, least: number, unit: string): void =>
  report(what, figure(value) + unit, `at least ${figure(least)}`, value >= least);

export const atMost = (what: string, value: number, most: number, unit: string): void =>
  report(what, figure(value) + unit, `at most ${figure(most)}`, value <= most);

/** The parts that the command line names, or else all of them. */
export function chosen<Part>(parts: Record<string, Part>): Part[] {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new RangeError(`"${unknown}" is not one of: ${Object.keys(parts).join(', ')}`);
  return names.length ? names.map((name) => parts[name]) : Object.values(parts);
}
