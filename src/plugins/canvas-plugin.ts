import errors from '../../generated/errors/plugin-play.js';
import type { Outcome } from '../core/engine.js';
import { faultsOf } from '../core/faults.js';
import type { GameModule, Session, SessionHost } from '../runtime/session.js';
import { FaultWatch } from './fault-watch.js';
import { PluginBox } from './plugin-box.js';
import { PluginSession } from './plugin-session.js';

const fault = faultsOf(errors);

export interface MiniGameOptions {
  onScore?(score: number): void;
  /** Ends the round and brings up the end screen. */
  onEnd?(outcome?: Outcome): void;
  /** Whether the keys are meant for this game. */
  hasFocus?(): boolean;
}

export interface MiniGameInstance {
  start(): void;
  pause(): void;
  resume(): void;
  destroy(): void;
}

/** A game that brings its own canvas, loop and listeners. */
export interface MiniGameDefinition {
  id: string;
  title: string;
  icon?: string;
  description?: string;
  /** Lines for the legend. */
  controls?: readonly string[];
  create(host: HTMLElement, options: MiniGameOptions): MiniGameInstance;
}

const METHODS = ['start', 'pause', 'resume', 'destroy'] as const;
const OUTCOMES: readonly unknown[] = ['won', 'lost', 'drawn'];

class CanvasSession extends PluginSession implements Session {
  #box?: PluginBox;
  #instance?: MiniGameInstance;
  #started = false;
  #wasRemoved = false;
  #watch?: FaultWatch;
  readonly #definition: MiniGameDefinition;

  constructor(definition: MiniGameDefinition, host: SessionHost) {
    super(host);
    this.#definition = definition;
  }

  get focusTarget(): HTMLElement | undefined {
    return this.#box?.element;
  }

  async deal(): Promise<boolean> {
    this.destroy();
    this.score = 0;
    this.clock.reset();
    if (this.host.element.isConnected) this.#create();
    return false;
  }

  connect(signal: AbortSignal): void {
    const { element } = this.host;
    if (this.#wasRemoved) this.host.reset();
    else this.#box?.place();
    this.#wasRemoved = false;
    // A plugin listens on the window, so it cannot outlive its element. One that is only being moved is back by now.
    const destroyUnlessMoved = () => {
      this.#wasRemoved = !element.isConnected;
      if (this.#wasRemoved) this.destroy();
    };
    signal.addEventListener('abort', () => queueMicrotask(destroyUnlessMoved));
  }

  destroy(): void {
    const instance = this.#instance;
    const box = this.#box;
    this.#watch?.stop();
    this.clock.setRunning(false);
    this.#instance = this.#box = this.#watch = undefined;
    this.#started = false;
    // Removing a focused element would hand the keys to the page.
    if (box?.element.matches(':focus-within')) this.host.stage.focus();
    try {
      instance?.destroy();
    } catch (error) {
      this.host.fail(error);
    }
    box?.remove();
  }

  protected override runPlugin(running: boolean): void {
    if (running === this.clock.isRunning) return;
    this.clock.setRunning(running);
    const method = !running ? 'pause' : this.#started ? 'resume' : 'start';
    this.#started = true;
    try {
      this.#instance?.[method]();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.destroy();
    this.host.fail(error);
  }

  #create(): void {
    const host = this.host;
    const box = (this.#box = new PluginBox(host.stage));
    const isCurrent = () => box === this.#box;
    const watch = (this.#watch = new FaultWatch(
      this.#definition,
      (error) => isCurrent() && this.#fail(error),
    ));
    const report = (tell: () => void) => void (isCurrent() && watch.outside(tell));
    const options: MiniGameOptions = {
      hasFocus: () => isCurrent() && host.hasFocus(),
      onEnd: (outcome) => report(() => host.end(OUTCOMES.includes(outcome) ? outcome! : 'finished')),
      onScore: (score) =>
        report(() => {
          if (!Number.isFinite(score)) return host.fail(fault('error.play.badScore', { score: `${score}` }));
          this.score = score;
          host.changed();
        }),
    };
    const instance = this.#definition.create(box.element, options);
    const missing = METHODS.find((method) => typeof instance?.[method] !== 'function');
    if (missing) throw fault('error.play.noMethod', { id: this.#definition.id, method: missing });
    this.#instance = instance;
    if (host.hasFocus()) box.element.focus();
  }
}

export const adapt = (definition: MiniGameDefinition): GameModule => ({
  texts: definition.description ? { goal: definition.description } : {},
  legend: definition.controls?.map((line) => [[], line]),
  touchLegend: definition.controls?.map((line) => [[], line]),
  ownKeys: true,
  open: (host) => new CanvasSession(definition, host),
});
