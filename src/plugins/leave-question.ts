import type { SessionHost, SessionPrompt } from '../runtime/session.js';

/** Canvas and text games have no saves, so Escape asks before it closes one. The game stands still meanwhile. */
export class LeaveQuestion {
  #isAsking = false;
  #isRunning = false;
  readonly #host: SessionHost;
  readonly #run: (running: boolean) => void;

  constructor(host: SessionHost, run: (running: boolean) => void) {
    this.#host = host;
    this.#run = run;
  }

  get prompt(): SessionPrompt | undefined {
    if (!this.#isAsking) return;
    const { t, element } = this.#host;
    // The panel gets the key that was kept from it. The event is not composed, so the page and the game do not.
    const leave = () => element.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
    return {
      text: t('confirmRestart'),
      answers: [
        [t('leaveRound'), leave],
        [t('keepPlaying'), () => this.toggle()],
      ],
    };
  }

  /** Asks, or takes the question back. */
  toggle(): void {
    this.#isAsking = !this.#isAsking;
    this.#run(this.#isRunning && !this.#isAsking);
    this.#host.changed();
  }

  /** A pause or a new round takes the question back too. */
  setRunning(running: boolean): void {
    this.#isRunning = running;
    this.#isAsking &&= running;
    this.#run(running && !this.#isAsking);
  }
}
