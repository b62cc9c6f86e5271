export interface TextLimits {
  maxLength: number;
  /** The most `[`, `{`, `,` and `:` in all. Parsing costs time and memory by these far more than by length. */
  maxMarks: number;
}

function hasMoreMarks(text: string, limit: number): boolean {
  const mark = /[[{,:]/g;
  let count = 0;
  while (count <= limit && mark.test(text)) count++;
  return count > limit;
}

/** `JSON.parse` cannot be interrupted, so what would be dear to parse is refused first. */
export function parseReplay(text: string, { maxLength, maxMarks }: TextLimits): unknown {
  if (text.length > maxLength) throw new RangeError(`the replay is longer than ${maxLength} characters`);
  if (text.length > maxMarks && hasMoreMarks(text, maxMarks))
    throw new RangeError('the replay holds more values than any that is within the limits');
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new SyntaxError(`the replay is not JSON (${cause})`, { cause });
  }
}
