import { parse, TomlError } from 'smol-toml';
import { isOtherVariant, type HandHistory } from './history-fields.js';
import { messageOf } from './limits.js';
import { checked, kept } from './phh.js';

/** In characters: some thousands of hands. */
export const MAX_PHH_LENGTH = 4_000_000;

function parseToml(text: string): Record<string, unknown> {
  try {
    // TOML allows neither a byte-order mark nor a lone carriage return, and editors write both.
    const clean = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    return { ...parse(clean, { integersAsBigInt: 'asNeeded' }) };
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    const [fault] = cause.message.split('\n');
    const { line, column } = cause;
    const error = new SyntaxError(`not a PHH file: line ${line}, column ${column}: ${fault}`, { cause });
    throw Object.assign(error, { line });
  }
}

/** A hand as the file has it, which only `checked` can vouch for. `name` is that of its table in a `.phhs` file. */
export interface FiledHand {
  name?: string;
  fields: HandHistory;
}

/** Splits a `.phh` or `.phhs` file into its hands. */
export function splitHands(text: string): FiledHand[] {
  if (typeof text !== 'string') throw new TypeError('a PHH file must be given as text');
  if (text.length > MAX_PHH_LENGTH) {
    throw new RangeError(`the PHH file is longer than ${MAX_PHH_LENGTH} characters`);
  }
  const file = parseToml(text);
  const entries = Object.entries(file);
  if (!entries.length) throw new RangeError('the PHH file is empty');
  const isSingle = entries.some(([, value]) => typeof value !== 'object' || Array.isArray(value));
  const hands = isSingle
    ? [{ fields: file }]
    : entries.map(([name, fields]) => ({ name: name.slice(0, 40), fields }));
  return hands as FiledHand[]; // The fields are checked by whoever takes them.
}

/** Reads a `.phh` file, which holds one hand, or a `.phhs` file, which holds a table for each. */
export function parsePhhs(text: string): HandHistory[] {
  const hands = splitHands(text);
  const read = hands.every(({ fields }) => isOtherVariant(fields)) ? checked : kept;
  return hands.map(({ name, fields }) => {
    try {
      return read(fields);
    } catch (cause) {
      throw name === undefined ? cause : new RangeError(`hand [${name}]: ${messageOf(cause)}`, { cause });
    }
  });
}

/** Reads one hand. Fields that play no part, such as `event`, are kept. */
export function parsePhh(text: string): HandHistory {
  const hands = parsePhhs(text);
  if (hands.length > 1) throw new RangeError(`the file holds ${hands.length} hands: read it with parsePhhs`);
  return hands[0];
}
