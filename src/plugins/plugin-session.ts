import type { SessionHost, SessionPrompt } from '../runtime/session.js';
import { PlayClock } from './play-clock.js';

/**
 * What canvas and text games have in common. They bring their own loop and have no saves, so Escape asks before it
 * closes one. The game stands still meanwhile.
 */
export abstract class PluginSession {
  score = 0;
  protected readonly clock = new PlayClock();
  #isAsking = false;
  #isRunning = false;

  constructor(protected readonly host: SessionHost) {}

  get timeMs(): number {
    return this.clock.timeMs;
  }

  get isWorthKeeping(): boolean {
    return this.score > 0 || this.clock.isLong;
  }

  get prompt(): SessionPrompt | undefined {
    if (!this.#isAsking) return;
    const { t, element } = this.host;
    // The panel gets the key that was kept from it. The event is not composed, so the page and the game do not.
    const leave = () => element.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
    return {
      text: t('confirmRestart'),
      answers: [
        [t('leaveRound'), leave],
        [t('keepPlaying'), () => this.toggleLeaving()],
      ],
    };
  }

  /** Asks, or takes the question back. */
  toggleLeaving(): void {
    this.#isAsking = !this.#isAsking;
    this.runPlugin(this.#isRunning && !this.#isAsking);
    this.host.changed();
  }

  /** A pause or a new round takes the question back too. */
  setRunning(running: boolean): void {
    this.#isRunning = running;
    this.#isAsking &&= running;
    this.runPlugin(running && !this.#isAsking);
  }

  protected abstract runPlugin(running: boolean): void;
}
