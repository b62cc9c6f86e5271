import { css, html, type PropertyDeclarations, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { define } from './define.js';
import { badge } from './portraits/badge.js';
import { copyOf, isRegular } from './portraits/index.js';
import { StyledElement } from './styled-element.js';

/** A regular's id, or an image as a `Blob` or a base64 `data:` URL. */
export type PortraitSource = string | Blob;

/** `figure` is the whole bust, standing on the bottom edge; `close` fills its box with the face. */
export type PortraitCrop = 'figure' | 'close';

const VIEW_BOXES = { figure: '0 0 240 240', close: '44 30 152 152' };

const isImage = (source?: PortraitSource): source is PortraitSource =>
  source instanceof Blob || !!source?.startsWith('data:image/');

/** Decoded by hand, since a strict policy lets neither `<img>` nor `fetch` read a `data:` URL. */
async function decode(source: PortraitSource): Promise<ImageBitmap> {
  if (source instanceof Blob) return createImageBitmap(source);
  const bytes = Uint8Array.from(atob(source.slice(source.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  return createImageBitmap(new Blob([bytes]));
}

/**
 * A player's picture, for decoration: the name must stand beside it.
 * @internal
 */
class PortraitElement extends StyledElement {
  static override properties: PropertyDeclarations = {
    name: { attribute: false },
    source: { attribute: false },
    crop: { attribute: false },
  };

  static override styles = css`
    :host {
      display: block;
      flex: none;
      aspect-ratio: 1;
      overflow: hidden;
      /* A drawing has dozens of shapes, and most of a list is out of sight. */
      content-visibility: auto;
    }
    svg,
    canvas {
      display: block;
      width: 100%;
      height: 100%;
      object-fit: contain;
      object-position: bottom;
    }
    /* A game changes the touch action that its content inherits with each pause, which would restyle every shape. */
    svg {
      pointer-events: none;
      touch-action: none;
    }
    canvas.close {
      object-fit: cover;
      object-position: 50% 20%;
    }
  `;

  declare name?: string;
  declare source?: PortraitSource;
  declare crop?: PortraitCrop;
  #unreadable?: PortraitSource;

  protected override render(): unknown {
    const { source, name = '', crop = 'figure' } = this;
    if (isImage(source) && source !== this.#unreadable)
      return keyed(source, html`<canvas class=${crop} aria-hidden="true"></canvas>`);
    const id = `${source}`;
    const drawing = isRegular(id) ? guard([id], () => copyOf(id)) : badge(name);
    return html`<svg viewBox=${VIEW_BOXES[crop]} aria-hidden="true">${drawing}</svg>`;
  }

  protected override updated(changed: PropertyValues): void {
    const { source } = this;
    const canvas = this.renderRoot.querySelector('canvas');
    if (!changed.has('source') || !canvas || !source) return;
    decode(source).then(
      (bitmap) => {
        Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
        canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
      },
      () => {
        this.#unreadable = source;
        this.requestUpdate();
      },
    );
  }
}

define('mg-portrait', PortraitElement);

/** Give `mg-portrait` a width. With no source, or one that cannot be read, it shows a badge made from the name. */
export const portrait = (name: string, source?: PortraitSource, crop: PortraitCrop = 'figure') =>
  html`<mg-portrait .name=${name} .source=${source} .crop=${crop}></mg-portrait>`;
