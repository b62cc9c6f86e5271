export type PauseReason =
  'user' | 'host' | 'overtaken' | 'menu' | 'collapsed' | 'hidden' | 'offscreen' | 'blur' | 'detached';

const COUNTDOWN_FROM = 3;
const COUNTDOWN_BEAT_MS = 400;

/** Why a game stands still. It runs when no reason is left, so coming back never undoes the player's own pause. */
export class Pauses {
  readonly reasons = new Set<PauseReason>();
  /** Beats left until play resumes, or 0. */
  countdown = 0;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get isPaused(): boolean {
    return this.reasons.size + this.countdown > 0;
  }

  /** With `countDown`, lifting the last reason gives the player a moment to get ready. */
  set(reason: PauseReason, holds: boolean, countDown = false): void {
    if (this.reasons.has(reason) === holds) return;
    this.reasons[holds ? 'add' : 'delete'](reason);
    this.#count(countDown && !this.reasons.size ? COUNTDOWN_FROM : 0);
  }

  /** The player or the host has asked to play. */
  lift(countDown: boolean): void {
    if (countDown && !this.reasons.size) return;
    for (const reason of ['user', 'host', 'overtaken', 'blur'] as const) this.reasons.delete(reason);
    this.#count(countDown && !this.reasons.size ? COUNTDOWN_FROM : 0);
  }

  #count(beats: number): void {
    clearTimeout(this.#timer);
    this.countdown = beats;
    if (beats) this.#timer = setTimeout(() => this.#count(beats - 1), COUNTDOWN_BEAT_MS);
    this.#changed();
  }
}
