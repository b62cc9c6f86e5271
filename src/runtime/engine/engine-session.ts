import { TICKS_PER_SECOND, type Action, type RoundOptions } from '../../core/engine.js';
import { loaded } from '../../core/faults.js';
import type { RoundRequest } from '../../core/options.js';
import type { Replay } from '../../core/replay.js';
import { dealRound, type Round } from '../../core/round.js';
import { runSliced } from '../../core/scheduler.js';
import type { Mover } from '../events.js';
import type { EngineGame } from '../game.js';
import type { GivenRound, Playback, Session, SessionHost, SessionPrompt } from '../session.js';
import type { Picture, Size } from '../view.js';
import { Display } from './display.js';
import { EngineInput } from './engine-input.js';
import { Loop, TICK_MS } from './loop.js';
import { opponentTurn } from '../../core/opponent.js';
import { openPlayback } from './playback.js';
import { SaveSlot } from './saves.js';

const SAVE_EVERY_TICKS = 3 * TICKS_PER_SECOND;
/** A real-time game's HUD is checked ten times a second, and rests after a change, which costs more than a frame. */
const HUD_EVERY_TICKS = 6;
const HUD_REST_TICKS = 9;
const LONG_ROUND_TICKS = 30 * TICKS_PER_SECOND;

/** Plays an engine game: it joins the round to its loop, display, input, opponent and save. */
export class EngineSession implements Session {
  hud: Session['hud'];
  message?: string;
  advice?: string;
  prompt?: SessionPrompt;
  isOver = false;

  #round?: Round;
  #saveSlot: SaveSlot;
  #savedAtTick = 0;
  #shownAtTick = 0;
  #shown = '';
  /** True until a reopened round has run: a failure before then is the save's fault. */
  #isUntried = false;
  /** Cancels the deal, the hint or the opponent's thinking. */
  #work?: AbortController;
  #isHinting = false;
  readonly #game: EngineGame;
  readonly #given?: GivenRound;
  readonly #host: SessionHost;
  readonly #display: Display;
  readonly #input: EngineInput;
  readonly #loop: Loop;

