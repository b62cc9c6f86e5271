import type { Painter, Size } from '../view.js';

const MAX_CSS_PIXELS = 960;

/** Past this many pixels of cached pictures, the cache starts again. */
const MAX_STAMP_PIXELS = 24_000_000;

/** A rehearsal begins no more pictures after this long. */
const REHEARSAL_MS = 4;

/** A canvas in logical units, sharp at the device's pixel ratio, with a cache of painted pictures. */
export class Surface {
  readonly canvas = document.createElement('canvas');
  readonly context = this.canvas.getContext('2d')!;
  size: Size = { width: 0, height: 0 };
  /** CSS pixels to a logical unit. */
  zoom = 0;
  /** Device pixels to a CSS pixel. It is kept here, since asking the window for it is a tenth of a frame's script. */
  pixelRatio = 1;
  /** True while the pictures that a frame needs have yet to be painted. */
  isCold = true;
  /** Device pixels to a logical unit. */
  #scale = 0;
  #stampPixels = 0;
  /** Unset at the start of a rehearsal, so that even the slowest device gets one picture painted in each. */
  #paintsUntil?: number = Infinity;
  readonly #pixels: Size = { width: 0, height: 0 };
  readonly #stamps = new Map<string, HTMLCanvasElement>();

  fit(size: Size, room: Size): void {
    const zoom = Math.min(
      Math.min(room.width, MAX_CSS_PIXELS) / size.width,
      Math.min(room.height, MAX_CSS_PIXELS) / size.height,
    );
    const { pixelRatio } = this;
    const scale = zoom * pixelRatio;
    if (
      scale === this.#scale &&
      zoom === this.zoom &&
      size.width === this.size.width &&
      size.height === this.size.height
    )
      return;
    this.size = size;
    this.zoom = zoom;
    this.#scale = scale;
    for (const side of ['width', 'height'] as const) {
      this.#pixels[side] = Math.floor(size[side] * scale + 0.01);
      this.canvas.style[side] = `${this.#pixels[side] / pixelRatio}px`;
    }
    this.forgetStamps();
  }

  beginFrame(opaque?: boolean): void {
    this.context.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    if (opaque) this.context.imageSmoothingEnabled = false;
    else this.context.clearRect(0, 0, this.size.width, this.size.height);
  }

  forgetStamps(): void {
    this.#stamps.clear();
    this.#stampPixels = 0;
    this.isCold = true;
  }

  /**
   * Runs `draw` with nothing reaching the canvas, to paint as many of its pictures as fit in a short task.
   * Until they all have been, the last frame stays on show.
   */
  rehearse(draw: () => void): void {
    this.isCold = false;
    this.#paintsUntil = undefined;
    this.context.clip(new Path2D());
    draw();
    // After a long picture, the frame itself waits for the next task too.
    this.isCold ||= performance.now() > (this.#paintsUntil ?? Infinity);
    this.#paintsUntil = Infinity;
    // Setting the size also takes the clip away.
    if (!this.isCold) Object.assign(this.canvas, this.#pixels);
  }

  readonly stamp = (
    key: string,
    x: number,
    y: number,
    width: number,
    height: number,
    paint: Painter,
    opaque?: boolean,
  ): void => {
    const scale = this.#scale;
    let picture = this.#stamps.get(key);
    if (!picture && performance.now() > (this.#paintsUntil ??= performance.now() + REHEARSAL_MS))
      return void (this.isCold = true);
    picture ??= this.#paint(key, width, height, paint, opaque);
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
    const picture = document.createElement('canvas');
    picture.width = Math.ceil(width * this.#scale) || 1;
    picture.height = Math.ceil(height * this.#scale) || 1;
    const context = picture.getContext('2d', { alpha: !opaque })!;
    context.scale(this.#scale, this.#scale);
    paint(context);
    if (this.#stampPixels > MAX_STAMP_PIXELS) this.forgetStamps();
    // One huge picture must not empty the cache in every frame.
    this.#stampPixels += Math.min(picture.width * picture.height, MAX_STAMP_PIXELS / 4);
    this.#stamps.set(key, picture);
    return picture;
  }
}
