import { readChoice } from 'mini-games-panel/online/serving';
import type { Options } from '../table.js';

/** Each option's usual value, and its range. Times are in seconds. */
const NUMBERS = {
  stack: [2000, 1, 1e9],
  smallBlind: [10, 1, 1e8],
  handsPerLevel: [10, 0, 1000],
  maxHands: [1000, 1, 1000],
  clock: [30, 0, 3600],
  timeBank: [60, 0, 3600],
  pace: [1, 0, 4],
} as const;

const FRACTIONAL = ['clock', 'timeBank', 'pace'];

export type Settings = Record<keyof typeof NUMBERS, number> & { hasReferee: boolean };

function readNumber(name: string, typed: unknown, [usual, least, most]: readonly number[]): number {
  const text = `${typed ?? ''}`.trim().toLowerCase();
  const value = !text ? usual : text === 'off' ? 0 : Number(text);
  const mayBeFraction = FRACTIONAL.includes(name);
  if (value >= least && value <= most && (mayBeFraction || Number.isInteger(value))) return value;
  throw new RangeError(
    `${name} must be a ${mayBeFraction ? '' : 'whole '}number from ${least} to ${most}, not "${typed}"`,
  );
}

/** The names of `typed` are in lower case. */
export function readOptions(typed: Record<string, unknown>): Options {
  const numbers = Object.entries(NUMBERS).map(([name, range]) => [
    name,
    `${readNumber(name, typed[name.toLowerCase()], range)}`,
  ]);
  const referee = typeof typed.referee === 'boolean' ? (typed.referee ? 'on' : 'off') : typed.referee;
  const options = { ...Object.fromEntries(numbers), referee: readChoice('referee', referee, ['off', 'on']) };
  if (+options.stack < 2 * +options.smallBlind)
    throw new RangeError(
      `a stack of ${options.stack} does not cover a big blind of ${2 * +options.smallBlind}`,
    );
  return options;
}

export const settingsOf = (options: Options): Settings =>
  ({
    ...Object.fromEntries(Object.keys(NUMBERS).map((name) => [name, +options[name]])),
    hasReferee: options.referee === 'on',
  }) as Settings; // It has every name of NUMBERS.
