import { parse, stringify, TomlError } from 'smol-toml';
import { finish, type Task } from '../core/task.js';
import { readSetup, type HandHistory } from './history-fields.js';
import { messageOf } from './limits.js';

/** In characters: some thousands of hands. */
export const MAX_PHH_LENGTH = 4_000_000;

function parseToml(text: string): Record<string, unknown> {
  try {
    return { ...parse(text.replace(/^\uFEFF/, '')) };
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    const [fault] = cause.message.split('\n');
    throw new SyntaxError(`not a PHH file: line ${cause.line}, column ${cause.column}: ${fault}`, { cause });
  }
}

function checked(fields: unknown): HandHistory {
  // `readSetup` checks every field that the type requires; the actions are checked as they are played.
  const history = fields as HandHistory;
  readSetup(history);
  const { players, starting_stacks: stacks } = history;
  const isNamed = Array.isArray(players) && players.length === stacks.length;
  if (players !== undefined && !(isNamed && players.every((name) => typeof name === 'string'))) {
    throw new RangeError(`players must be a list of ${stacks.length} names`);
  }
  return { ...history, variant: 'NT' };
}

/** `parsePhhs` as a task, for a page. */
export function* parsePhhsInSteps(text: string): Task<HandHistory[]> {
  if (typeof text !== 'string') throw new TypeError('a PHH file must be given as text');
  if (text.length > MAX_PHH_LENGTH) {
    throw new RangeError(`the PHH file is longer than ${MAX_PHH_LENGTH} characters`);
  }
  const file = parseToml(text);
  const entries = Object.entries(file);
  if (!entries.length) throw new RangeError('the PHH file is empty');
  if (entries.some(([, value]) => typeof value !== 'object' || Array.isArray(value))) return [checked(file)];
  const hands: HandHistory[] = [];
  for (const [name, fields] of entries) {
    try {
      hands.push(checked(fields));
    } catch (cause) {
      throw new RangeError(`hand [${name.slice(0, 40)}]: ${messageOf(cause)}`, { cause });
    }
    yield;
  }
  return hands;
}

/** Reads a `.phh` file, which holds one hand, or a `.phhs` file, which holds a table for each. */
export const parsePhhs = (text: string): HandHistory[] => finish(parsePhhsInSteps(text));

/** Reads one hand. Fields that play no part, such as `event`, are kept. */
export function parsePhh(text: string): HandHistory {
  const hands = parsePhhs(text);
  if (hands.length > 1) throw new RangeError(`the file holds ${hands.length} hands: read it with parsePhhs`);
  return hands[0];
}

function writeToml(fields: object): string {
  try {
    return stringify(fields);
  } catch (cause) {
    throw new TypeError('a field holds something that TOML cannot, such as null in a list', { cause });
  }
}

export const formatPhh = (history: HandHistory): string => writeToml(checked(history));

/** Writes a `.phhs` file, with the hands numbered from 1. */
export const formatPhhs = (histories: readonly HandHistory[]): string =>
  writeToml(Object.fromEntries(histories.map((history, index) => [index + 1, checked(history)])));
