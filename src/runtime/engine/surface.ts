import type { Frame, Painter, Size } from '../view.js';

/** Past this many pixels of cached pictures, the cache starts again. */
const MAX_STAMP_PIXELS = 24_000_000;

export const zoomOf = (size: Size, room: Size): number =>
  Math.min(room.width / size.width, room.height / size.height);

/** A canvas in logical units, sharp at the device's pixel ratio, with a cache of painted pictures. */
export class Surface {
  readonly canvas = document.createElement('canvas');
  readonly context = this.canvas.getContext('2d')!;
  size: Size = { width: 0, height: 0 };
  /** CSS pixels to a logical unit. */
  zoom = 0;
  /** Device pixels to a CSS pixel. It is kept here, since asking the window for it is a tenth of a frame's script. */
  pixelRatio = 1;
  /** Small pictures that it has in common with other surfaces, which show the same deal. Backdrops are always its own. */
  pool?: Map<string, HTMLCanvasElement>;
  /** Device pixels to a logical unit. */
  #scale = 0;
  #stampPixels = 0;
  readonly #stamps = new Map<string, HTMLCanvasElement>();

  /** Returns true when the canvas has changed size, and so is blank. */
  fit(size: Size, room: Size): boolean {
    const zoom = zoomOf(size, room);
    const { pixelRatio } = this;
    const scale = zoom * pixelRatio;
    if (
      scale === this.#scale &&
      zoom === this.zoom &&
      size.width === this.size.width &&
      size.height === this.size.height
    )
      return false;
    this.size = size;
    this.zoom = zoom;
    this.#scale = scale;
    for (const side of ['width', 'height'] as const) {
      this.canvas[side] = Math.floor(size[side] * scale + 0.01);
      this.canvas.style[side] = `${this.canvas[side] / pixelRatio}px`;
    }
    this.forgetStamps();
    return true;
  }

  beginFrame(opaque?: boolean): void {
    this.context.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    if (opaque) this.context.imageSmoothingEnabled = false;
    else this.context.clearRect(0, 0, this.size.width, this.size.height);
  }

  forgetStamps(): void {
    this.#stamps.clear();
    this.pool?.clear();
    this.#stampPixels = 0;
  }

  readonly stamp: Frame<unknown>['stamp'] = (key, x, y, width, height, paint, opaque) => {
    const scale = this.#scale;
    const picture = this.#stamps.get(key) ?? this.#paint(key, width, height, paint, opaque);
    // On whole device pixels the picture is copied rather than resampled: sharper, and much cheaper.
    this.context.drawImage(
      picture,
      Math.round(x * scale) / scale,
      Math.round(y * scale) / scale,
      picture.width / scale,
      picture.height / scale,
    );
  };

  readonly backdrop = (key: string, paint: Painter): void =>
    this.stamp(key, 0, 0, this.size.width, this.size.height, paint, true);

  #paint(key: string, width: number, height: number, paint: Painter, opaque?: boolean): HTMLCanvasElement {
    const pool = opaque ? undefined : this.pool;
    const pooledAs = `${this.#scale} ${key}`;
    const picture = pool?.get(pooledAs) ?? this.#pictureOf(width, height, paint, opaque);
    if (this.#stampPixels > MAX_STAMP_PIXELS) this.forgetStamps();
    // One huge picture must not empty the cache in every frame.
    this.#stampPixels += Math.min(picture.width * picture.height, MAX_STAMP_PIXELS / 4);
    this.#stamps.set(key, picture);
    pool?.set(pooledAs, picture);
    return picture;
  }

  #pictureOf(width: number, height: number, paint: Painter, opaque?: boolean): HTMLCanvasElement {
    const picture = document.createElement('canvas');
    picture.width = Math.ceil(width * this.#scale) || 1;
    picture.height = Math.ceil(height * this.#scale) || 1;
    const context = picture.getContext('2d', { alpha: !opaque })!;
    context.scale(this.#scale, this.#scale);
    paint(context);
    return picture;
  }
}
