import type { GameEntry } from '../../src/core/registry.js';
import type { ContestChoice, ContestStatus } from '../../src/online/contest-protocol.js';
import { loadGame } from '../../src/runtime/modes.js';
import { connectAsNamed } from '../online/name-field.js';
import { isRefusal, type Player } from '../online/player.js';
import { TodayFeed } from './following.js';
import { RankedRound } from './ranked-round.js';

/** At the `gate` the round on show is a stand-in, since the real one is dealt only by spending the attempt. */
export type Stage =
  | { name: 'gate'; step?: 'naming' | 'starting'; wasOvertaken?: boolean }
  | { name: 'ranked'; ranked: RankedRound }
  | { name: 'practice'; seed?: string };

/** The frame, as an entrant sees it. */
interface Venue {
  update(): void;
  /** Shows the round of the present stage, and with `plays` goes on to play it. */
  restage(plays: boolean): void;
}

/** One player at one contest: whether they have had their attempt, and which kind of round they are at. */
export class Entrant {
  stage: Stage = { name: 'gate' };
  /** Why the last press of Start came to nothing. */
  refusal?: unknown;
  #feed?: TodayFeed;
  #presence = AbortSignal.abort();
  readonly #entry: GameEntry;
  readonly #venue: Venue;

  constructor(
    readonly player: Player,
    readonly choice: ContestChoice,
    entry: GameEntry,
    venue: Venue,
  ) {
    this.#entry = entry;
    this.#venue = venue;
  }

  /** Undefined until the server has answered, and null where it has no such contest. */
  get standing(): ContestStatus | null | undefined {
    return this.#feed?.today?.contests[0];
  }

  /** Why the server cannot be asked just now. */
  get problem(): unknown {
    return this.#feed?.problem;
  }

  /** Whether a ranked round is to be had, as far as is known. */
  get mayEnter(): boolean {
    return !this.problem && this.standing !== null && this.standing?.status !== 'done';
  }

  get ranked(): RankedRound | undefined {
    return this.stage.name === 'ranked' ? this.stage.ranked : undefined;
  }

  /** The signal aborts when the element leaves the page, or turns to another contest. */
  attend(signal: AbortSignal): void {
    this.#presence = signal;
    this.#feed = new TodayFeed(this.player, [this.choice], signal, () => this.#hear());
    signal.addEventListener('abort', () => this.ranked?.release(() => !this.#presence.aborted));
    const { ranked } = this;
    if (ranked?.isOvertaken || (ranked?.hold.signal.aborted && !ranked.round.outcome))
      this.toGate(ranked.isOvertaken);
  }

  /** Spends the attempt, or takes it up again. `form` holds the name that was asked for. */
  async enter(form?: HTMLFormElement): Promise<void> {
    const { stage, player } = this;
    if (stage.name !== 'gate' || stage.step === 'starting') return;
    const hold = new AbortController();
    const isWanted = () => stage === this.stage && !this.#presence.aborted;
    this.refusal = undefined;
    const connecting = form ? connectAsNamed(player, form, hold.signal) : player.connect(hold.signal);
    stage.step = 'starting';
    this.#venue.update();
    try {
      const me = await connecting;
      const { engine } = await loadGame(this.#entry, this.choice.options?.mode);
      if (!me.name && me.mayRename) stage.step = 'naming';
      else if (isWanted()) {
        const versions = { rulesVersion: engine!.rulesVersion, opponentVersion: engine!.opponent?.version };
        const ranked = await RankedRound.open(
          await me.contests.start({ ...this.choice, ...versions }),
          engine!,
          hold,
        );
        if (isWanted()) return this.#play(ranked);
      }
    } catch (refusal) {
      this.refusal = refusal;
      if (isRefusal(refusal, 'name')) stage.step = 'naming';
    }
    hold.abort();
    if (stage.step === 'starting') stage.step = undefined;
    this.#feed?.refresh();
    this.#venue.update();
  }

  /** On today's round once the attempt is over, and until then on any other. */
  practise(plays: boolean): void {
    const seed = this.ranked?.round.seed ?? this.standing?.seed;
    this.#move({ name: 'practice', seed }, plays);
  }

  toGate(wasOvertaken = false): void {
    this.#move({ name: 'gate', wasOvertaken }, false);
  }

  #move(stage: Stage, plays: boolean): void {
    const left = this.ranked;
    this.stage = stage;
    this.refusal = undefined;
    this.#venue.restage(plays);
    if (!left) return;
    // What the server said before the attempt is out of date.
    if (this.#feed) this.#feed.today = undefined;
    this.#feed?.refresh();
    void left.release();
  }

  #play(ranked: RankedRound): void {
    ranked.attempt.subscribe(() => {
      // The last upload may be answered when the frame has gone on to another round.
      if (this.#presence.aborted) return;
      if (ranked === this.ranked && ranked.isOvertaken) return this.toGate(true);
      this.#feed?.refresh();
      this.#venue.update();
    });
    this.#move({ name: 'ranked', ranked }, true);
  }

  #hear(): void {
    if (this.stage.name === 'gate' && this.standing?.status === 'done') this.practise(false);
    else this.#venue.update();
  }
}
