import { html } from 'lit';

/** A decorative icon from a path in a 24×24 box. The shared styles stroke it in the text colour. */
export const icon = (path: string) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
