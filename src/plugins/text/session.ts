import type { Session, SessionHost } from '../../runtime/session.js';
import { PluginSession } from '../plugin-session.js';
import { inputFor, KEY_OF_COMMAND } from './keys.js';
import { layOut, withoutCodes } from './layout.js';
import { Terminal } from './terminal.js';
import type { TextInput, TextPlugin } from './types.js';
import { textOf } from '../../runtime/language.js';

const USUAL_TICK_MS = 200;
const MIN_TICK_MS = 16;
const MAX_TICK_MS = 3_600_000;
const MAX_CAPTION_LENGTH = 500;
/** A key that changes more lines than this has moved a picture, which is no use read aloud. */
const MAX_LINES_READ_OUT = 4;

const NUMERIC = /^\s*-?\d+(\.\d+)?\s*$/;
const PAUSE_KEY = /^p$/i;

/** Runs a terminal game: its ticks and keys, and the rounds that it ends and begins by itself. */
export class TextSession extends PluginSession implements Session {
  hud: Session['hud'] = { score: null };
  /** Whether a tick has changed the state yet. */
  movesByItself = false;

  /** `over` follows the plugin's own end, when it still gets keys. `stopped` is before a deal and after a failure. */
  #phase: 'stopped' | 'dealt' | 'running' | 'paused' | 'over' = 'stopped';
  #state: unknown;
  #status = '';
  #timer?: ReturnType<typeof setTimeout>;
  #deals = 0;
  /** Whether a key has changed the state or the frame in this round. */
  #wasPlayed = false;
  readonly #terminal: Terminal;
  readonly #plugin: TextPlugin;

  constructor(plugin: TextPlugin, host: SessionHost) {
    super(host);
    this.#plugin = plugin;
    this.#terminal = new Terminal(host, (key) => this.#type(key));
  }

  override get isWorthKeeping(): boolean {
    return this.#wasPlayed || super.isWorthKeeping;
  }

