import { h, strokeIcon } from '../shared/dom.js';
import type { GameHost } from './game-host.js';

/** Hands the focus back to the game, so that its keys work at once and Space does not press the button again. */
export const thenFocus = (host: GameHost, action: () => unknown) => () => {
  action();
  host.focus({ preventScroll: true });
};

export const textButton = (host: GameHost, text: string, action: () => unknown, primary = false) =>
  h(primary ? 'button.primary' : 'button', { onclick: thenFocus(host, action) }, host.t(text));

export const iconButton = (
  host: GameHost,
  text: string,
  path: string,
  action: () => unknown,
  pressed?: boolean,
) =>
  h(
    'button.quiet',
    {
      'aria-label': host.t(text),
      title: host.t(text),
      'aria-pressed': pressed,
      onclick: thenFocus(host, action),
    },
    strokeIcon(path),
  );
