import type { Direction } from '../core/grid.js';
import type { Ui } from './game.js';
import type { Translate } from './language.js';
import type { Lock } from './locks.js';
import type { Size } from './view.js';

/** What controls may see and do. The picture and the HUD are refreshed after every input. */
export interface Play<S, A, U = object> {
  readonly state: S;
  readonly ui: Ui & U;
  /** The view's size in logical units. */
  readonly size: Size;
  /** Returns false when the rules refuse the action, which is then not logged. */
  act(action: A): boolean;
  /** Of these commands, the one that was pressed last and is still held. */
  held<C extends string>(...commands: C[]): C | undefined;
  /** Starts a new round with changed options, asking first if that would throw work away. A page's `lock` may forbid it. */
  restart(options: Record<string, string>): void;
  /** The value of one of the controls' `settings`. */
  setting(name: string): number;
}

/** A mouse, pen or finger, in the view's logical units. It may lie outside the picture. */
export interface Pointer {
  /** `cancel` means that the browser took the pointer away: let go without acting. */
  phase: 'down' | 'move' | 'up' | 'cancel';
  id: number;
  x: number;
  y: number;
  /** Movement since this pointer's last event; under pointer lock, the mouse's own movement in CSS pixels. */
  dx: number;
  dy: number;
  pressed: boolean;
  touch: boolean;
  locked: boolean;
}

export interface PadButton<S = unknown, U = object> {
  command: string;
  /** The key of its text, which is its face unless it has an icon or `face`. */
  text: string;
  face?: string;
  /** A path to stroke in a 24×24 box. */
  icon?: string;
  /** Makes it a toggle. */
  isOn?(state: S, ui: Ui & U): boolean;
  /** Dims it, as for a digit that is all placed. */
  isSpent?(state: S): boolean;
}

/** On-screen buttons. They press and release commands just as keys do. */
export interface Pad<S = unknown, U = object> {
  /** Shown for mouse users too; otherwise only on a touch screen. */
  always?: boolean;
  /** Arrow buttons, in a row or as a `cross`. In a real-time game a thumb can slide from one to another. */
  arrows?: readonly Direction[];
  cross?: boolean;
  buttons?: readonly PadButton<S, U>[];
}

export type GamepadButton = Direction | 'a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'lt' | 'rt';

/** Turns input into actions. It is heard only while the game runs. */
export interface Controls<S, A, U = object> {
  /**
   * Command to keys. A `KeyboardEvent.code` follows the key's position; one lower-case character follows the
   * letter or digit typed. The runtime keeps `pause` (p), `restart` (r), `undo` (u) and `hint` (h).
   */
  keys?: Readonly<Record<string, readonly string[]>>;
  /** Button to command. Unless named here, the d-pad and left stick give the four directions and `a` gives `select`. */
  gamepad?: Partial<Record<GamepadButton, string>>;
  pad?: Pad<S, U>;
  /** The locks that put a command out of use, such as `{level: ['options', 'restart']}` for one that calls `restart`. */
  lockedBy?: Readonly<Record<string, readonly Lock[]>>;
  /** Asks for pointer lock when the mouse is pressed. Pointers say whether it was granted. */
  pointerLock?: boolean;
  /** Sliders on the start and pause screens, by text key. Their values are remembered. */
  settings?: Readonly<Record<string, { min: number; max: number; step: number; initial: number }>>;

  /** Once for each press: the system's key repeat never arrives here. */
  press?(command: string, play: Play<S, A, U>): void;
  release?(command: string, play: Play<S, A, U>): void;
  /** Called in place of `release` on a pause and after loading a save: return the rules to "nothing held". */
  reset?(play: Play<S, A, U>): void;
  /** Unless the game has a `grid`, it hears a mouse move anywhere in the page while it has the focus. */
  pointer?(pointer: Pointer, play: Play<S, A, U>): void;
  /** A drag of a few millimetres. In a real-time game it swipes again each time it changes direction. */
  swipe?(direction: Direction, play: Play<S, A, U>): void;
  /** The gamepad's more tilted stick, each axis from -1 to 1, on every frame while it is off centre. */
  stick?(x: number, y: number, elapsedMs: number, play: Play<S, A, U>): void;
  /** Before each tick of a real-time game: the place to turn gathered pointer movement into one action. */
  beforeTick?(play: Play<S, A, U>): void;
}

/** Where a board's cells lie, in the view's logical units. Cells are numbered `row * columns + column`. */
export interface GridShape {
  columns: number;
  rows: number;
  x: number;
  y: number;
  cellWidth: number;
  cellHeight: number;
  /** Numbers the cells down the columns instead, so that a wide board can stand upright on a phone. */
  transposed?: boolean;
}

/**
 * A board of cells. The runtime lays labelled cells over it, tracks `ui.cursor` and `ui.hover`, and draws the cursor
 * and the hint. It binds the arrow keys, `select` (Enter, Space) and, with `mark`, the command `mark` (f, gamepad x).
 * Where a turn-based game's cells are under 24 px, a touch aims through a magnifier and a second one plays.
 */
export interface Grid<S, A, U = object> {
  shape(state: S, size: Size): GridShape;
  /** What is in the cell. The runtime adds its row and column. */
  label(state: S, cell: number, t: Translate): string;
  /** Click, tap or `select`. Without it the board has no cursor and the arrows go to `controls.press`, as in 2048. */
  select?(cell: number, play: Play<S, A, U>): void;
  /** Right click, long press or `mark`. */
  mark?(cell: number, play: Play<S, A, U>): void;
  /** Middle click, or both buttons at once. */
  chord?(cell: number, play: Play<S, A, U>): void;
  /** Whether hitting the wrong cell in this way costs nothing, so that a finger need not confirm it on small cells. */
  isHarmless?(way: 'select' | 'mark', play: Play<S, A, U>): boolean;
  /** Sends the arrows to `controls.press` although cells can be selected, as where they slide tiles. */
  ownArrows?: boolean;
}
