import type { Engine, GameState, RoundOptions } from '../../core/engine.js';
import type { LoggedAction } from '../../core/replay.js';
import { Round } from '../../core/round.js';
import { Slot, type Progress, type SaveFormat, type SlotHost } from '../slot.js';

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
  /** How many full segments of the log stand beside the save, as its parts. */
  segments: number;
  logSize: number;
  /** The actions after the last full segment; null when the log is no longer whole. */
  tail: LoggedAction[] | null;
}

const FORMAT: SaveFormat<Save> = {
  progressOf: ({ moves, segments, tail, ticks }) => ({
    moves: Number(moves) || segments * SEGMENT_ACTIONS + (tail?.length ?? 0),
    time: ticks,
  }),
  sizeOf: ({ logSize }) => logSize,
};

const isPlayable = (save: Save, engine: Engine) =>
  typeof save.state?.score === 'number' &&
  [save.ticks, save.segments, save.logSize, FORMAT.progressOf(save).moves].every(Number.isInteger) &&
  Array.isArray(save.history) &&
  engine.difficulties.includes(save.options?.difficulty);

/** Keeps one round in progress: a snapshot, which opens even after the rules change, and the log for its replay. */
export class SaveSlot {
  /** False once actions have been lost or the rules have changed, so that no replay can be made. */
  logIsWhole = true;
  /** True once the round has been saved, or came from a save. */
  holdsRound = false;
  #lostMoves = 0;
  #written = { segments: 0, logSize: 0 };
  readonly #slot: Slot<Save>;

  constructor(host: SlotHost) {
    this.#slot = new Slot(host, FORMAT);
  }

  load(engine: Engine): Round | undefined {
    const save = this.#slot.open();
    if (!save) return;
    if (!isPlayable(save, engine)) return void this.#slot.setAside();
    const { ticks, assisted, history, segments, logSize, opponentVersion = 1 } = save;
    const parts = [...(this.#slot.readParts<LoggedAction[]>(segments) ?? [null]), save.tail];
    this.logIsWhole = save.rulesVersion === engine.rulesVersion && parts.every(Array.isArray);
    const log = this.logIsWhole ? parts.flat() : [];
    this.#lostMoves = FORMAT.progressOf(save).moves - log.length;
    this.#written = { segments, logSize };
    this.holdsRound = true;
    return Object.assign(new Round(engine, save.seed, save.options, save.state), {
      ticks,
      assisted,
      history,
      opponentVersion,
      log,
    });
  }

  /** Returns false when another copy has overtaken this one. */
  save(round: Round): boolean {
    const { engine, seed, options, state, ticks, assisted, history, log, opponentVersion } = round;
    const progress = this.#progressOf(round);
    this.holdsRound = true;
    return this.#slot.write(progress, (isIntact) => {
      let { segments, logSize } = isIntact ? this.#written : { segments: 0, logSize: 0 };
      while (log.length >= (segments + 1) * SEGMENT_ACTIONS && logSize < MAX_LOG_SIZE) {
        const segment = log.slice(segments * SEGMENT_ACTIONS, (segments + 1) * SEGMENT_ACTIONS);
        this.#slot.writePart(segments++, segment);
        logSize += JSON.stringify(segment).length;
      }
      this.#written = { segments, logSize };
      return {
        ...this.#written,
        rulesVersion: engine.rulesVersion,
        opponentVersion,
        seed,
        options,
        state,
        ticks,
        moves: progress.moves,
        assisted,
        history: history.slice(-SAVED_UNDOS),
        tail: this.logIsWhole && logSize < MAX_LOG_SIZE ? log.slice(segments * SEGMENT_ACTIONS) : null,
      };
    });
  }

  isBehind(round: Round): boolean {
    return this.#slot.isBehind(this.#progressOf(round));
  }

  /** For a save that loaded, but that its game cannot show. */
  setAside(): void {
    this.#slot.setAside();
  }

  discard(round: Round): void {
    this.#slot.end(this.#progressOf(round));
  }

  #progressOf({ log, ticks }: Round): Progress {
    return { moves: this.#lostMoves + log.length, time: ticks };
  }
}
