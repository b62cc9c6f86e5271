import { runSliced } from '../../src/core/scheduler.js';
import { replayFrames } from '../../src/holdem/frames.js';
import type { Projection } from '../../src/holdem/projection.js';
import { demandValid, readReplayInSteps } from '../../src/holdem/read-replay.js';
import type { Replay } from '../../src/holdem/replay.js';
import type { Playback, Session, SessionHost } from '../../src/runtime/session.js';
import { hudOf, stageTable } from './staged-table.js';

const STEP_MS = 900;
const RESULT_MS = 2600;

/** Steps through a replay. Only the hand on show is unpacked. */
class HoldemPlayback implements Playback {
  readonly score = 0;
  readonly timeMs = 0;
  readonly unranked = true;
  readonly length: number;
  position = 0;
  speed = 1;
  readonly #host: SessionHost;
  readonly #replay: Replay;
  /** The position at which each hand begins. */
  readonly #starts: number[] = [];
  #staged?: ReturnType<typeof stageTable>;
  #hand?: { index: number; frames: Projection[] };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: SessionHost, replay: Replay) {
    this.#host = host;
    this.#replay = replay;
    let steps = 0;
    for (const { history, seats } of replay.hands) {
      this.#starts.push(steps);
      // The hole cards come as one step, and the pay-out is one more.
      steps += history.actions.length - seats.length + 2;
    }
    this.length = steps - 1;
  }

  get hud(): Session['hud'] {
    return { score: null, ...hudOf(this.#frame()) };
  }

  async deal(): Promise<boolean> {
    this.#staged ??= stageTable(this.#host, {});
    this.seek(0);
    return true;
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(this.length, Math.round(position)));
    if (this.#staged) this.#staged.table.state = { projection: this.#frame() };
    this.#host.changed();
  }

  setRunning(running: boolean): void {
    clearTimeout(this.#timer);
    if (!running) return;
    const holdMs = this.#frame().phase === 'playing' ? STEP_MS : RESULT_MS;
    this.#timer = setTimeout(() => {
      if (this.position === this.length) return this.#host.end('finished');
      this.seek(this.position + 1);
      this.setRunning(true);
    }, holdMs / this.speed);
  }

  key(event: KeyboardEvent): boolean {
    return !!this.#staged?.table.takeKey(event);
  }

  replay(): Replay | null {
    return this.#replay.kind === 'public' ? this.#replay : null;
  }

  watch(replay: unknown): Promise<Playback> {
    return openPlayback(this.#host, replay);
  }

  destroy(): void {
    this.setRunning(false);
    this.#staged?.remove();
  }

  #frame(): Projection {
    const index = this.#starts.findLastIndex((start) => start <= this.position);
    if (this.#hand?.index !== index) this.#hand = { index, frames: replayFrames(this.#replay, index) };
    const { frames } = this.#hand;
    return frames[Math.min(frames.length - 1, this.position - this.#starts[index])];
  }
}

/** Rejects with the reason when the replay is refused. */
export async function openPlayback(host: SessionHost, data: unknown): Promise<Playback> {
  const replay = await runSliced(readReplayInSteps(data));
  if (!replay.hands.length) throw new RangeError('the replay has no finished hand');
  await demandValid(replay);
  return new HoldemPlayback(host, replay);
}
