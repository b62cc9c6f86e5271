import type { Replay } from '../../core/replay.js';
import { playThrough } from '../../core/play-through.js';
import { readReplay, replayData } from '../../core/read-replay.js';
import { Rerun } from '../../core/rerun.js';
import { dealRound, type Round } from '../../core/round.js';
import { runSliced } from '../../core/scheduler.js';
import type { Task } from '../../core/task.js';
import type { EngineGame } from '../game.js';
import type { GameModule, Playback, SessionHost } from '../session.js';
import type { Picture, Size } from '../view.js';
import { Display } from './display.js';
import { Loop, TICK_MS } from './loop.js';

type ModeGame = EngineGame & GameModule;

const SEEK_TICKS_PER_YIELD = 120;
const BAR_EVERY_TICKS = 6;

/** Rejects with the reason when the replay is not a true one. The opponent's moves are taken as logged. */
export async function openPlayback(onShow: EngineGame, host: SessionHost, given: unknown): Promise<Playback> {
  const data = replayData(onShow.engine, given);
  const { game: id, options } = Object(data);
  // A replay of another game is refused for that, not for its mode.
  const loaded = await host.loadMode(id === onShow.engine.id ? Object(options).mode : undefined);
  // Each mode of an engine game is one itself.
  const game = (loaded.modes ? loaded : { ...loaded, ...onShow }) as ModeGame;
  const replay = readReplay(game.engine, data);
  const { engine } = game;
  await runSliced(playThrough(engine, replay));
  const opening = await runSliced(dealRound(engine, { ...replay.options, seed: replay.seed }));
  return new EnginePlayback(game, host, replay, opening);
}

class EnginePlayback implements Playback {
  readonly unranked = true;
  position = 0;
  #seeking?: AbortController;
  readonly #game: ModeGame;
  readonly #host: SessionHost;
  readonly #replay: Replay;
  readonly #rerun: Rerun;
  readonly #display: Display;
  readonly #loop: Loop;

  constructor(game: ModeGame, host: SessionHost, replay: Replay, opening: Round) {
    this.#game = game;
    this.#host = host;
    this.#replay = replay;
    this.#rerun = new Rerun(opening, replay);
    this.#display = new Display(game, host, () => this.#loop.redraw());
    this.#loop = new Loop(host.stage, true, {
      step: (ticks) => this.#step(ticks),
      draw: (alpha, elapsedMs) => this.#display.draw(alpha, elapsedMs),
    });
    this.#rewind();
  }

  get #round(): Round {
    return this.#rerun.round;
  }
  get module(): GameModule {
    return this.#game;
  }
  get score(): number {
    return this.#round.score;
  }
  get timeMs(): number {
    return this.position * TICK_MS;
  }
  get length(): number {
    return this.#replay.ticks;
  }
  get options(): Playback['options'] {
    return this.#replay.options;
  }
  get hud(): Playback['hud'] {
    return this.#game.hud?.(this.#round.state, this.#host.t);
  }
  get speed(): number {
    return this.#loop.speed;
  }
  set speed(speed: number) {
    this.#loop.speed = speed;
  }

  async deal(): Promise<boolean> {
    return true;
  }

  setRunning(running: boolean): void {
    if (running) this.#loop.start();
    else this.#loop.stop(this.position === this.length);
  }

  connect(signal: AbortSignal): void {
    this.#display.connect(signal);
  }

  pictureIn(room: Size): Picture | undefined {
    return this.#display.pictureIn(room);
  }

  refresh(): void {
    this.#display.refresh();
  }

  replay(): Replay {
    return this.#replay;
  }

  watch(replay: unknown): Promise<Playback> {
    return openPlayback(this.#game, this.#host, replay);
  }

  seek(position: number): void {
    this.#seeking?.abort();
    const { signal } = (this.#seeking = new AbortController());
    this.position = Math.min(Math.max(Math.round(position), 0), this.length);
    if (this.position < this.#round.ticks) this.#rewind();
    runSliced(this.#hurry(), signal).then(
      () => {
        this.#seeking = undefined;
        this.#display.show(this.#round);
        this.#loop.redraw();
        this.#host.changed();
      },
      () => {}, // A later seek took over.
    );
  }

  destroy(): void {
    this.#seeking?.abort();
    this.#loop.stop();
    this.#display.destroy();
  }

  #rewind(): void {
    this.#rerun.rewind();
    this.#round.emit = (effect) => this.#seeking ?? this.#display.effect(effect);
    this.#display.show(this.#round);
  }

  *#hurry(): Task<void> {
    for (let tick = this.#round.ticks; tick < this.position; tick += SEEK_TICKS_PER_YIELD)
      yield this.#playUntil(tick);
    this.#playUntil(this.position);
  }

  #playUntil(until: number): void {
    this.#rerun.playUntil(until, ([name]) => name === 'undo' && this.#display.show(this.#round));
  }

  #step(ticks: number): void {
    if (this.#seeking) return;
    const before = this.position;
    this.position = Math.min(before + ticks, this.length);
    this.#playUntil(this.position);
    if (this.position === this.length) this.#host.end(this.#round.outcome ?? 'finished');
    else if (this.position % BAR_EVERY_TICKS < ticks) this.#host.changed();
  }
}
