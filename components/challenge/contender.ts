import { compareResults, openingOf, resultOf, verifyChallenge } from '../../src/challenge/challenge.js';
import type { Challenge, Trust } from '../../src/challenge/challenge.js';
import type { Action } from '../../src/core/engine.js';
import type { Round } from '../../src/core/round.js';
import { Ghost, Ghosts } from '../../src/runtime/engine/ghosts.js';
import type { GameModule } from '../../src/runtime/session.js';
import { paceBetween, type Pace } from '../game/pace-line.js';

/** The challenger, beside the player's round. Play need not wait for the check, but the ghost and the verdict do. */
export class Contender {
  trust: Trust | 'checking' = 'checking';
  readonly ghosts: Ghosts;
  #own?: Round;
  #checking?: AbortController;
  readonly #dealt: Round;
  readonly #changed: () => void;

  /** `dealt` is the round before any move. `changed` is called when there is more to show. */
  constructor(
    readonly challenge: Challenge,
    readonly name: () => string,
    dealt: Round,
    { view }: GameModule,
    changed: () => void,
  ) {
    this.#dealt = dealt;
    this.#changed = changed;
    this.ghosts = new Ghosts(view ?? {}, changed);
  }

  get isRankedByTime(): boolean {
    return !!this.#dealt.engine.rankedByTime;
  }

  /** What the player's round is begun with, where the seed alone does not make it the same. */
  get opening(): Action | undefined {
    return openingOf(this.#dealt.engine, this.challenge.replay);
  }

  get pace(): Pace | undefined {
    const [ghost] = this.ghosts.level;
    return (
      ghost && this.#own && paceBetween(this.#own, ghost.round, this.name(), this.challenge.replay.score)
    );
  }

  /** Whether the ghost has come to the end of its round. */
  get hasFinished(): boolean {
    return !!this.ghosts.level[0]?.round.outcome;
  }

  /** Above zero where the player has won. */
  get comparison(): number {
    return compareResults(this.#own!, resultOf(this.challenge));
  }

  follow(own: Round, isPlaying: boolean): void {
    this.#own = own;
    if (isPlaying && !own.log.length && this.opening) own.act(this.opening);
    this.ghosts.follow(own);
  }

  /** Does nothing once the check has been made. */
  async check(): Promise<void> {
    if (this.trust !== 'checking') return;
    const { challenge } = this;
    const { signal } = (this.#checking = new AbortController());
    const trust = await verifyChallenge(this.#dealt.engine, challenge, signal);
    if (signal.aborted) return;
    this.trust = trust;
    if (trust === 'verified') this.ghosts.all.push(new Ghost(this.name(), this.#dealt, challenge.replay));
    if (this.#own) this.ghosts.follow(this.#own);
    this.#changed();
  }

  stopChecking(): void {
    this.#checking?.abort();
  }
}
