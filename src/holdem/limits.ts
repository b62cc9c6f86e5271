export function demandWhole(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  const found = typeof value === 'string' ? `"${value.slice(0, 40)}"` : String(value).slice(0, 40);
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${found}`);
}

export function demandText(name: string, value: unknown, maxLength: number): string {
  const text = typeof value === 'string' ? value.trim() : '';
  if (text && text.length <= maxLength) return text;
  throw new RangeError(`${name} must be text of 1 to ${maxLength} characters`);
}

export const MAX_NAME_LENGTH = 200;
/** Keeps a saved match and its replay bounded. */
export const MAX_HANDS = 1000;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
