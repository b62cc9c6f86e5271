// A stretch of a log as short text, so that eight mice at sixty moves a second fit a slow line. It is stored too.
//
// First the forms that occur, such as `turn,#,#;fire`, where # is a number; then a space, and numbers. Each run of
// actions has a head (form, ticks since the action before, whether a count follows), and each action has, for every #,
// the change since the last action of its form.
import type { LoggedAction } from '../core/replay.js';

/** The most actions in one stretch. */
export const MOST_MOVES = 1000;

/** What JSON writes as one byte. The first `FINAL` end a number, and the others are its lower digits. */
const DIGITS = String.fromCharCode(...Array.from({ length: 92 }, (_, index) => 35 + index)).replace('\\', '');
const FINAL = 64;
const BASE = DIGITS.length - FINAL;

const fold = (signed: number) => (signed < 0 ? -2 * signed - 1 : 2 * signed);
const unfold = (folded: number) => (folded % 2 ? -(folded + 1) / 2 : folded / 2);

const isWhole = (value: unknown): value is number =>
  Number.isInteger(value) && Math.abs(Number(value)) < 2 ** 50;

const write = (count: number): string =>
  count < FINAL ? DIGITS[count] : DIGITS[FINAL + (count % BASE)] + write(Math.floor(count / BASE));

function* numbersIn(text: string): Generator<number, void> {
  let [count, worth] = [0, 1];
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    if (digit < 0) throw new RangeError('the moves hold a stray character');
    count += (digit % FINAL) * worth;
    worth *= BASE;
    if (digit >= FINAL) continue;
    yield count;
    [count, worth] = [0, 1];
  }
}

/** A value that no rule allows, such as a fraction, travels as a word, for the rules to refuse. */
export function packMoves(actions: readonly LoggedAction[]): string {
  const forms = new Map<string, { index: number; last: number[] }>();
  const runs: { index: number; gap: number; count: number; values: string }[] = [];
  let before = 0;
  for (const [given, ...action] of actions) {
    const name = action.map((value) => (isWhole(value) ? '#' : encodeURIComponent(value))).join();
    if (!forms.has(name)) forms.set(name, { index: forms.size, last: [] });
    const form = forms.get(name)!;
    const tick = isWhole(given) ? given : -1;
    const [index, gap] = [form.index, fold(tick - before)];
    if (runs.at(-1)?.index !== index || runs.at(-1)?.gap !== gap)
      runs.push({ index, gap, count: 0, values: '' });
    const run = runs.at(-1)!;
    const numbers = action.filter(isWhole);
    run.count++;
    run.values += numbers.map((value, place) => write(fold(value - (form.last[place] ?? 0)))).join('');
    [form.last, before] = [numbers, tick];
  }
  const text = runs.map(
    ({ index, gap, count, values }) =>
      write((2 * gap + +(count > 1)) * forms.size + index) + (count > 1 ? write(count) : '') + values,
  );
  return actions.length ? `${[...forms.keys()].join(';')} ${text.join('')}` : '';
}

/** Throws at text that `packMoves` could not have made of `MOST_MOVES` actions. */
export function unpackMoves(moves: string): LoggedAction[] {
  const [names, text = ''] = moves.split(' ');
  const forms = names
    .split(';')
    .map((name) =>
      name.split(',').map((word): string | number => (word === '#' ? 0 : decodeURIComponent(word))),
    );
  const numbers = numbersIn(text);
  const next = () => {
    const { done, value } = numbers.next();
    if (done) throw new RangeError('the moves stop short');
    return value;
  };
  const actions: LoggedAction[] = [];
  let tick = 0;
  for (const head of numbers) {
    const [index, rest] = [head % forms.length, Math.floor(head / forms.length)];
    const count = rest % 2 ? next() : 1;
    if (actions.length + count > MOST_MOVES) throw new RangeError(`there are over ${MOST_MOVES} moves`);
    for (let made = 0; made < count; made++) {
      tick += unfold(Math.floor(rest / 2));
      forms[index] = forms[index].map((value) =>
        typeof value === 'number' ? value + unfold(next()) : value,
      );
      const [name, ...values] = forms[index];
      actions.push([tick, `${name}`, ...values]);
      // A form may be as long as a message, and need not be repeated to be refused.
      if (values.length > 100) throw new RangeError('a move has over 100 values');
    }
  }
  return actions;
}
