import { html } from 'lit';

export const FLAME_ICON =
  'M12 2c1 4 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1.2-4 2.5-5 .2 1.5.8 2.3 1.7 2.8C9 9 9.5 5 12 2';
export const CLOSE_ICON = 'M6 6l12 12M18 6 6 18';
export const DONE_ICON = 'm5 12.5 4.5 4.5L19 7.5';

/** A decorative icon from a path in a 24×24 box. The shared styles stroke it in the text colour. */
export const icon = (path: string) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
