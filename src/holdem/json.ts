// JSON of megabytes, a piece at a time. The platform reads and writes each piece.
import type { Task } from '../core/task.js';

/** Characters that take well under a millisecond to parse. */
const PIECE_LENGTH = 50_000;
/** Each level is scanned once more. The moves of a match in a backup lie this deep. */
const MAX_DEPTH = 5;
const CLOSERS: Record<string, string | undefined> = { '[': ']', '{': '}' };
const KEY = /^\s*("(?:[^"\\]|\\.)*")\s*:/;

/** The texts of the members of a list or an object. */
function* membersOf(text: string): Task<string[]> {
  const members: string[] = [];
  let [start, depth, isInString, isEscaped] = [1, 0, false, false];
  for (let at = start; at < text.length - 1; at++) {
    const character = text[at];
    if (isEscaped) isEscaped = false;
    else if (character === '"') isInString = !isInString;
    else if (isInString) isEscaped = character === '\\';
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
    // `trim` would take these for spaces, which to JSON they are not.
    else if (character > '~' || character === '\f' || character === '\v') throw new SyntaxError();
    else if (character === ',' && !depth) {
      members.push(text.slice(start, at));
      start = at + 1;
    }
    if (at % PIECE_LENGTH === 0) yield;
  }
  return [...members, text.slice(start, -1)];
}

function* parsePiece(text: string, depth: number): Task<unknown> {
  const bare = text.trim();
  if (bare.length < PIECE_LENGTH || depth === MAX_DEPTH || CLOSERS[bare[0]] !== bare.at(-1))
    return JSON.parse(text);
  const isList = bare[0] === '[';
  const values: unknown[] = [];
  const keys: string[] = [];
  for (const member of yield* membersOf(bare)) {
    const [label = '', key = ''] = (!isList && KEY.exec(member)) || [];
    if (!isList) keys.push(JSON.parse(key));
    values.push(yield* parsePiece(member.slice(label.length), depth + 1));
    yield;
  }
  return isList ? values : Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/** `JSON.parse` as a task. It passes over a byte order mark. */
export function* parseInSteps(text: string): Task<unknown> {
  try {
    return yield* parsePiece(text.trim(), 0);
  } catch {
    // Only the whole text gives an error with the true position.
    return JSON.parse(text.trim());
  }
}

/** `JSON.stringify` as a task, for an object whose bulk is in lists. It appends, since a join would copy it all. */
export function* stringifyInSteps(fields: object): Task<string> {
  let members = '';
  for (const [key, value] of Object.entries(fields)) {
    let items = '';
    for (const item of Array.isArray(value) ? value : []) {
      items += (items && ',') + JSON.stringify(item);
      yield;
    }
    const text = items ? `[${items}]` : JSON.stringify(value);
    if (text) members += `${members && ','}${JSON.stringify(key)}:${text}`;
  }
  return `{${members}}`;
}
