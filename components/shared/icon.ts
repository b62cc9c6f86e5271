import { html } from 'lit';

export const CLOSE_ICON = 'M6 6l12 12M18 6 6 18';
export const DONE_ICON = 'm5 12.5 4.5 4.5L19 7.5';

/** A decorative icon from a path in a 24×24 box. The shared styles stroke it in the text colour. */
export const icon = (path: string) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
