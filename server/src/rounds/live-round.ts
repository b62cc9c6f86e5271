import { isDeepStrictEqual } from 'node:util';
import { MAX_TICKS, type Outcome } from 'mini-games-panel/core';
import { OnlineError, rulesOf, type Deal, type Unranked, type Upload } from 'mini-games-panel/online/serving';
import type { Games } from '../games.js';
import type { Limits } from '../limits.js';
import type { Checked, Checkpoint } from './check.js';
import { dealOf } from './deal.js';
import { faultInPace, isAhead, msOf, ticksOf, type Clock, type Pauses, type Sample } from './pace.js';
import type { Part, Parts, Shelf } from './parts.js';
import type { Verifier } from './verifier.js';

export interface Terms extends Shelf {
  deal: Deal;
  /** For a contest. */
  pauses?: Pauses;
  /** For a race. */
  limitMs?: number;
}

export interface Tools {
  parts: Parts;
  verifier: Verifier;
  games: Games;
  limits: Limits;
}

/** A part that is in the log. It `isNew` unless it was there before. */
export interface Taken {
  place: number;
  part: Part;
  isNew: boolean;
}

const BEFORE_ANY: Part = { ms: 0, ticks: 0, moves: '', count: 0, score: 0, hasEarned: false };

/** A streamed round on one node. It is only a cache of its log, in which the first to store a place has it. */
export class LiveRound {
  readonly #terms: Terms;
  readonly #tools: Tools;
  readonly #samples: Sample[] = [];
  #last = BEFORE_ANY;
  #checkpoint?: Checkpoint;
  /** The moves that were stored since the checkpoint. */
  #known: string[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(terms: Terms, tools: Tools) {
    this.#terms = terms;
    this.#tools = tools;
  }

  /** Checks and stores an upload. One that comes again, or after the round's end, changes nothing. */
  take(upload: Upload, clock: Clock): Promise<Taken> {
    return this.#enqueue(async () => {
      if (upload.place !== this.#samples.length) await this.#catchUp();
      while (!this.#last.result && upload.place === this.#samples.length) {
        const [part, checked] = await this.#judge(upload, clock);
        if (await this.#append(part, checked)) return this.#taken(true);
      }
      if (this.#last.result) return this.#taken(false);
      const [part] = await this.#tools.parts.page(this.#terms, upload.place, 1);
      const isRepeat =
        part?.moves === upload.moves && (part.ticks === upload.ticks || !this.#terms.deal.isRealTime);
      if (!isRepeat || upload.claim) throw new OnlineError('overtaken');
      return { place: upload.place, part, isNew: false };
    });
  }

  /** Ends the round with its score so far, unless it has ended. */
  stop(clock: Clock): Promise<Taken> {
    return this.#enqueue(async () => {
      await this.#catchUp();
      while (!this.#last.result)
        if (await this.#append(this.#ended({ ...this.#last, moves: '' }, clock, null)))
          return this.#taken(true);
      return this.#taken(false);
    });
  }

  #taken(isNew: boolean): Taken {
    return { place: this.#samples.length - 1, part: this.#last, isNew };
  }

  #enqueue(task: () => Promise<Taken>): Promise<Taken> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #catchUp(): Promise<void> {
    for await (const parts of this.#tools.parts.from(this.#terms, this.#samples.length))
      for (const part of parts) this.#add(part);
  }

  #add(part: Part): void {
    this.#samples.push({ ms: part.ms, ticks: part.ticks });
    this.#known.push(part.moves);
    this.#last = part;
  }

  async #append(part: Part, checked?: Checked): Promise<boolean> {
    const isStored = await this.#tools.parts.append(this.#terms, this.#samples.length, part);
    if (!isStored) await this.#catchUp();
    else this.#add(part);
    if (isStored && checked) [this.#checkpoint, this.#known] = [checked.checkpoint, []];
    return isStored;
  }

  /** What can be told without playing it. */
  #faultIn({ from, ticks, assisted, claim }: Upload, { ms }: Clock): Unranked | undefined {
    const { deal } = this.#terms;
    const { limits } = this.#tools;
    if (assisted) return 'assisted';
    if (claim && !(claim.seed === deal.seed && isDeepStrictEqual(claim.options, deal.options)))
      return 'mismatch';
    if (from !== this.#last.count) return 'rewritten';
    if (deal.isRealTime && isAhead({ ms, ticks })) return 'too-fast';
    if (from >= limits.roundActions || this.#samples.length >= limits.entries) return 'too-long';
  }

  async #judge(upload: Upload, clock: Clock): Promise<[Part, Checked?]> {
    const { deal, limitMs } = this.#terms;
    const { verifier, games } = this.#tools;
    const unplayed = (fault: Unranked): [Part] => [
      this.#ended({ ...this.#last, moves: '' }, clock, null, fault),
    ];
    const early = this.#faultIn(upload, clock);
    if (early) return unplayed(early);
    const rules = await games.rulesOf(deal.game.toLowerCase());
    // The server has been given other rules, or another opponent, since the deal.
    if (!isDeepStrictEqual(dealOf(rulesOf(rules.engine, deal.options), deal.options, deal.seed), deal))
      return unplayed('unchecked');

    // Time in which no server was up is not charged, unless the page says that it was played in.
    const boardMs = Math.min(clock.ms, Math.max(clock.ms - clock.lostMs, msOf(upload.ticks)));
    const lastTick = limitMs && ticksOf(limitMs);
    const checked = await verifier.check(rules, {
      deal,
      checkpoint: this.#checkpoint,
      known: this.#known,
      fromTick: this.#last.ticks,
      ticks: upload.ticks,
      moves: upload.moves,
      ...(deal.isRealTime ? { lastTick } : { endTick: Math.min(MAX_TICKS, ticksOf(boardMs)) }),
    });
    if (!checked) return unplayed('unchecked');

    const { checkpoint, moves, score, progress, outcome } = checked;
    const part: Part = {
      ms: clock.ms,
      ticks: checkpoint.ticks,
      moves,
      count: upload.from + checked.count,
      score,
      hasEarned: score > checkpoint.dealtScore,
      progress,
    };
    const isAtLimit = deal.isRealTime && checkpoint.ticks === lastTick;
    const isMisscored = upload.claim && !isAtLimit && upload.claim.score !== checked.pageScore;
    const fault = checked.fault ?? (isMisscored ? 'mismatch' : undefined);
    const isOver = fault || outcome || upload.claim || isAtLimit;
    const charged = deal.isRealTime ? clock : { ms: boardMs, lostMs: 0 };
    return [isOver ? this.#ended(part, charged, outcome, fault) : part, checked];
  }

  #ended(part: Part, clock: Clock, outcome: Outcome | null, fault?: Unranked): Part {
    const { deal, pauses, limitMs } = this.#terms;
    const { score, hasEarned } = part;
    const reason =
      fault ??
      (deal.isRealTime ? faultInPace([...this.#samples, part], clock.lostMs, pauses) : undefined) ??
      (outcome || hasEarned || limitMs ? undefined : 'unfinished');
    const timeMs = deal.isRealTime
      ? msOf(part.ticks)
      : Math.min(clock.ms - clock.lostMs, limitMs ?? Infinity);
    return { ...part, result: { score, timeMs, outcome, ranked: !reason, reason } };
  }
}
