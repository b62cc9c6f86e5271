import { runSliced } from '../../src/core/scheduler.js';
import { recordingOf, type Recording } from '../../src/holdem/frames.js';
import type { Projection } from '../../src/holdem/projection.js';
import { demandValid, readReplayInSteps } from '../../src/holdem/read-replay.js';
import type { Replay } from '../../src/holdem/replay.js';
import type { Playback, Session, SessionHost } from '../../src/runtime/session.js';
import { HoldemFace, hudOf } from './face.js';

const STEP_MS = 900;
const RESULT_MS = 2600;

/** Steps through a replay or a PHH file. Only the hand on show is unpacked. */
export class HoldemPlayback implements Playback {
  readonly score = 0;
  readonly timeMs = 0;
  readonly unranked = true;
  readonly length: number;
  readonly chapters: { name: string; starts: number[] } = { name: 'center.hand', starts: [] };
  position = 0;
  speed = 1;
  readonly #host: SessionHost;
  readonly #recording: Recording;
  readonly #explain: (error: unknown) => string;
  readonly #fault = Object.assign(document.createElement('p'), { role: 'alert', style: 'text-align:center' });
  #face?: HoldemFace;
  #hand?: { index: number; frames: Projection[]; problem?: unknown };
  #timer?: ReturnType<typeof setTimeout>;

  /** `explain` puts into words why a hand of a PHH file cannot be shown. */
  constructor(host: SessionHost, recording: Recording, explain: (error: unknown) => string = String) {
    this.#explain = explain;
    this.#host = host;
    this.#recording = recording;
    let steps = 0;
    for (let hand = 0; hand < recording.hands; hand++) {
      this.chapters.starts.push(steps);
      steps += recording.stepsIn(hand);
    }
    this.length = steps - 1;
    this.position = this.chapters.starts[recording.opensAt ?? 0];
  }

  get hud(): Session['hud'] {
    const { frame } = this.#place();
    return { score: null, ...(frame && hudOf(this.#host.t, frame)) };
  }

  async deal(): Promise<boolean> {
    this.#face ??= new HoldemFace(this.#host);
    this.seek(this.position);
    return true;
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(this.length, Math.round(position)));
    const { frame, problem } = this.#place();
    this.#face?.lay(frame && { projection: frame });
    if (frame) this.#fault.remove();
    else {
      this.#fault.innerText = `${this.#host.t('center.badHand')}\n${this.#explain(problem)}`;
      this.#host.stage.append(this.#fault);
    }
    this.#host.changed();
  }

  /** A hand may have fewer steps than were set aside for it, and those left over are passed. */
  beside(direction: 1 | -1): number {
    const { index, last } = this.#place();
    const { starts } = this.chapters;
    if (direction > 0) return this.position < last ? this.position + 1 : (starts[index + 1] ?? this.length);
    const before = Math.max(0, Math.min(this.position, last) - 1);
    return Math.min(before, this.#place(before).last);
  }

  setRunning(running: boolean): void {
    clearTimeout(this.#timer);
    if (!running) return;
    const holdMs = this.#place().frame?.phase === 'playing' ? STEP_MS : RESULT_MS;
    this.#timer = setTimeout(() => {
      if (this.position === this.length) return this.#host.end('finished');
      this.seek(this.beside(1));
      this.setRunning(true);
    }, holdMs / this.speed);
  }

  refresh(): void {
    this.seek(this.position);
  }

  key(event: KeyboardEvent): boolean {
    return !!this.#face?.key(event);
  }

  replay(): Replay | null {
    const { replay } = this.#recording;
    return replay?.kind === 'public' ? replay : null;
  }

  watch(replay: unknown): Promise<Playback> {
    return openPlayback(this.#host, replay);
  }

  destroy(): void {
    this.setRunning(false);
    this.#fault.remove();
    this.#face?.destroy();
  }

  /** The hand at a position, the position of its last step, and the frame. A hand that is against the rules has none. */
  #place(position = this.position) {
    const { starts } = this.chapters;
    const index = starts.findLastIndex((start) => start <= position);
    if (this.#hand?.index !== index) {
      try {
        this.#hand = { index, frames: this.#recording.frames(index) };
      } catch (error) {
        this.#hand = { index, frames: [], problem: error };
      }
    }
    const { frames, problem } = this.#hand;
    const last = starts[index] + Math.max(0, frames.length - 1);
    return { index, last, problem, frame: frames.at(Math.min(position, last) - starts[index]) };
  }
}

/** Rejects with the reason when the replay is refused. */
export async function openPlayback(host: SessionHost, data: unknown): Promise<Playback> {
  const replay = await runSliced(readReplayInSteps(data));
  if (!replay.hands.length) throw new RangeError('the replay has no finished hand');
  await demandValid(replay);
  return new HoldemPlayback(host, recordingOf(replay));
}

export const showRecording = (host: SessionHost, recording: Recording): Promise<void> =>
  host.view(Promise.resolve(new HoldemPlayback(host, recording)));
