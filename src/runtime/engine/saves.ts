import type { Engine, GameState, RoundOptions } from '../../core/engine.js';
import type { LoggedAction } from '../../core/replay.js';
import { Round } from '../../core/round.js';
import { Slot, type Progress, type SlotHost, type Stamp } from '../slot.js';
import { amountOf } from '../store.js';

const SEGMENT_ACTIONS = 200;
const SAVED_UNDOS = 8;
/** In characters. */
const MAX_LOG_SIZE = 1_000_000;

interface Save {
  rulesVersion: number;
  opponentVersion?: number;
  seed: string;
  options: RoundOptions;
  state: GameState;
  ticks: number;
  /** It goes on counting when the log is lost. Saves of 0.1.0 have only their log. */
  moves?: number;
  assisted: boolean;
  history: string[];
  /** The actions after the last full segment; null when the log is no longer whole. */
  tail: LoggedAction[] | null;
}

const progressOf = ({ moves, segments, tail, ticks }: Save & Stamp): Progress => ({
  moves: amountOf(moves) || amountOf(segments) * SEGMENT_ACTIONS + amountOf(tail?.length),
  time: amountOf(ticks),
});

const isPlayable = (save: Save & Stamp, engine: Engine) =>
  typeof save.state?.score === 'number' &&
  [save.ticks, save.segments, save.logSize].every((count) => Number.isInteger(count) && count! >= 0) &&
  Array.isArray(save.history) &&
  engine.difficulties.includes(save.options?.difficulty);

/** Keeps one round in progress: a snapshot, which opens even after the rules change, and the log for its replay. */
export class SaveSlot {
  /** False once actions have been lost or the rules have changed, so that no replay can be made. */
  logIsWhole = true;
  /** True once the round has been saved, or came from a save. */
  holdsRound = false;
  /** The round stays out of the slot: a server keeps it, or the page set it up before the start and will again next time. */
  isStaged = false;
  #lostMoves = 0;
  readonly #slot: Slot<Save>;

  constructor(host: SlotHost) {
    this.#slot = new Slot(host, progressOf);
  }

  load(engine: Engine): Round | undefined {
    const save = this.#slot.open();
    if (!save) return;
    if (!isPlayable(save, engine)) return void this.#slot.setAside();
    const { ticks, assisted, history, opponentVersion = 1 } = save;
    const log = save.rulesVersion === engine.rulesVersion ? this.#slot.readLog(save.tail) : undefined;
    this.logIsWhole = !!log;
    this.#lostMoves = progressOf(save).moves - (log?.length ?? 0);
    this.holdsRound = true;
    return Object.assign(new Round(engine, save.seed, save.options, save.state), {
      ticks,
      assisted,
      history,
      opponentVersion,
      log: log ?? [],
    });
  }

  /** Returns false when another copy has overtaken this one. */
  save(round: Round): boolean {
    const { engine, seed, options, state, ticks, assisted, history, log, opponentVersion } = round;
    const progress = this.#progressOf(round);
    this.holdsRound = true;
    return (
      this.isStaged ||
      this.#slot.write(progress, (tailOf) => ({
        rulesVersion: engine.rulesVersion,
        opponentVersion,
        seed,
        options,
        state,
        ticks,
        moves: progress.moves,
        assisted,
        history: history.slice(-SAVED_UNDOS),
        tail: this.logIsWhole ? tailOf(log, SEGMENT_ACTIONS, MAX_LOG_SIZE) : null,
      }))
    );
  }

  isBehind(round: Round): boolean {
    return !this.isStaged && this.#slot.isBehind(this.#progressOf(round));
  }

  /** For a save that loaded, but that its game cannot show. */
  setAside(): void {
    this.#slot.setAside();
  }

  discard(round: Round): void {
    if (!this.isStaged) this.#slot.end(this.#progressOf(round));
  }

  #progressOf({ log, ticks }: Round): Progress {
    return { moves: this.#lostMoves + log.length, time: ticks };
  }
}
