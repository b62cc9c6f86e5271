import type { GameModule } from './session.js';

/** Command name to `KeyboardEvent.code` values. */
export type Keymap = Readonly<Record<string, readonly string[]>>;

export const ARROW_KEYS = {
  up: ['ArrowUp'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
};

export const MOVEMENT_KEYS = {
  up: ['ArrowUp', 'KeyW'],
  right: ['ArrowRight', 'KeyD'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
};

/** The keys of a game, those rebound by the host first so that they win any clash. */
export function bindingsOf(
  { controls, undoable, hints, oneRound }: GameModule,
  keymap?: Keymap | null,
): Keymap {
  const usual: Keymap = {
    ...controls?.keys,
    pause: ['p'],
    ...(!oneRound && { restart: ['r'] }),
    ...(undoable && { undo: ['u'] }),
    ...(hints && { hint: ['h'] }),
  };
  for (const [command, keys] of Object.entries(keymap ?? {})) {
    if (!Object.hasOwn(usual, command))
      throw new Error(`keymap: "${command}" is not one of: ${Object.keys(usual).join(', ')}`);
    if (!Array.isArray(keys) || keys.some((key) => typeof key !== 'string')) {
      throw new Error(`keymap: "${command}" must be a list of key codes`);
    }
  }
  return { ...keymap, ...usual, ...keymap };
}

/** The letter or digit that was typed. An input method or a non-Latin layout types none, so the key's position stands in. */
const characterOf = ({ key, code }: KeyboardEvent) =>
  (/^[a-z\d]$/i.test(key) ? key : /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1])?.toLowerCase();

export function commandOf(event: KeyboardEvent, bindings: Keymap): string | undefined {
  // `key` catches the number pad's own Enter and arrows.
  for (const name of [event.code, event.key, characterOf(event)]) {
    for (const command in bindings) if (name && bindings[command].includes(name)) return command;
  }
}
