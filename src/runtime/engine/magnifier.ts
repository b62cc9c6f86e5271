import type { GameState } from '../../core/engine.js';
import type { GridShape } from '../controls.js';
import { isElement } from '../elements.js';
import { centreOf, ring, type Point } from '../grid-shape.js';
import type { Frame, Painter, Theme } from '../view.js';
import type { Display } from './display.js';
import { Surface } from './surface.js';

const CELLS_ACROSS = 3;
// In pixels of the screen.
const SIDE = { least: 78, most: 132 };
const FINGER_CLEARANCE = 34;
const MARGIN = 3;
/** Bounds a view's cached pictures, which grow with the magnification. */
const MAX_PICTURE_DEVICE_PIXELS = 2560;
/** Until it has appeared, a press was meant for the board beneath. */
const APPEAR_MS = 250;

/** In the picture's logical units: the `span` round `focus` is shown in the `side` round `centre`. */
interface Lens {
  focus: Point;
  span: number;
  centre: Point;
  side: number;
  /** Logical units to a pixel of the screen. */
  pixel: number;
}

/** The game's whole frame, measured from the board in CSS pixels. A small stage has no room beside a finger. */
function frameAround(board: HTMLElement): [left: number, top: number, width: number, height: number] {
  let [node, left, top] = [board, MARGIN, MARGIN];
  for (; !node.part.contains('frame') && isElement(node.offsetParent); node = node.offsetParent) {
    left -= node.offsetLeft;
    top -= node.offsetTop;
  }
  return [left, top, node.clientWidth - 2 * MARGIN, node.clientHeight - 2 * MARGIN];
}

/** Joins the magnifier to the edge of the cell that it shows. */
function drawStem({ context, theme }: Frame<GameState>, { focus, centre, span, pixel }: Lens): void {
  const [across, down] = [centre.x - focus.x, centre.y - focus.y];
  const inCell = span / CELLS_ACROSS / 2 / Math.hypot(across, down);
  Object.assign(context, { strokeStyle: theme.text, lineWidth: 2 * pixel }).beginPath();
  context.moveTo(focus.x + across * inCell, focus.y + down * inCell);
  context.lineTo(centre.x, centre.y);
  context.stroke();
}

/** Fingers go for the tick, so it lies well inside its cell. */
function drawTick(context: CanvasRenderingContext2D, theme: Theme, { x, y }: Point, cellSide: number): void {
  context.transform(cellSide / 44, 0, 0, cellSide / 44, x + cellSide / 4, y + cellSide / 4);
  Object.assign(context, { fillStyle: theme.text, strokeStyle: theme.surface, lineWidth: 2 });
  context.fill(new Path2D('M0-8.5a8.5 8.5 0 1 0 .1 0'));
  context.stroke(new Path2D('m-4 0 3 3 5-6'));
}

/** Shows a cell and its neighbours large enough to tap, clear of the finger that points at it. */
export class Magnifier {
  readonly #surface = new Surface();
  #lens?: Lens;
  #theme?: Theme;
  #appearing?: Animation;
  readonly #display: Display;

  constructor(display: Display) {
    this.#display = display;
    const { canvas } = this.#surface;
    Object.assign(canvas, { className: 'magnifier', ariaHidden: 'true' });
    canvas.style.cssText = 'position:absolute;z-index:2;border-radius:14px';
    // It is gone by the time that a tap becomes a click, which would press whatever button it covered.
    canvas.addEventListener('touchend', (event) => event.preventDefault());
  }

  get isOpen(): boolean {
    return !!this.#lens;
  }

  /** Opens above the cell, or beside it where there is no room. `scale` is screen pixels to a logical unit. */
  show(shape: GridShape, cell: number, scale: number): void {
    const { board, surface } = this.#display;
    const { canvas } = this.#surface;
    const { zoom } = surface;
    const [left, top, width, height] = frameAround(board).map((length) => length / zoom);
    const [pixel, focus] = [1 / scale, centreOf(shape, cell)];
    const clearance = FINGER_CLEARANCE * pixel;
    const side = Math.max(SIDE.least * pixel, Math.min(SIDE.most * pixel, width / 2 - clearance, height));
    const [half, away] = [side / 2, side / 2 + clearance];
    const fitsAbove = focus.y - away - half >= top;
    const aside = fitsAbove ? 0 : focus.x > left + width / 2 ? -away : away;
    const keepIn = (start: number, length: number, middle: number) =>
      Math.max(start + half, Math.min(start + length - half, middle));
    const centre = {
      x: keepIn(left, width, focus.x + aside),
      y: keepIn(top, height, focus.y - away),
    };
    this.#lens = {
      focus,
      centre,
      side,
      pixel,
      span: CELLS_ACROSS * Math.min(shape.cellWidth, shape.cellHeight),
    };
    canvas.style.left = `${(centre.x - half) * zoom}px`;
    canvas.style.top = `${(centre.y - half) * zoom}px`;
    if (canvas.isConnected) return;
    board.append(canvas);
    this.#appearing = canvas.animate({ opacity: [0.3, 1, 1] }, APPEAR_MS);
  }

  hide(): void {
    this.#lens = undefined;
    this.#surface.canvas.remove();
  }

  /** The point of the picture that is shown under a pointer, if the pointer is on the magnifier. */
  shownAt({ x, y }: Point): Point | undefined {
    if (!this.#lens || this.#appearing?.playState === 'running') return;
    const { focus, span, centre, side } = this.#lens;
    const [across, down] = [(x - centre.x) / side, (y - centre.y) / side];
    if (Math.max(Math.abs(across), Math.abs(down)) >= 0.5) return;
    return { x: focus.x + across * span, y: focus.y + down * span };
  }

  /** With `awaitsTap` the ringed cell carries a tick. */
  draw(frame: Frame<GameState>, shape: GridShape, awaitsTap: boolean): void {
    const lens = this.#lens;
    if (!lens) return;
    const { theme, ui } = frame;
    const { context } = this.#surface;
    drawStem(frame, lens);
    ring(frame.context, shape, ui.cursor, theme.text, 2 * lens.pixel, theme.surface);
    this.#drawScene(frame, lens);
    ring(context, shape, ui.cursor, theme.text, lens.span / 44, theme.surface);
    if (awaitsTap) drawTick(context, theme, centreOf(shape, ui.cursor), lens.span / CELLS_ACROSS);
  }

  /** Draws the scene afresh, since enlarged pixels would blur. It leaves the context in the picture's units. */
  #drawScene(frame: Frame<GameState>, { focus, span, side }: Lens): void {
    const { theme, width, height } = frame;
    const { zoom, pixelRatio } = this.#display.surface;
    const surface = this.#surface;
    const { context, stamp, canvas } = surface;
    const pictureSide = (Math.max(width, height) * zoom * side) / span;
    surface.pixelRatio = Math.min(pixelRatio, MAX_PICTURE_DEVICE_PIXELS / pictureSide);
    surface.fit({ width: span, height: span }, { width: side * zoom, height: side * zoom });
    if (theme !== this.#theme) surface.forgetStamps();
    this.#theme = theme;
    canvas.style.background = theme.surface;
    canvas.style.boxShadow = `0 0 0 2px ${theme.text},0 6px 18px #0008`;
    surface.beginFrame();
    context.translate(span / 2 - focus.x, span / 2 - focus.y);
    context.save();
    const backdrop = (key: string, paint: Painter) => stamp(key, 0, 0, width, height, paint, true);
    this.#display.scene?.draw({ ...frame, context, stamp, backdrop });
    context.restore();
  }
}
