import { html, nothing } from 'lit';
import type { GameStatus } from '../../src/runtime/events.js';
import type { Input } from '../../src/runtime/input.js';
import type { Translate } from '../../src/runtime/language.js';
import type { Runner } from '../../src/runtime/runner.js';
import { icon } from '../shared/icon.js';
import type { ThemedElement } from '../shared/themed-element.js';

/** What the frame's templates may see and do. */
export interface FrameView {
  readonly element: ThemedElement & { drawer?: string };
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
  /** Loads again after a failure. */
  retry(): void;
  focus(options?: FocusOptions): void;
  update(): void;
}

/** Hands the focus back to the game, so that its keys work at once and Space does not press the button again. */
export const thenFocus = (view: FrameView, action: () => unknown) => () => {
  action();
  view.focus({ preventScroll: true });
};

export function textButton(view: FrameView, text: string, action: () => unknown, primary = false) {
  const press = thenFocus(view, action);
  return html`<button class=${primary ? 'primary' : nothing} @click=${press}>${view.t(text)}</button>`;
}

export const iconButton = (
  view: FrameView,
  text: string,
  path: string,
  action: () => unknown,
  pressed?: boolean,
) =>
  html`<button
    class="quiet"
    aria-label=${view.t(text)}
    title=${view.t(text)}
    aria-pressed=${pressed ?? nothing}
    @click=${thenFocus(view, action)}
  >
    ${icon(path)}
  </button>`;
