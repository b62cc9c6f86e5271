/** Whatever a plugin gave as text. One with several languages gives this one, else English, else its first. */
export function textOf(value: unknown, language: string): string {
  if (typeof value === 'string' || typeof value === 'number') return `${value}`;
  if (Array.isArray(value)) return value.map((part) => textOf(part, language)).join('');
  if (!value || typeof value !== 'object') return '';
  const choices = [Reflect.get(value, language), Reflect.get(value, 'en'), ...Object.values(value)];
  return choices.find((choice) => typeof choice === 'string') ?? '';
}
