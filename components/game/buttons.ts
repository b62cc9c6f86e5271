import { html, nothing } from 'lit';
import { icon } from '../shared/icon.js';
import type { GameHost } from './game-host.js';

export const PLAY_ICON = 'M8 5v14l11-7z';
export const PAUSE_ICON = 'M8 5v14M16 5v14';

/** Hands the focus back to the game, so that its keys work at once and Space does not press the button again. */
const thenFocus = (host: GameHost, action: () => unknown) => () => {
  action();
  host.focus({ preventScroll: true });
};

export const textButton = (host: GameHost, text: string, action: () => unknown, primary = false) =>
  html`<button class=${primary ? 'primary' : ''} @click=${thenFocus(host, action)}>${host.t(text)}</button>`;

export const iconButton = (
  host: GameHost,
  text: string,
  path: string,
  action: () => unknown,
  pressed?: boolean,
) =>
  html`<button
    class="quiet"
    aria-label=${host.t(text)}
    title=${host.t(text)}
    aria-pressed=${pressed ?? nothing}
    @click=${thenFocus(host, action)}
  >
    ${icon(path)}
  </button>`;