  constructor(game: EngineGame, host: SessionHost) {
    this.#game = game;
    this.#given = host.setup.given;
    this.#host = host;
    this.#saveSlot = new SaveSlot(host);
    this.#display = new Display(game, host, () => this.#loop.redraw());
    this.#loop = new Loop(host.stage, !!game.engine.tick, {
      step: (ticks) => this.#guard(() => this.#step(ticks)),
      draw: (alpha, elapsedMs) => !!this.#guard(() => this.#display.draw(alpha, elapsedMs)),
    });
    this.#input = new EngineInput(game, host, this.#display, {
      state: () => this.#round!.state,
      act: (action) => !this.#round!.awaitsOpponent && this.#act(action),
      isRunning: () => this.#loop.running,
      handle: (input) => this.#handle(input),
    });
  }

  get score(): number {
    return this.#round?.score ?? 0;
  }
  get timeMs(): number {
    return Math.round((this.#round?.ticks ?? 0) * TICK_MS);
  }
  get options(): RoundOptions | undefined {
    return this.#round?.options;
  }
  get summary(): string | undefined {
    return this.#round && this.#guard(() => this.#game.summary?.(this.#round!.state, this.#host.t));
  }
  get finishedLevels(): Session['finishedLevels'] {
    return this.#round && this.#game.levels?.finished(this.#round.state);
  }
  get splits(): Session['splits'] {
    return this.#round && this.#game.splits?.(this.#round.state);
  }
  get padView(): Session['padView'] {
    return this.#round && this.#input.play;
  }

  get unranked(): boolean {
    return !this.#round?.ranked;
  }

  get canUndo(): boolean {
    return !!this.#round?.history.length && !this.#round.outcome;
  }

  get canHint(): boolean {
    return !!this.#round && !this.#round.outcome && !this.#round.awaitsOpponent && !this.#isHinting;
  }

  get isBehind(): boolean {
    return !!this.#round && this.#saveSlot.isBehind(this.#round);
  }

  get isWorthKeeping(): boolean {
    const { ticks = 0, log = [] } = this.#round ?? {};
    return this.#game.engine.tick ? this.score > 0 || ticks > LONG_ROUND_TICKS : log.length > 0;
  }

  async deal(request: RoundRequest, reopen: boolean, finished?: EngineSession): Promise<boolean> {
    const { engine } = this.#game;
    const signal = this.#beginWork();
    // A round that has begun must not depend on the network.
    if (engine.opponent) await loaded(engine.opponent.load());
    const saveSlot = finished ? finished.#saveSlot : new SaveSlot(this.#host);
    const known = (finished && finished.#round) ?? this.#given?.round;
    const saved = reopen && !known ? saveSlot.load(engine) : undefined;
    const round = known ?? saved ?? (await runSliced(dealRound(engine, request), signal));
    saveSlot.isStaged ||= !!this.#given;
    signal.throwIfAborted();
    this.#round = round;
    this.#saveSlot = saveSlot;
    this.#savedAtTick = this.#shownAtTick = round.ticks;
    this.#isUntried = !!saved;
    this.isOver = !!finished;
    this.#cancelWork();
    round.emit = (effect) => {
      if (!this.#loop.running) return;
      const said = this.#game.announce?.(effect, round.state, this.#host.t);
      if (said) this.#host.announce(said);
      this.#display.effect(effect);
    };
    this.#loop.stop();
    this.#guard(() => {
      this.#display.show(round);
      if (saved || this.#given?.round.ticks) this.#input.letGo();
      this.#refresh();
    });
    return !!saved || (!finished && !!this.#given && round.ticks + round.log.length > 0);
  }

  setRunning(running: boolean): void {
    const round = this.#round;
    if (!round || running === this.#loop.running) return;
    this.#guard(() => {
      if (running) {
        this.#isUntried = false;
        this.#loop.start();
        return this.#refresh();
      }
      this.#loop.catchUp();
      this.#loop.stop(!!round.outcome);
      this.#cancelWork();
      this.#input.letGo();
      this.#save();
      this.#report();
    });
  }

  connect(signal: AbortSignal): void {
    this.#display.connect(signal);
    this.#input.connect(signal);
  }

  pictureIn(room: Size): Picture | undefined {
    return this.#display.pictureIn(room);
  }

  refresh(): void {
    this.#display.refresh();
    if (this.#round) this.#guard(() => this.#refresh());
  }

  command(command: string, pressed: boolean): void {
    this.#input.command(command, pressed);
  }

  stick(x: number, y: number, elapsedMs: number): void {
    this.#handle(
      () => !!this.#game.controls.stick && this.#game.controls.stick(x, y, elapsedMs, this.#input.play),
    );
  }

  act(action: Action, by: Mover = 'page'): boolean {
    const round = this.#round;
    return (
      !!round &&
      (!this.#given || !!this.#given.takesHelp) &&
      !!this.#guard(() => {
        if (!this.#act(action, by)) return false;
        // A scene at rest would show the first frame of the action's animation.
        if (action[0] === 'undo' || !this.#loop.running) this.#display.show(round);
        this.#refresh();
        return true;
      })
    );
  }

  undo(by: Mover = 'player'): void {
    this.act(['undo'], by);
  }

  async hint(by?: Mover): Promise<void> {
    const round = this.#round;
    if (!round || !this.canHint || !this.#game.hint || (this.#given && !this.#given.takesHelp)) return;
    const signal = this.#beginWork();
    const { ui } = this.#display;
    this.#isHinting = true;
    try {
      this.#report();
      const hint = await this.#game.hint(round.state, signal);
      if (signal.aborted) return;
      if (hint) this.#act(['hint'], by);
      ui.hint = hint ?? { text: 'noHint' };
      ui.cursor = hint?.cell ?? ui.cursor;
    } catch {
      // A hint that fails is no reason to stop the game.
      if (signal.aborted) return;
      ui.hint = { text: 'hintFailed' };
    }
    this.#cancelWork();
    this.#guard(() => this.#refresh());
  }

  replay(): Replay | null {
    return (this.#saveSlot.logIsWhole && this.#round?.replay()) || null;
  }

  watch(replay: unknown): Promise<Playback> {
    return openPlayback(this.#game, this.#host, replay);
  }

  discard(): void {
    if (this.#round) this.#saveSlot.discard(this.#round);
  }

  destroy(): void {
    this.#cancelWork();
    this.#loop.stop();
    this.#input.destroy();
    this.#display.destroy();
  }

  #handle(input: () => unknown): void {
    if (!this.#loop.running) return;
    // In real time the next tick shows the change anyway.
    this.#guard(
      () => input() === false || (this.#game.engine.tick && !this.#round!.outcome) || this.#refresh(),
    );
  }

  #act(action: Action, by: Mover = 'player'): boolean {
    const round = this.#round!;
    const { running } = this.#loop;
    const isBoard = !this.#game.engine.tick;
    this.#loop.catchUp();
    if (!round.act(action)) return false;
    round.assisted ||= by === 'page';
    this.#display.ui.hint = null;
    this.#cancelWork();
    // A round on the start screen is not yet one to come back to.
    if (!running && !this.#saveSlot.holdsRound)
      this.#saveSlot.isStaged ||= by === 'page' && action[0] !== 'hint';
    else if (isBoard || by === 'page') this.#save();
    if (isBoard) this.#host.moved(action, by);
    return true;
  }

  #step(ticks: number): void {
    const round = this.#round!;
    const { controls, engine } = this.#game;
    for (let tick = 0; tick < ticks; tick++) {
      controls.beforeTick?.(this.#input.play);
      round.step();
    }
    if (round.ticks - this.#savedAtTick >= SAVE_EVERY_TICKS) this.#save();
    this.#host.company?.played(round);
    if (round.outcome) this.#refresh();
    else if (!engine.tick || round.ticks - this.#shownAtTick >= HUD_EVERY_TICKS) this.#report();
  }

  #save(): void {
    const round = this.#round!;
    this.#savedAtTick = round.ticks;
    if (round.outcome) this.discard();
    else if (!this.#saveSlot.save(round)) this.#host.overtaken();
  }

  /** Shows the state after a change, and sets going whatever comes next. */
  #refresh(): void {
    const round = this.#round!;
    this.#host.company?.played(round);
    this.#input.grid?.label();
    this.#loop.wake();
    this.#shown = '';
    this.#report();
    if (round.outcome) this.#host.end(round.outcome);
    else if (round.awaitsOpponent && this.#loop.running && !this.#work) void this.#letOpponentMove(round);
  }

  /** Tells the element only when something that it shows has changed. */
  #report(): void {
    const { state, ticks } = this.#round!;
    const { t } = this.#host;
    const { ui } = this.#display;
    const game = this.#game;
    const prompt = state.outcome ? undefined : game.prompt?.(state);
    this.hud = game.hud?.(state, t);
    this.message = game.message ? (game.message(state, t, ui) ?? '') : game.hint && '';
    const hint = this.#isHinting ? { text: 'hinting' } : ui.hint;
    this.advice = hint ? t(hint.text, hint.values) : undefined;
    this.prompt = prompt && {
      text: t(prompt.text, prompt.values),
      answers: prompt.answers.map(([text, action]) => [t(text), () => this.#handle(() => this.#act(action))]),
    };
    const seconds = game.timed && Math.floor(ticks / TICKS_PER_SECOND);
    const shown = JSON.stringify([state.score, seconds, this.hud, this.message, this.advice, prompt]);
    this.#shownAtTick = ticks + (shown === this.#shown ? 0 : HUD_REST_TICKS);
    if (shown !== this.#shown) this.#host.changed();
    this.#shown = shown;
  }

  async #letOpponentMove(round: Round): Promise<void> {
    const signal = this.#beginWork();
    try {
      const action = await opponentTurn(round, signal);
      if (signal.aborted) return;
      if (!this.#act(action, 'opponent')) throw new Error(`the opponent chose an illegal move: ${action}`);
      this.#guard(() => this.#refresh());
    } catch (error) {
      if (!signal.aborted) this.#host.fail(error);
    }
  }

  #beginWork(): AbortSignal {
    this.#cancelWork();
    return (this.#work = new AbortController()).signal;
  }

  #cancelWork(): void {
    this.#work?.abort();
    this.#work = undefined;
    this.#isHinting = false;
  }

  /** A game written by someone else may throw anywhere; it must take only itself down. */
  #guard<T>(run: () => T): T | undefined {
    try {
      return run();
    } catch (error) {
      this.#loop.stop();
      // Offered again, the same state would only fail again.
      if (this.#isUntried) this.#saveSlot.setAside();
      this.discard();
      if (this.#isUntried) this.#host.reset();
      else this.#host.fail(error);
    }
  }
}
