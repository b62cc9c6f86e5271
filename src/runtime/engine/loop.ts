import { TICKS_PER_SECOND } from '../../core/engine.js';
import { windowOf } from '../dom.js';

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Time beyond these is a stall, and is dropped rather than played. */
const MAX_FRAME_MS = 100;
const MAX_CLOCK_BEAT_MS = 1250;

/** How long a finished game may go on animating. */
const SETTLE_MS = 2500;

interface Looped {
  step(ticks: number): void;
  /** Returns true while an animation needs more frames. */
  draw(alpha: number, elapsedMs: number): boolean;
}

/** Turns wall time into ticks. A real-time game gets every frame; a board game draws on change and wakes once a second. */
export class Loop {
  speed = 1;
  #running = false;
  #countedUntil = 0;
  #owedMs = 0;
  #settlesUntil = 0;
  #lastFrameTime?: number;
  #frame = 0;
  #timer?: number;
  /** Whose frames and clock it runs on: each window has its own. */
  #view: Window;
  readonly #stage: Element;
  readonly #realTime: boolean;
  readonly #looped: Looped;

  constructor(stage: Element, realTime: boolean, looped: Looped) {
    this.#stage = stage;
    this.#view = windowOf(stage);
    this.#realTime = realTime;
    this.#looped = looped;
  }

  get running(): boolean {
    return this.#running;
  }

  start(): void {
    this.stop();
    this.#running = true;
    this.#countedUntil = this.#view.performance.now();
    if (!this.#realTime) this.#beat();
    this.wake();
  }

  /** With `settle`, animations that are under way get to finish. */
  stop(settle = false): void {
    this.#view.cancelAnimationFrame(this.#frame);
    this.#view.clearTimeout(this.#timer);
    this.#view = windowOf(this.#stage);
    this.#running = false;
    this.#frame = 0;
    this.#lastFrameTime = undefined;
    this.#settlesUntil = settle ? this.#view.performance.now() + SETTLE_MS : 0;
    if (settle) this.wake();
  }

  /** Something changed: draws it in the next frame, or at once when the loop is at rest. */
  wake(): void {
    if (this.#running || this.#view.performance.now() < this.#settlesUntil)
      this.#frame ||= this.#view.requestAnimationFrame(this.#onFrame);
    else this.redraw();
  }

  redraw(): void {
    this.#looped.draw(this.#alpha, 0);
  }

  /** Brings a board game's clock up to now, so that an action carries its true tick. */
  catchUp(): void {
    if (this.#running && !this.#realTime) this.#count(this.#view.performance.now(), MAX_CLOCK_BEAT_MS);
  }

  get #alpha(): number {
    return this.#running ? this.#owedMs / TICK_MS : 1;
  }

  #count(now: number, limitMs: number): void {
    this.#owedMs += Math.min(Math.max(now - this.#countedUntil, 0), limitMs) * this.speed;
    this.#countedUntil = now;
    const ticks = Math.floor(this.#owedMs / TICK_MS);
    this.#owedMs = Math.max(0, this.#owedMs - ticks * TICK_MS);
    if (ticks) this.#looped.step(ticks);
  }

  #beat(): void {
    this.#timer = this.#view.setTimeout(() => {
      this.#beat();
      this.catchUp();
    }, 1000);
  }

  readonly #onFrame = (time: number): void => {
    // A finished game drops no stall, or it would come to rest halfway through its last animation.
    const limitMs = this.#running ? MAX_FRAME_MS : SETTLE_MS;
    const elapsedMs = Math.min(time - (this.#lastFrameTime ?? time - TICK_MS), limitMs);
    this.#frame = 0;
    if (this.#running && this.#realTime) this.#count(time, MAX_FRAME_MS);
    const animating = this.#looped.draw(this.#alpha, elapsedMs * this.speed);
    const goesOn = this.#running ? animating || this.#realTime : animating && time < this.#settlesUntil;
    this.#lastFrameTime = goesOn ? time : undefined;
    if (goesOn) this.#frame ||= this.#view.requestAnimationFrame(this.#onFrame);
    else if (!this.#frame) this.#settlesUntil = 0;
  };
}
