/** Text for each language. The page's language is tried first, then `en`, then the first one given. */
export type LocalisedText = Readonly<Record<string, string | undefined>>;

export type TextStatus = 'playing' | 'gameover' | 'won' | 'paused';

/** The room for the frame when the round was dealt, in character cells. */
export interface TextInitContext {
  terminalWidth: number;
  terminalHeight: number;
}

export interface TextKeys {
  upArrow: boolean;
  downArrow: boolean;
  leftArrow: boolean;
  rightArrow: boolean;
  return: boolean;
  /** Always false: Escape leaves the game. */
  escape: boolean;
  backspace: boolean;
  /** Set by Backspace too, as in a terminal. */
  delete: boolean;
  ctrl: boolean;
  shift: boolean;
  /** The Alt key. */
  meta: boolean;
}

export interface TextInput {
  /** The character typed: `'\r'` for Enter, and empty for arrows, Backspace and Delete. */
  input: string;
  key: TextKeys;
}

export interface TextSegment {
  text: string;
  /** A terminal's name such as `red` or `cyanBright`, `#rgb`, `#rrggbb`, `rgb(r, g, b)` or `ansi256(n)`. */
  color?: string;
  bold?: boolean;
  dim?: boolean;
}

/** Strings may hold ANSI colour codes. */
export type TextLine = string | readonly (TextSegment | string)[];

/** A terminal game, as Snow CLI defines one. */
export interface TextPlugin<S = unknown> {
  id: string;
  name: string;
  description?: string | LocalisedText;
  /** A character or two for the picker. A terminal ignores it. */
  icon?: string;
  author?: string;
  version?: string;
  /** False leaves the game out. */
  enable?: boolean;
  /** Milliseconds between ticks; 200 by default. */
  tickInterval?: number;

  init(context: TextInitContext): S;
  /** Also called after the end, so that the game can start again by itself. */
  handleInput(state: S, input: TextInput): S;
  /** Called only while the status is `playing`. Null means that nothing changed. */
  tick(state: S): S | null;
  render(state: S): readonly TextLine[];
  getStatus(state: S): TextStatus;
  getHint?(state: S): string | LocalisedText;
  /** A number counts for the best score; text is only shown. */
  getScore?(state: S): string | number | null;
  /** Takes the place of `tickInterval`. */
  getTickInterval?(state: S): number;
  onPause?(state: S): void;
  onResume?(state: S): void;
}
