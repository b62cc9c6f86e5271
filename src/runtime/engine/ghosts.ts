import { Rerun, type Recording } from '../../core/rerun.js';
import type { Round } from '../../core/round.js';
import { runSliced } from '../../core/scheduler.js';
import type { Task } from '../../core/task.js';
import type { EngineGame } from '../game.js';
import type { Shown } from '../view.js';
import { drawGhosts } from './ghost-picture.js';

/** The most that a ghost plays without a break. A frame brings far fewer, so only a resumed round has to wait. */
const TICKS_AT_ONCE = 120;

type PlaceOf = (round: Round) => number;

/** Another's round, rebuilt from their log. To make it longer, add to its `recording`. */
export class Ghost extends Rerun {
  /** False while it waits: for the player, for more of its log, or for good. */
  isMoving = false;
  #followedTo = 0;

  constructor(
    readonly name: string,
    opening: Round,
    recording: Recording,
  ) {
    super(opening, recording);
  }

  /** Returns true once it has come as far as `place`, or as far as it can. */
  approach(place: number, placeOf: PlaceOf): boolean {
    if (place < this.#followedTo) this.rewind();
    this.#followedTo = place;
    const { round } = this;
    const from = round.ticks;
    this.playUntil(from);
    for (let until = from + 1; placeOf(round) < place; until++) {
      if (until > from + TICKS_AT_ONCE) return false;
      this.playUntil(until);
      if (round.ticks < until) break;
    }
    this.isMoving = round.ticks > from && !round.outcome && placeOf(round) >= place;
    return true;
  }
}

/** Keeps any number of ghosts level with the player's round, through its pauses, restarts and reloads. */
export class Ghosts {
  readonly all: Ghost[] = [];
  #own?: Round;
  #isCatchingUp = false;
  readonly #placeOf: PlaceOf;
  readonly #caughtUp: () => void;

  /** `caughtUp` is called when ghosts that were far behind can be shown again. */
  constructor({ distanceOf }: Pick<EngineGame['view'], 'distanceOf'>, caughtUp: () => void) {
    this.#placeOf = distanceOf ? ({ state }) => distanceOf(state) : ({ ticks }) => ticks;
    this.#caughtUp = caughtUp;
  }

  /** Those whose rounds can be compared with the player's. */
  get level(): readonly Ghost[] {
    return this.#isCatchingUp ? [] : this.all;
  }

  /** Call it whenever the player's round has changed, and when a ghost has been added or has grown. */
  follow(own: Round): void {
    this.#own = own;
    if (this.#isCatchingUp || this.#approach()) return;
    this.#isCatchingUp = true;
    void runSliced(this.#catchUp()).then(this.#caughtUp);
  }

  draw(shown: Shown): void {
    // A replay is drawn on the same stage.
    if (shown.frame.state === this.#own?.state) drawGhosts(shown, this.level);
  }

  #approach(): boolean {
    const place = this.#placeOf(this.#own!);
    return this.all.filter((ghost) => !ghost.approach(place, this.#placeOf)).length === 0;
  }

  *#catchUp(): Task<void> {
    while (!this.#approach()) yield;
    this.#isCatchingUp = false;
  }
}
