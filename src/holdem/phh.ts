import { stringify } from 'smol-toml';
import { checkFields, fieldFault, isOtherVariant, type HandHistory } from './history-fields.js';
import { UNKNOWN_STACK } from './types.js';

/** A copy of a no-limit hand, or the reason why it is none. Its actions are checked as they are played. */
export function checked(history: HandHistory): HandHistory {
  checkFields(history);
  const { players, starting_stacks: stacks } = history;
  const isNamed = Array.isArray(players) && players.length === stacks.length;
  if (players !== undefined && !(isNamed && players.every((name) => typeof name === 'string'))) {
    throw fieldFault('players', `must be a list of ${stacks.length} names`);
  }
  return { ...history, variant: 'NT', starting_stacks: stacks.map((stack) => stack ?? UNKNOWN_STACK) };
}

/** Among many hands, one of another variant is kept as it is, and refused only if it is played. */
export const kept = (history: HandHistory) => (isOtherVariant(history) ? history : checked(history));

function writeToml(fields: object): string {
  try {
    return stringify(fields);
  } catch (cause) {
    throw new TypeError('a field holds something that TOML cannot, such as null in a list', { cause });
  }
}

export const formatPhh = (history: HandHistory): string => writeToml(checked(history));

/** Writes a `.phhs` file, with the hands numbered from 1. */
export function formatPhhs(histories: readonly HandHistory[]): string {
  if (!Array.isArray(histories)) throw new TypeError('the hands must be given as a list');
  return writeToml(Object.fromEntries(histories.map((history, index) => [index + 1, kept(history)])));
}
