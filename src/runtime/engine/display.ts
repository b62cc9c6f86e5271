import type { Effect, GameState } from '../../core/engine.js';
import { windowOf } from '../dom.js';
import type { EngineGame, Ui } from '../game.js';
import type { SessionHost } from '../session.js';
import type { Frame, Picture, Scene, Size, Theme } from '../view.js';
import { SparkLayer } from './sparks.js';
import { Surface, zoomOf } from './surface.js';
import { probeTheme } from './theme.js';

const MAX_CSS_PIXELS = 960;

type DisplayHost = Pick<SessionHost, 'stage' | 'company' | 'scores' | 't' | 'sound'>;

const usable = ({ width, height }: Size): Size => ({
  width: Math.min(width, MAX_CSS_PIXELS),
  height: Math.min(height, MAX_CSS_PIXELS),
});

/** Shows a round on a canvas that fits the stage and follows the theme. Play and playback both draw through it. */
export class Display {
  /** Holds the canvas, and is exactly its size. */
  readonly board = document.createElement('div');
  readonly surface = new Surface();
  ui!: Ui;
  /** Shows the state alone, with no animation, for a picture that gets too few frames for any. */
  isPlain = false;
  /** Draws over the scene, as the grid does with its cursor. */
  decorate?: (frame: Frame<GameState>) => void;

  #round?: { state: GameState };
  #scene?: Scene<GameState, Effect>;
  #sparks!: SparkLayer;
  #room: Size = { width: 0, height: 0 };
  #theme?: Theme;
  #now = 0;
  #alpha = 0;
  #calm = false;
  /** Of the frame on show, if it may stay. */
  #signature?: string;
  readonly #listening = new AbortController();
  readonly #readTheme = probeTheme(this.board, () => this.#restyle());
  readonly #game: EngineGame;
  readonly #host: DisplayHost;
  readonly #redraw: () => void;

  constructor(game: EngineGame, host: DisplayHost, redraw: () => void) {
    this.#game = game;
    this.#host = host;
    this.#redraw = redraw;
    this.board.className = 'board';
    this.surface.canvas.part.add('canvas');
    this.surface.canvas.ariaHidden = 'true';
    // A graphics reset has emptied the cached pictures too.
    this.surface.canvas.oncontextrestored = () => this.refresh();
    this.board.append(this.surface.canvas);
  }

  get scene(): Scene<GameState, Effect> | undefined {
    return this.#scene;
  }

  connect(connection: AbortSignal): void {
    const { stage } = this.#host;
    stage.append(this.board);
    if (connection.aborted) return;
    const observer = new (windowOf(stage).ResizeObserver)(([{ contentRect }]) => {
      this.#room = usable(contentRect);
      // No transition runs while the game is hidden, so coming back into view must look at the theme too.
      this.#restyle();
    });
    observer.observe(stage);
    const untilGone = AbortSignal.any([connection, this.#listening.signal]);
    untilGone.addEventListener('abort', () => observer.disconnect());
    this.#watchPixelRatio(untilGone);
    const reducedMotion = windowOf(stage).matchMedia('(prefers-reduced-motion)');
    const noteMotion = () => (this.#calm = reducedMotion.matches);
    reducedMotion.addEventListener('change', noteMotion, { signal: untilGone });
    noteMotion();
  }

  /** Starts a fresh scene, as for a new round, an undo or a seek. */
  show(round: { state: GameState }): void {
    if (round !== this.#round) {
      // A long round leaves a picture of every score that has floated by.
      this.surface.forgetStamps();
      this.ui = {
        cursor: -1,
        hover: -1,
        hint: null,
        byKeys: this.ui?.byKeys ?? false,
        ...this.#game.createUi?.(round.state),
      };
    }
    this.#round = round;
    this.#signature = undefined;
    this.#scene = this.#game.view.createScene();
    this.#sparks = new SparkLayer(() => this.#frame());
  }

  pictureIn(offered: Size): Picture | undefined {
    if (!this.#round) return;
    const room = usable(offered);
    try {
      const size = this.#game.view.size(this.#round.state, room);
      const zoom = zoomOf(size, room);
      return { width: size.width * zoom, height: size.height * zoom, zoom };
    } catch {
      // Drawing asks a plugin's view the same, and reports what it throws.
    }
  }

  effect(effect: Effect): void {
    const sound = this.#game.sounds?.[effect.type];
    if (sound) this.#host.sound(sound);
    this.#signature = undefined;
    if (this.#theme && !this.isPlain) this.#scene?.effect?.(effect, this.#frame());
  }

  /** Returns true while an animation needs more frames. */
  draw(alpha: number, elapsedMs: number): boolean {
    const { surface } = this;
    const { view } = this.#game;
    this.#now += elapsedMs;
    this.#alpha = alpha;
    const scene = this.#scene;
    if (!scene || !this.#room.width || !this.#room.height) return false;
    if (surface.fit(view.size(this.#round!.state, this.#room), this.#room)) this.#signature = undefined;
    const frame = this.#frame();
    const signature = scene.signature?.(frame);
    if (elapsedMs && signature && signature === this.#signature) return false;
    surface.beginFrame(view.opaque);
    surface.context.save();
    const shaking = this.#sparks.applyShake(frame);
    const animating = scene.draw(frame);
    this.#host.company?.drawOver({ frame, scene, zoom: surface.zoom });
    surface.context.restore();
    this.decorate?.(frame);
    const goesOn = this.#sparks.draw(frame) || shaking || !!animating;
    this.#signature = goesOn ? undefined : signature;
    return goesOn;
  }

  refresh(): void {
    this.surface.forgetStamps();
    this.#redraw();
  }

  destroy(): void {
    this.#listening.abort();
    this.board.remove();
  }

  #frame(): Frame<GameState> {
    const { context, size, stamp, backdrop } = this.surface;
    return {
      context,
      stamp,
      backdrop,
      width: size.width,
      height: size.height,
      state: this.#round!.state,
      ui: this.ui,
      theme: this.#theme!,
      now: this.#now,
      alpha: this.#alpha,
      calm: this.#calm || this.isPlain,
      sparks: this.#sparks,
      bestSplits: this.#host.scores.bestSplits,
      t: this.#host.t,
    };
  }

  #restyle(): void {
    if (!this.#room.width) return;
    const theme = this.#readTheme();
    if (JSON.stringify(theme) !== JSON.stringify(this.#theme)) this.surface.forgetStamps();
    this.#theme = theme;
    this.surface.pixelRatio = windowOf(this.board).devicePixelRatio * (this.board.currentCSSZoom || 1);
    this.#redraw();
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const changed = () => {
      this.#watchPixelRatio(signal);
      this.#restyle();
    };
    const view = windowOf(this.board);
    view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal,
    });
  }
}
