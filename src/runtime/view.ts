import type { Effect, GameState } from '../core/engine.js';
import type { Ui } from './game.js';
import type { Point } from './grid-shape.js';
import type { Translate } from './language.js';

export interface Size {
  width: number;
  height: number;
}

/** A picture as it is shown, in CSS pixels, of which `zoom` make a logical unit. */
export interface Picture extends Size {
  zoom: number;
}

/** Of text on a canvas. */
export const FONT = 'ui-rounded, system-ui, sans-serif';

export const THEME_COLOURS = [
  'surface',
  'board',
  'cell',
  'text',
  'muted',
  'accent',
  'red',
  'orange',
  'yellow',
  'green',
  'teal',
  'blue',
  'purple',
  'pink',
] as const;

/** The `--mg-*` tokens as colours. `surface` is behind the canvas, `board` a well in it, `cell` a place on the board. */
export type Theme = Readonly<Record<(typeof THEME_COLOURS)[number], string> & { dark: boolean }>;

/** Flourishes that the runtime animates over the picture. With reduced motion only still text remains. */
export interface Sparks {
  burst(x: number, y: number, colour: string, count?: number): void;
  float(text: string, x: number, y: number, colour?: string): void;
  shake(strength: number): void;
}

export type Painter = (context: CanvasRenderingContext2D) => void;

/** All that a view needs to draw. The context is in logical units, cleared, and restored after each frame. */
export interface Frame<S, U = object> extends Size {
  readonly context: CanvasRenderingContext2D;
  readonly state: S;
  readonly ui: Ui & U;
  readonly theme: Theme;
  /** Milliseconds on the animation clock, which stands still while the game does. */
  readonly now: number;
  /** How far time has gone from the last tick to the next, 0 to 1, for interpolation. */
  readonly alpha: number;
  /** The player prefers reduced motion: no flashes, and no movement that is only ornament. */
  readonly calm: boolean;
  readonly sparks: Sparks;
  /** The game's `splits` of the player's best round, as it stood when this one was dealt. */
  readonly bestSplits: readonly number[];
  readonly t: Translate;
  /**
   * Draws a cached picture. `paint` runs once for each `key`, with the origin at the picture's top left, and again
   * when the size, theme or language changes. Keep the size fixed for a key; transform the context to scale or turn it.
   * An `opaque` picture is much cheaper to draw, and is black wherever it was not painted.
   */
  stamp(
    key: string,
    x: number,
    y: number,
    width: number,
    height: number,
    paint: Painter,
    opaque?: boolean,
  ): void;
  /** An opaque stamp that fills the picture. */
  backdrop(key: string, paint: Painter): void;
}

export interface Scene<S, E, U = object> {
  /** Starts whatever animation an effect calls for. The state already holds its result. */
  effect?(effect: E, frame: Frame<S, U>): void;
  /**
   * Returns true while an animation needs more frames. A running real-time game gets every frame anyway.
   * A grid's magnifier calls it a second time for a frame, with another context.
   */
  draw(frame: Frame<S, U>): boolean | void;
  /**
   * Lets a real-time game that often stands still skip frames. A frame is not drawn when this is the same as for the
   * last one, no effect has come since, and `draw` did not ask for more.
   */
  signature?(frame: Frame<S, U>): string;
  /**
   * Draws another's figure into the picture that `draw` has just made; the frame's `state` is theirs. Returns where
   * their name goes. The runtime makes the figure translucent.
   */
  drawGhost?(frame: Frame<S, U>): Point;
}

/** A frame that its scene has just drawn. `zoom` is the CSS pixels to a logical unit. */
export interface Shown {
  readonly frame: Frame<GameState>;
  readonly scene: Scene<GameState, Effect>;
  readonly zoom: number;
}

/** Turns state into pixels. It holds no rule and never changes the state. */
export interface View<S, E, U = object> {
  /**
   * Promises that each frame covers the whole picture, which is then not cleared first. It also turns
   * `imageSmoothingEnabled` off, which halves the cost of a stamp: turn it on for any that is scaled or turned.
   */
  opaque?: boolean;
  /** The top of the picture is only scenery, so in a low box the HUD and the pad go over it rather than shrink it. */
  hasSky?: boolean;
  /** The picture's size in logical units, a few hundred each way. `room` is the space on offer, in CSS pixels. */
  size(state: S, room: Size): Size;
  /** In place of `size` in a race, whose ghosts run a moment behind the player and may need more room there. */
  sizeInRace?(this: void, state: S, room: Size): Size;
  /** For a course that scrolls by itself: how far along it a state is. Ghosts then keep level by this, not by time. */
  distanceOf?(this: void, state: S): number;
  /** Called for each round, and again after an undo or a seek, so a scene may keep animation state of its own. */
  createScene(): Scene<S, E, U>;
}
