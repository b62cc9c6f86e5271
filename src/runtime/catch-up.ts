import type { PauseReason, Pauses } from './pauses.js';

interface Pausable {
  readonly pauses: Pauses;
  setPaused(reason: PauseReason, holds: boolean): void;
}

interface RoundOnShow {
  isUnderway(): boolean;
  /** Deals the saved round, or else a new one. Resolves to false when that failed or a later deal has overtaken it. */
  reopen(): Promise<boolean>;
  show(): void;
}

/** Brings a game that is behind up to the round that another tab or embed has saved. */
export class CatchUp {
  /** What the other copy had done with the round, until the next pause or deal. */
  notice?: 'continuedElsewhere' | 'endedElsewhere';
  readonly #game: Pausable;
  readonly #round: RoundOnShow;

  constructor(game: Pausable, round: RoundOnShow) {
    this.#game = game;
    this.#round = round;
  }

  /** Shows the round as the other copy has left it: paused, or the start screen if it is over. */
  async pickUp(): Promise<boolean> {
    const wasUnderway = this.#round.isUnderway();
    if (!(await this.#round.reopen())) return false;
    if (this.#round.isUnderway()) this.notice = 'continuedElsewhere';
    else if (wasUnderway) this.notice = 'endedElsewhere';
    this.#round.show();
    return true;
  }

  /** Picks the round up, and lets it run. */
  async playOn(): Promise<void> {
    const pickingUp = this.pickUp();
    // Lifted now, so that a pause which is asked for in the meantime holds.
    this.#game.pauses.lift(false);
    if (await pickingUp) this.#game.setPaused('user', false);
  }
}
