import type { Action, Outcome } from '../core/engine.js';
import { toError } from '../core/faults.js';
import { resolveSeed } from '../core/options.js';
import { storageId } from '../core/registry.js';
import { CatchUp } from './catch-up.js';
import type { GameStatus, Mover } from './events.js';
import { formatNumber } from './formats.js';
import { GameStore } from './game-store.js';
import type { Translate } from './language.js';
import { LevelProgress } from './levels.js';
import { Locks } from './locks.js';
import { Pauses, type PauseReason } from './pauses.js';
import { Preferences } from './preferences.js';
import { recordId } from './record-id.js';
import { ScoreKeeper } from './score-keeper.js';
import type { Company, GameModule, Playback, Session, SessionHost } from './session.js';
import type { Setup, Shell } from './shell.js';
import type { Stamp } from './slot.js';
import type { SoundName } from './sound.js';
import { slotOf } from './store.js';

const isPlayback = (session: Session): session is Playback => 'seek' in session;

/** Takes one game through its rounds: dealing, status and pausing, and the events that tell of them. */
export class Runner implements SessionHost {
  readonly pauses = new Pauses(() => this.#sync());
  readonly locks: Locks;
  readonly preferences: Preferences;
  readonly store: GameStore;
  readonly scores: ScoreKeeper;
  readonly levels: LevelProgress;
  readonly catchUp: CatchUp = new CatchUp(this, {
    isUnderway: () => this.#phase === 'underway',
    reopen: () => this.#deal(true, this.#phase === 'underway' ? this.#seed : this.#presentSeed),
    show: () => this.#sync(),
  });
  status: GameStatus = 'loading';
  session: Session;
  playback?: Playback;
  error?: Error;
  result?: { outcome: Outcome; isBest: boolean; at: number };
  /** Set while the player is being asked whether to give the round up. */
  onConfirm?: () => void;
  /** True while a round is being dealt for the start screen. */
  isChoosing = false;
  /** False tells a game that failed to load from one that failed in play. */
  hasRun = false;

  #phase: Exclude<GameStatus, 'playing' | 'paused'> | 'underway' = 'loading';
  /** The finished round that a replay has taken the place of. */
  #finished?: Pick<Runner, 'session' | 'result'>;
  #deals = 0;
  /** The seed as it stood at the last deal, since `daily` changes at midnight. */
  #seed?: string;
  /** A daily round that is opened by its date, since its day has passed, is still that day's. */
  readonly #takesUpDaily: boolean;
  readonly #shell: Shell;

  constructor(
    readonly setup: Setup,
    readonly module: GameModule,
    shell: Shell,
    readonly company?: Company,
  ) {
    const id = storageId(setup.entry);
    this.#shell = shell;
    this.#seed = this.#presentSeed;
    this.store = new GameStore(setup.store, this);
    this.locks = new Locks(module, setup.lock);
    const isLocked = this.locks.has('options');
    this.preferences = new Preferences(this.store, recordId(id, module.mode), module, { ...setup, isLocked });
    this.#takesUpDaily = this.store.read<Stamp>(`save:${this.slot}`)?.daily === true;
    this.scores = new ScoreKeeper(this, id, () => shell.emit('mg-score', { best: this.best }));
    this.levels = new LevelProgress(this, id);
    this.session = this.#adopt(module.open(this));
  }

  get element(): SessionHost['element'] {
    return this.#shell.element;
  }
  get stage(): HTMLElement {
    return this.#shell.stage;
  }
  get slot(): string {
    if (this.setup.slot) return this.setup.slot;
    const { entry, puzzle } = this.setup;
    const { difficulty, ...choices } = this.preferences.preset;
    const isLocked = this.locks.has('options');
    return slotOf(storageId(entry), this.#seed, difficulty?.toLowerCase(), puzzle, { choices, isLocked });
  }
  get isDaily(): boolean {
    return this.#seed !== this.setup.seed || this.#takesUpDaily;
  }
  get dailyDate(): string | undefined {
    return this.isDaily ? this.#seed : this.setup.given?.day;
  }
  get language(): string {
    return this.#shell.language;
  }
  get t(): Translate {
    return this.#shell.t;
  }

  /** A replay may be of another mode than the one that is being played. */
  get shownModule(): GameModule {
    return this.playback?.module ?? this.module;
  }
  get best(): number {
    return this.scores.best;
  }
  get bestTimeMs(): number | null {
    return this.scores.board.record.bestTimeMs;
  }

  /** Whether the player may leave the round on show for another. */
  get mayRestart(): boolean {
    return !this.module.oneRound && !this.locks.has('restart');
  }

  /** What the end screen offers first, where the round has led up to another level. */
  get nextLevel(): { level: string } | undefined {
    return this.locks.has('options') ? undefined : this.levels.next;
  }

  /** A shared game stops for nobody, but its replay does. */
  get mayPause(): boolean {
    return !this.module.shared || !!this.playback;
  }

  /** Whether a replay has no round behind it to go back to. */
  get isReplayOnly(): boolean {
    return !!this.module.oneRound && !this.module.shared;
  }

  get #presentSeed(): string | undefined {
    return this.setup.seed && resolveSeed(this.setup.seed);
  }

  get #needsCountdown(): boolean {
    return !!this.module.realTime && this.#phase === 'underway' && !this.playback && this.mayPause;
  }

