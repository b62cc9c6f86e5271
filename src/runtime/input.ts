import { windowOf } from './dom.js';
import { bindingsOf, commandOf, type Keymap } from './keyboard.js';
import type { Runner } from './runner.js';

/** The key that ended a round, pressed once more in the heat of play, must not start the next. */
const END_SCREEN_GUARD_MS = 700;

/** Sends commands from keys, pad and gamepad to the game, or to the screen that covers it. */
export class Input {
  bindings: Keymap = {};
  /** By source, such as a key's code, since two sources may hold one command. */
  readonly #held = new Map<string, string>();
  /** Keys whose press was taken from the page, which must then not see their release either. */
  readonly #taken = new Set<string>();
  readonly #focusStage: () => void;

  constructor(
    readonly runner: Runner,
    focusStage: () => void,
  ) {
    this.#focusStage = focusStage;
  }

  /** Takes the game's keys with the page's changes, less those that are locked. Throws at a faulty `keymap`. */
  bind(keymap?: Keymap): void {
    const { module, locks } = this.runner;
    const keys = Object.entries(bindingsOf(module, keymap));
    this.bindings = Object.fromEntries(keys.filter(([command]) => !locks.refuses(command)));
  }

  /** `confirms` marks Enter, Space and the gamepad's A, which also press the main button of a screen. */
  press(source: string, command: string | undefined, confirms = false): void {
    const { runner } = this;
    const { status, result, onConfirm } = runner;
    const isCounting = runner.pauses.countdown > 0;
    if (status === 'loading' || (command && runner.locks.refuses(command))) return;
    this.#focusStage();
    if (onConfirm && confirms) onConfirm();
    else if (command === 'restart') runner.restart();
    else if (isCounting && command === 'pause') runner.pause();
    else if (status === 'playing') this.#pressInPlay(source, command, confirms);
    else if (status === 'paused' && (confirms || command === 'pause')) void runner.resume();
    else if (status === 'ready' && command !== 'pause') {
      void runner.play();
      // An arrow that starts a round also steers; Space must not, or it would drop or fire something unseen.
      if (runner.module.realTime && runner.status === 'playing' && !confirms)
        this.#pressInPlay(source, command, false);
    } else if (status === 'ended' && runner.module.ownEnd && command && !confirms) {
      runner.session.command?.(command, true);
    } else if (
      status === 'ended' &&
      confirms &&
      performance.now() - (result?.at ?? 0) > END_SCREEN_GUARD_MS
    ) {
      void runner.play();
    }
  }

  release(source: string): void {
    const command = this.#held.get(source);
    this.#held.delete(source);
    if (command && ![...this.#held.values()].includes(command)) this.runner.session.command?.(command, false);
  }

  /** The session lets go of its own side when it stops running. */
  releaseAll(): void {
    this.#held.clear();
  }

  /** Returns true when the event is the game's and the page must not see it. `focused` is what has focus inside the game. */
  key(event: KeyboardEvent, focused: Element | null, leavesOnEscape: boolean): boolean {
    const source = event.code || event.key;
    if (event.type === 'keydown') {
      const taken = this.#keyDown(event, source, focused, leavesOnEscape);
      this.#taken[taken ? 'add' : 'delete'](source);
      return taken;
    }
    this.release(source);
    return this.#taken.delete(source);
  }

  /** Returns true when closing the game would lose a round that has no save, and the player is being asked instead. */
  askBeforeLeaving(): boolean {
    const { runner } = this;
    const { session, status } = runner;
    const isUnderway = status === 'playing' || status === 'paused';
    if (!isUnderway || !session.isWorthKeeping || !session.toggleLeaving) return false;
    if (!session.prompt) session.toggleLeaving();
    void runner.resume({ atOnce: true });
    this.#focusStage();
    return true;
  }

  #pressInPlay(source: string, command: string | undefined, confirms: boolean): void {
    const { session, playback } = this.runner;
    if (command === 'pause' || (confirms && playback && !playback.takesMoves)) this.runner.pause();
    else if (command === 'undo') session.undo?.();
    else if (command === 'hint') void session.hint?.();
    else if (confirms && session.prompt && !session.prompt.isAside) session.prompt.answers[0][1]();
    else if (command) {
      this.#held.set(source, command);
      session.command?.(command, true);
    }
  }

  #keyDown(event: KeyboardEvent, source: string, focused: Element | null, leavesOnEscape: boolean): boolean {
    const { runner } = this;
    const confirms = event.key === 'Enter' || event.key === ' ' || event.code === 'Space';
    const isOnStage = !focused || runner.stage.contains(focused) || !focused.matches('button, input');
    if (event.key === 'Tab') return false;
    if ((isOnStage || !confirms) && runner.session.key?.(event)) return true;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === 'Escape') return event.repeat ? this.#taken.has(source) : this.#escape(leavesOnEscape);
    if (belongsTo(focused, event, confirms)) return false;

    const command = commandOf(event, this.bindings);
    if (runner.module.ownKeys && !runner.session.prompt && (runner.status === 'playing' || !confirms)) {
      if (command === 'pause' && !event.repeat) this.#togglePauseAfter(event);
      return false;
    }
    if (
      !command &&
      !(confirms && (runner.status !== 'playing' || runner.session.prompt || runner.playback))
    ) {
      return event.repeat && this.#taken.has(source);
    }
    if (!event.repeat) this.press(source, command, confirms);
    return true;
  }

  #escape(leavesOnEscape: boolean): boolean {
    const { runner } = this;
    const { session, status } = runner;
    if (runner.onConfirm) void runner.resume();
    else if (runner.playback && !runner.isReplayOnly) void runner.open();
    else if ((status === 'playing' || runner.pauses.countdown) && !leavesOnEscape && runner.mayPause)
      runner.pause();
    else if (session.prompt && session.toggleLeaving) session.toggleLeaving();
    else return leavesOnEscape && this.askBeforeLeaving();
    this.#focusStage();
    return true;
  }

  /** A plugin may toggle a pause of its own on P. Acting after its listeners keeps the two in step. */
  #togglePauseAfter(event: KeyboardEvent): void {
    windowOf(this.runner.stage).addEventListener(
      'keydown',
      (heard) => heard === event && this.press('', 'pause'),
      { once: true },
    );
  }
}

/** Whether a focused button or field needs the key for itself. */
function belongsTo(focused: Element | null, { key }: KeyboardEvent, confirms: boolean): boolean {
  if (!focused?.matches('button, summary, a, input, select, textarea')) return false;
  if (focused.matches('button, summary, a')) return confirms;
  if (focused.matches('[type=radio]')) return key.startsWith('Arrow');
  return !focused.matches('[type=range]') || /^(Arrow|Page|Home|End)/.test(key);
}
