import type { Action, GameState } from '../../core/engine.js';
import type { Play, Pointer } from '../controls.js';
import type { EngineGame } from '../game.js';
import type { SessionHost } from '../session.js';
import type { Display } from './display.js';
import { GridOverlay } from './grid-overlay.js';
import { lockPointer } from './pointer-lock.js';
import { followBeyond, listenToPointers } from './pointers.js';

/** The round, as its input sees it. */
export interface InputTarget {
  state(): GameState;
  act(action: Action): boolean;
  isRunning(): boolean;
  /** Runs an input if the game is running, then shows what it changed. An input that returns false changed nothing. */
  handle(input: () => unknown): void;
}

/** Feeds commands, pointers and swipes to a game's controls and to its grid. */
export class EngineInput {
  readonly play: Play<GameState, Action>;
  readonly grid?: GridOverlay;
  /** Oldest first. */
  #held: string[] = [];
  /** The last press began with the main button. Its end counts even if another is let go last. */
  #isMainPress = false;
  #releasePointer?: () => void;
  readonly #listening = new AbortController();
  readonly #game: EngineGame;
  readonly #host: SessionHost;
  readonly #display: Display;
  readonly #target: InputTarget;

  constructor(game: EngineGame, host: SessionHost, display: Display, target: InputTarget) {
    this.#game = game;
    this.#host = host;
    this.#display = display;
    this.#target = target;
    this.play = {
      get state() {
        return target.state();
      },
      get ui() {
        return display.ui;
      },
      get size() {
        return display.surface.size;
      },
      act: (action) => !(action[0] === 'undo' && host.locks.has('undo')) && target.act(action),
      // What is found is one of `commands`.
      held: <C extends string>(...commands: C[]) =>
        this.#held.findLast((held) => commands.includes(held as C)) as C | undefined,
      restart: (options) => host.restart(options),
      setting: (name) => host.setting(name),
    };
    const { controls, grid } = game;
    const realTime = !!game.engine.tick;
    this.grid =
      grid && new GridOverlay({ grid, play: this.play, display, realTime, handle: target.handle }, host);
    display.decorate = (frame) => this.grid?.draw(frame);
    listenToPointers(host.stage, display, this.#listening.signal, {
      isListening: target.isRunning,
      swipe: (direction, isFirst) => {
        // Where a swipe is a move, a thumb's curve must not make a second.
        if (!controls.swipe || !(isFirst || realTime)) return;
        this.grid?.letGo();
        target.handle(() => controls.swipe!(direction, this.play));
      },
      pointer: (pointer, event) => target.handle(() => this.#point(pointer, event)),
    });
  }

  connect(signal: AbortSignal): void {
    const { pointer, pointerLock } = this.#game.controls;
    const { stage } = this.#host;
    const { isRunning } = this.#target;
    const untilGone = AbortSignal.any([signal, this.#listening.signal]);
    if (pointer && !this.grid) followBeyond(stage, untilGone, isRunning);
    if (pointerLock)
      this.#releasePointer = lockPointer(stage, untilGone, isRunning, () => this.#host.pause());
  }

  command(command: string, pressed: boolean): void {
    this.#target.handle(() => {
      this.#held = this.#held.filter((held) => held !== command);
      if (pressed) this.#held.push(command);
      this.#display.ui.byKeys = true;
      if (!this.grid?.command(command, pressed))
        this.#game.controls[pressed ? 'press' : 'release']?.(command, this.play);
    });
  }

  letGo(): void {
    this.#held = [];
    this.grid?.letGo();
    this.#releasePointer?.();
    this.#game.controls.reset?.(this.play);
  }

  destroy(): void {
    this.#listening.abort();
    this.grid?.destroy();
  }

  /** Returns true when there may be something new to show. */
  #point(pointer: Pointer, event: PointerEvent): boolean {
    const { controls } = this.#game;
    const { ui } = this.#display;
    const { hover } = ui;
    if (pointer.phase === 'down') {
      ui.byKeys = false;
      this.#isMainPress = !event.button;
    }
    const isMagnified = this.grid?.pointer(pointer, event);
    if ((this.#isMainPress || event.button < 1) && !isMagnified) controls.pointer?.(pointer, this.play);
    return !!controls.pointer || pointer.pressed || ui.hover !== hover;
  }
}
