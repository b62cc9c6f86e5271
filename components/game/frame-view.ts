import { html, nothing } from 'lit';
import type { GameStatus } from '../../src/runtime/events.js';
import type { Input } from '../../src/runtime/input.js';
import type { Translate } from '../../src/runtime/language.js';
import type { Runner } from '../../src/runtime/runner.js';
import { icon } from '../shared/icon.js';
import type { ThemedElement } from '../shared/themed-element.js';
import type { AddOns } from './add-ons.js';
import type { Fit } from './fit.js';

/** What the frame's templates may see and do. */
export interface FrameView {
  readonly element: ThemedElement & { drawer?: string; bare?: boolean };
  readonly fit: Fit;
  readonly addOns: AddOns;
  readonly stage: HTMLElement;
  readonly runner?: Runner;
  readonly input?: Input;
  readonly status: GameStatus;
  readonly error?: Error;
  readonly title: string;
  readonly language: string;
  readonly t: Translate;
  readonly announcement: string;
  /** Whether to offer touch controls. It follows the pointer last used. */
  readonly touch: boolean;
  readonly isSoundOn: boolean;
  notePointer(event: PointerEvent): void;
  toggleSound(): void;
  /** The round on show is saved, and that of the other mode is offered. */
  chooseMode(mode: string): void;
  /** Loads again after a failure. */
  retry(): void;
  announce(text: string): void;
  focus(options?: FocusOptions): void;
  update(): void;
}

/** Hands the focus back to the game, so that its keys work at once and Space does not press the button again. */
export const thenFocus = (view: FrameView, action: () => unknown) => () => {
  action();
  view.focus({ preventScroll: true });
};

/** A `start` button is the main one of a start or pause screen. An icon stands in for the text where room is short. */
export function textButton(
  view: FrameView,
  text: string,
  action: () => unknown,
  { rank, path }: { rank?: 'primary' | 'start'; path?: string } = {},
) {
  const face = path ? html`${icon(path)}<span>${view.t(text)}</span>` : view.t(text);
  return html`<button
    part=${rank === 'start' ? 'button start' : 'button'}
    class=${rank ? 'primary' : nothing}
    title=${path ? view.t(text) : nothing}
    @click=${thenFocus(view, action)}
  >
    ${face}
  </button>`;
}

/** Without an action it is disabled. */
export const iconButton = (
  view: FrameView,
  text: string,
  path: string,
  action: (() => unknown) | null,
  pressed?: boolean,
) =>
  html`<button
    part="button"
    class="quiet"
    aria-label=${view.t(text)}
    title=${view.t(text)}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${!action}
    @click=${action && thenFocus(view, action)}
  >
    ${icon(path)}
  </button>`;