  get #hearsKeys(): boolean {
    // After the end a key can only begin another round.
    return this.#phase === 'running' || (this.#phase === 'over' && !this.host.locks.has('restart'));
  }

  get #isOver(): boolean {
    return this.#status === 'gameover' || this.#status === 'won';
  }

  async deal(): Promise<boolean> {
    const deal = this.#stop();
    this.clock.reset();
    this.#wasPlayed = false;
    await this.#terminal.laidOut();
    if (deal !== this.#deals) return false;
    this.#state = this.#plugin.init(this.#terminal.grid.clear());
    this.score = 0;
    this.#phase = 'dealt';
    this.#show();
    return false;
  }

  connect(signal: AbortSignal): void {
    this.#terminal.connect(signal);
  }

  refresh(): void {
    if (this.#phase !== 'stopped') this.#guard(() => this.#show());
  }

  command(command: string, pressed: boolean): void {
    if (pressed) this.#type(KEY_OF_COMMAND[command] ?? '');
  }

  key(event: KeyboardEvent): boolean {
    const { key, shiftKey: shift } = event;
    // AltGr counts as Ctrl and Alt on Windows, but only picks another character.
    const [ctrl, meta] = event.getModifierState('AltGraph') ? [false, false] : [event.ctrlKey, event.altKey];
    const input = inputFor(key, { ctrl, shift, meta });
    if (!input || event.metaKey || event.isComposing || PAUSE_KEY.test(key)) return false;
    if (this.#terminal.isOnButton && (input.key.return || key === ' ')) return false;
    // R belongs to the plugin, so it must not restart a paused round either.
    if (!this.#hearsKeys) return this.#phase === 'paused' && /^r$/i.test(key) && !ctrl && !meta;
    // The key that ended the round, still held, must not begin the next.
    if (!(event.repeat && this.#phase === 'over')) this.#send(input);
    // The browser keeps its shortcuts.
    return !ctrl && !meta;
  }

  destroy(): void {
    this.#stop();
    this.#terminal.destroy();
  }

  protected override runPlugin(running: boolean): void {
    const phase = this.#phase;
    if (running ? phase === 'running' || phase === 'stopped' : phase !== 'running') return;
    this.#phase = running ? 'running' : 'paused';
    this.clock.setRunning(running);
    this.#guard(() => {
      if (!running) this.#plugin.onPause?.(this.#state);
      else if (phase === 'paused') this.#plugin.onResume?.(this.#state);
      if (!running) this.#terminal.dismissKeyboard();
      this.#show();
      this.#follow();
    });
  }

  /** A key from the pad, a gamepad or a phone's keyboard. */
  #type(key: string): void {
    const input = inputFor(key);
    if (!input || !this.#hearsKeys) return;
    if (!PAUSE_KEY.test(key)) this.#send(input);
    else if (this.#phase === 'running') this.host.pause();
  }

  #send(input: TextInput): void {
    this.#guard(() => {
      const before = this.#state;
      this.#state = this.#plugin.handleInput(before, input) ?? before;
      const newLines = this.#show();
      this.#wasPlayed ||= this.#state !== before || newLines.length > 0;
      const lines = newLines.filter((line) => /[\p{L}\d]/u.test(line));
      if (lines.length && lines.length <= MAX_LINES_READ_OUT) this.host.announce(lines.join('. '));
      this.#follow();
    });
  }

  #tick(due: number): void {
    this.#timer = undefined;
    this.#guard(() => {
      const next = this.#plugin.tick(this.#state);
      this.movesByItself ||= next != null && next !== this.#state;
      this.#state = next ?? this.#state;
      if (next !== null) this.#show();
      this.#follow(due);
    });
  }

  /** Draws the state, and returns the lines that are new. */
  #show(): string[] {
    const plugin = this.#plugin;
    const state = this.#state;
    const { language } = this.host;
    const caption = (value: unknown) => withoutCodes(textOf(value, language).slice(0, MAX_CAPTION_LENGTH));
    const lines = this.#terminal.grid.show(layOut(plugin.render(state), language));
    const score = plugin.getScore?.(state);
    const isNumeric = typeof score === 'string' ? NUMERIC.test(score) : Number.isFinite(score);
    this.#status = caption(plugin.getStatus(state));
    this.#terminal.caption({
      status: this.#phase === 'paused' ? 'paused' : this.#status,
      score: isNumeric ? '' : caption(score),
      hint: caption(plugin.getHint?.(state)),
      isOver: this.#isOver,
    });
    if (isNumeric ? this.hud || this.score !== Number(score) : !this.hud) {
      this.hud = isNumeric ? undefined : { score: null };
      if (isNumeric) this.score = Number(score);
      this.host.changed();
    }
    return lines;
  }

  /** Does what the plugin's status calls for: the end of a round, the start of another, or the next tick. */
  #follow(lastDue = performance.now()): void {
    if (this.#phase === 'running' && this.#isOver) {
      this.#phase = 'over';
      this.clock.setRunning(false);
      this.host.end(this.#status === 'won' ? 'won' : 'lost');
    } else if (this.#phase === 'over' && !this.#isOver) {
      this.#phase = 'dealt';
      this.clock.reset();
      this.#wasPlayed = false;
      if (this.hud) this.score = 0;
      this.host.begin();
    }
    if (this.#phase !== 'running' || this.#status !== 'playing') return this.#cancelTick();
    if (this.#timer !== undefined) return;
    // Counting from when the last tick was due keeps the rate true; a stall is not made up for.
    const interval = this.#interval();
    const now = performance.now();
    const due = (now - lastDue < interval / 2 ? lastDue : now) + interval;
    this.#timer = setTimeout(() => this.#tick(due), due - now);
  }

  #interval(): number {
    const asked = [this.#plugin.getTickInterval?.(this.#state), this.#plugin.tickInterval];
    const interval = asked.find((ms) => typeof ms === 'number' && ms > 0) ?? USUAL_TICK_MS;
    return Math.min(Math.max(interval, MIN_TICK_MS), MAX_TICK_MS);
  }

  #cancelTick(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Also gives up any deal under way, and returns the number of the next. */
  #stop(): number {
    this.#phase = 'stopped';
    this.#cancelTick();
    this.clock.setRunning(false);
    return ++this.#deals;
  }

  #guard(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.#stop();
      this.#terminal.dismissKeyboard();
      this.host.fail(error);
    }
  }
}
