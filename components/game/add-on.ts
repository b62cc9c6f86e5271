import type { CSSResult } from 'lit';
import type { Round } from '../../src/core/round.js';
import type { TextBundle } from '../../src/runtime/language.js';
import type { Runner } from '../../src/runtime/runner.js';
import type { GameModule } from '../../src/runtime/session.js';
import type { Setup } from '../../src/runtime/shell.js';
import type { Shown } from '../../src/runtime/view.js';
import type { OptIns } from '../shared/fetch-ahead.js';
import type { FrameView } from './frame-view.js';

/** The frame, as an add-on sees it. `update` shows whatever the add-on has changed. */
export interface AddOnHost extends FrameView {
  readonly element: FrameView['element'] &
    OptIns & { readonly addOn?: MakeAddOn; readonly resumes?: boolean };
  /** Drops the runner on show, whose round is saved as ever, and asks `setUp` again. */
  reload(): void;
  whenLoaded(): Promise<Runner | undefined>;
}

/** A start, pause or end screen before it is laid out. */
export interface ScreenParts {
  /** On a start or pause screen each is a row of up to two lines. Without room for them all, only the buttons show. */
  content: unknown[];
  /** The main one comes first. */
  buttons: unknown[];
  /** The end screen's one button for telling others. It comes after the rest. */
  share?: unknown;
}

export type ScreenName = 'start' | 'pause' | 'end';

/**
 * Something that a page opts into by an attribute, and that joins in whatever game the element plays. It outlives
 * rounds, reloads and changes of game. Its module's default export makes it; `fetch-ahead.ts` lists the modules.
 */
export interface AddOn {
  readonly styles?: CSSResult;
  readonly texts?: TextBundle;
  /** In CSS pixels. The layout keeps this much for `renderStrip`, so change it only between rounds. */
  readonly stripHeight?: number;
  /** The same at the frame's right side, where the add-on's styles must put the strip. They are given it as `--side`. */
  readonly stripWidth?: number;

  /** Called on each connection to a page. The signal aborts when the element leaves it, or the page opts out. */
  connect?(signal: AbortSignal): void;
  /**
   * Decides what is played, each time that the frame loads. Its `lock` is added to the page's. What it throws is shown,
   * with a way to try again. `game` is what the element's own entry has loaded.
   */
  setUp?(setup: Setup, game: GameModule): Setup | Promise<Setup>;
  /** Asked when a round is about to begin. True keeps it at its start screen, until `runner.begin()` is let through. */
  holdsStart?(): boolean;
  /** An engine's round has been dealt, has run on, has taken a move or has ended. In real time that is every frame. */
  played?(round: Round): void;
  /** Draws over an engine game's picture, as `Ghosts` does. */
  drawOver?(shown: Shown): void;
  /** The status, or anything else that shows, may have changed. */
  changed?(): void;
  /** What `mg-end` brings besides. */
  endDetail?(): object;
  /** Adds to one of the frame's screens, or replaces parts of it. */
  amend?(screen: ScreenName, parts: ScreenParts): ScreenParts;
  /** A screen of its own over the stage, in place of the start and pause screens. */
  renderScreen?(): unknown;
  /** Lies between the HUD and the stage. */
  renderStrip?(): unknown;
  /** Icon buttons, which come first in the HUD. */
  renderTools?(): unknown[];
  /** Lies over the whole frame. Whatever in it has the role `dialog` keeps its keys from the game. */
  renderAbove?(): unknown;
}

export type MakeAddOn = (host: AddOnHost) => AddOn;