  /** Offers the saved round, paused, or else a new one. After a replay, it brings back what was on show. */
  async open(): Promise<boolean> {
    const finished = this.#finished;
    this.#finished = undefined;
    if (this.playback && !this.isReplayOnly) this.#replaceSession(this.module.open(this));
    if (!(await this.#deal(true, this.#presentSeed, finished?.session))) return false;
    const outcome = this.session.endedAs;
    this.result = finished?.result ?? (outcome && { outcome, isBest: false, at: 0 });
    this.#sync();
    return true;
  }

  /** Starts, resumes or plays again, whichever applies. The page's call has no countdown, and no lock holds it. */
  async play({ byPage } = { byPage: false }): Promise<void> {
    if (this.playback && this.#phase === 'ended') this.seek(0);
    if (this.session.isBehind) {
      await this.catchUp.playOn();
      if (this.#phase !== 'ready') return;
    }
    if (this.#phase === 'ready' && this.#seed !== this.#presentSeed) await this.open();
    if (this.#phase === 'ready') this.begin();
    else if (this.#phase !== 'ended') await this.resume({ atOnce: byPage });
    else if (byPage || this.mayRestart) await this.playAgain(byPage ? undefined : this.nextLevel);
  }

  begin(): void {
    if (this.company?.holdsStart()) return this.#sync();
    this.#phase = 'underway';
    this.status = 'ready';
    this.result = undefined;
    this.scores.begin();
    void this.resume({ atOnce: true });
  }

  /** A real-time game first gives the player a moment to get ready. */
  async resume({ atOnce } = { atOnce: false }): Promise<void> {
    this.onConfirm = undefined;
    if (this.status === 'paused' && this.session.isBehind) await this.catchUp.playOn();
    else this.pauses.lift(!atOnce && this.#needsCountdown);
  }

  pause(): void {
    this.setPaused('user', true);
  }

  setPaused(reason: PauseReason, holds: boolean): void {
    this.pauses.set(reason, holds, this.#needsCountdown);
  }

  overtaken(): void {
    if (this.status !== 'playing') return;
    const deal = this.#deals;
    // The session is in the middle of a move.
    queueMicrotask(() => {
      if (deal !== this.#deals || this.#phase !== 'underway') return;
      this.setPaused('overtaken', true);
      void this.catchUp.pickUp();
    });
  }

  unsavedChanged(): void {
    const reason = this.store.unsaved ?? null;
    this.#shell.update();
    this.#shell.emit('mg-storage', { saved: !reason, reason });
  }

  /** Gives up the saved round, whichever copy has played it. */
  async playAgain(options?: Record<string, string>): Promise<void> {
    if (!this.module.oneRound && (this.playback || this.session.isBehind)) await this.open();
    if (await this.#dealAfresh(options)) this.begin();
  }

  restart(options?: Record<string, string>): void {
    if (!this.mayRestart || (options && this.locks.has('options'))) return;
    // What would be lost is the round behind the replay.
    if (this.playback) void this.open().then((isOpen) => isOpen && this.restart(options));
    else this.#askFirst(() => this.playAgain(options));
  }

  /** Goes to the start screen, with any changed options. */
  choose(options?: Record<string, string>): void {
    this.#askFirst(() => this.reset(options));
  }

  async reset(options?: Record<string, string>): Promise<void> {
    this.isChoosing = this.status === 'ready' || this.isChoosing;
    if (await this.#dealAfresh(options)) this.#sync();
  }

  async watch(replay: unknown): Promise<void> {
    if (!this.session.watch) throw new Error(`${this.setup.entry.title} has no replays`);
    await this.view(this.session.watch(replay));
  }

  async view(opening: Promise<Playback>): Promise<void> {
    const deals = this.#deals;
    const playback = await opening;
    if (deals !== this.#deals) return playback.destroy();
    if (this.result) this.#finished = { session: this.session, result: this.result };
    this.#replaceSession(playback);
    if (await this.#deal(true)) await (playback.opensAtRest ? this.#sync() : this.resume());
  }

  async act(action: Action): Promise<boolean> {
    if (this.status === 'paused' && this.session.isBehind) await this.catchUp.pickUp();
    if (this.status === 'error') throw this.error;
    if (this.playback) throw new Error('act() cannot change a replay: close it first');
    if (!this.session.act) throw new Error(`${this.setup.entry.title} takes no actions from the page`);
    return this.session.act(action);
  }

  moved(action: Action, by: Mover): void {
    this.#shell.emit('mg-move', { action: [...action], by });
  }

  seek(position: number): void {
    this.playback?.seek(position);
    if (this.#phase !== 'ended') return;
    this.#phase = 'underway';
    this.pause();
    this.#sync();
  }

  changed(): void {
    this.#keepBest();
    this.scores.changed(this.status === 'playing');
    this.#shell.update();
  }

  end(outcome: Outcome): void {
    if (this.#phase !== 'underway') return;
    this.#phase = 'ended';
    if (this.playback) return this.#sync();
    const { score, timeMs, hud, message } = this.session;
    const replay = this.session.replay?.() ?? null;
    const isBest = this.scores.end(outcome, replay);
    this.result = { outcome, isBest, at: performance.now() };
    this.sound(outcome === 'lost' ? 'lose' : 'win');
    const heading = this.t(outcome);
    this.announce(
      hud?.score === null
        ? message || heading
        : `${heading} ${this.t('score')} ${formatNumber(this.t, score)} ${message ?? ''}`,
    );
    this.#sync();
    this.#shell.emit('mg-end', { score, outcome, timeMs, replay });
  }

  fail(thrown: unknown): void {
    if (this.#phase === 'error') return;
    this.#phase = 'error';
    this.error = toError(thrown);
    this.#sync();
    this.#shell.emit('mg-error', { error: this.error });
  }

  hasFocus(): boolean {
    return this.#shell.hasFocus();
  }
  announce(text: string): void {
    this.#shell.announce(text);
  }
  sound(name: SoundName): void {
    this.#shell.sound(name);
  }
  loadMode(mode: unknown): Promise<GameModule> {
    return this.#shell.loadMode(mode);
  }
  setting(name: string): number {
    return this.preferences.settings[name];
  }

  /** Saves the round and plays no more, while the start screen stays for the mode that is on its way. */
  makeWay(): void {
    this.#deals++;
    this.#stop();
    this.isChoosing = true;
  }

  destroy(): void {
    this.#deals++;
    this.#stop();
    this.pauses.set('detached', true);
    this.session.destroy();
  }

  #adopt(session: Session): Session {
    this.playback = isPlayback(session) ? session : undefined;
    session.connect?.(this.#shell.connection);
    return session;
  }

  #replaceSession(session: Session): void {
    this.#stop();
    this.session.destroy();
    this.session = this.#adopt(session);
  }

  /** Stops and saves the round on show, with no event of its own. */
  #stop(): void {
    // A session that has yet to be dealt has no score to report.
    if (this.#phase === 'loading') return;
    this.#keepBest();
    this.#phase = this.status = 'loading';
    this.onConfirm = this.result = this.catchUp.notice = undefined;
    this.session.setRunning(false);
    this.scores.report();
  }

  #askFirst(proceed: () => void): void {
    // Nobody gives up a round that they have not seen.
    if (this.session.isBehind) return void this.#askAboutSave(proceed);
    if (this.#phase !== 'underway' || !this.session.isWorthKeeping) return proceed();
    this.onConfirm = () => (this.session.isBehind ? this.#askAboutSave(proceed) : proceed());
    this.pause();
    this.announce(this.t('confirmRestart'));
  }

  async #askAboutSave(proceed: () => void): Promise<void> {
    if (await this.catchUp.pickUp()) this.#askFirst(proceed);
  }

  #keepBest(): void {
    // During a deal the session may already have a round of another difficulty.
    if (this.#phase === 'loading') return;
    this.scores.keepBest();
    this.levels.keep();
  }

  async #dealAfresh(options?: Record<string, string>): Promise<boolean> {
    if (this.module.oneRound) return false;
    if (options) this.preferences.choose(options);
    if (this.playback || this.#phase === 'error') this.#replaceSession(this.module.open(this));
    return this.#deal(false);
  }

  /** Resolves to false when the deal failed or a later one has overtaken it. */
  async #deal(reopen: boolean, seed = this.#presentSeed, finished?: Session): Promise<boolean> {
    const deal = ++this.#deals;
    const { puzzle } = this.setup;
    this.#stop();
    try {
      if (!reopen) this.session.discard?.();
      this.#seed = seed;
      const request = { ...this.preferences.options, seed, puzzle };
      const reopened = await this.session.deal(request, reopen, finished);
      if (deal !== this.#deals || this.status === 'error') return false;
      this.scores.dealt(reopened);
      if (reopened) this.pauses.reasons.add('user');
      if (reopened && !this.playback) this.preferences.follow(this.session.options);
      this.#phase = reopened ? 'underway' : this.session.isOver ? 'ended' : 'ready';
      return true;
    } catch (error) {
      if (deal === this.#deals) this.fail(error);
      return false;
    }
  }

  #sync(): void {
    const previous = this.status;
    const isPaused = this.mayPause ? this.pauses.isPaused : this.pauses.reasons.has('detached');
    const status = this.#phase !== 'underway' ? this.#phase : isPaused ? 'paused' : 'playing';
    const [reason] = this.pauses.reasons;
    if (status === 'playing' && previous !== status && this.session.isBehind)
      return void this.catchUp.playOn();
    if (previous === 'playing' && status !== previous) this.catchUp.notice = undefined;
    this.#keepBest();
    this.status = status;
    this.hasRun ||= status === 'playing';
    this.isChoosing &&= status === 'loading';
    if (status !== previous) {
      this.session.setRunning(status === 'playing');
      this.scores.report();
    }
    this.#shell.update();
    // A listener, or the session itself, may already have moved things on.
    if (status === previous || status !== this.status || this.playback) return;
    if (previous === 'ready' && this.#phase === 'underway') this.#shell.emit('mg-start');
    if (previous === 'paused' && status === 'playing') this.#shell.emit('mg-resume');
    if (previous !== 'loading' && status === 'paused') {
      this.announce(this.t('paused'));
      this.#shell.emit('mg-pause', { reason });
    }
  }
}
