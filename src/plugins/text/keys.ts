import type { TextInput, TextKeys } from './types.js';

/** What a terminal reports for the keys that have names. */
const NAMED_KEYS = new Map<string, readonly [input: string, key: Partial<TextKeys>]>([
  ['ArrowUp', ['', { upArrow: true }]],
  ['ArrowDown', ['', { downArrow: true }]],
  ['ArrowLeft', ['', { leftArrow: true }]],
  ['ArrowRight', ['', { rightArrow: true }]],
  ['Enter', ['\r', { return: true }]],
  ['Backspace', ['', { backspace: true, delete: true }]],
  ['Delete', ['', { delete: true }]],
]);

/** The keys that the buttons of the pad and of a gamepad stand for. */
export const KEY_OF_COMMAND: Readonly<Record<string, string | undefined>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  select: 'Enter',
  space: ' ',
  erase: 'Backspace',
};

type Modifiers = Partial<Pick<TextKeys, 'ctrl' | 'shift' | 'meta'>>;

/** The input for a `KeyboardEvent.key`, or nothing for a key that a game in a terminal would not be told of. */
export function inputFor(
  name: string,
  { ctrl = false, shift = false, meta = false }: Modifiers = {},
): TextInput | undefined {
  const named = NAMED_KEYS.get(name);
  if (!named && [...name].length !== 1) return;
  const [input, flags] = named ?? [name, {}];
  const key: TextKeys = {
    upArrow: false,
    downArrow: false,
    leftArrow: false,
    rightArrow: false,
    return: false,
    escape: false,
    backspace: false,
    delete: false,
    ctrl,
    // A terminal cannot see Shift itself, only that a letter is a capital.
    shift: named ? shift : name !== name.toLowerCase(),
    meta,
    ...flags,
  };
  return { input, key };
}
