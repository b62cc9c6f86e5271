/** A value for an error message: short, and safe whatever it is. */
export function quote(value: unknown): string {
  if (Object(value) === value) return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string' ? `"${value.slice(0, 40)}"` : String(value).slice(0, 40);
}

export function demandObject<T>(name: string, value: T): NonNullable<T> {
  if (value && typeof value === 'object') return value;
  throw new RangeError(`${name} must be an object, not ${quote(value)}`);
}

export function demandList(name: string, value: unknown): void {
  if (!Array.isArray(value)) throw new RangeError(`${name} must be a list, not ${quote(value)}`);
}

export function demandWhole(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${quote(value)}`);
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
