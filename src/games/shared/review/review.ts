import type { Replay } from '../../../core/replay.js';
import { runSliced } from '../../../core/scheduler.js';
import { Display } from '../../../runtime/engine/display.js';
import type { EngineSession } from '../../../runtime/engine/engine-session.js';
import { openPlayback } from '../../../runtime/engine/playback.js';
import type { EngineGame } from '../../../runtime/game.js';
import type { GameModule, Playback, SessionHost } from '../../../runtime/session.js';
import { seenBy, type StoneState } from '../stones.js';
import { drawMarks } from './marks.js';
import { ReviewPanel, type NameCell } from './panel.js';
import { hostWithin, playOn } from './play-on.js';
import { judge, lossOf, positionsOf, type Assess, type Verdict } from './verdicts.js';

const STEP_MS = 1100;

/** Gives a game of stones its review. */
export function withReview(module: GameModule, assess: Assess, nameCell: NameCell): GameModule {
  // The module of an engine game is its definition, and more.
  const game = module as GameModule & EngineGame;
  return {
    ...module,
    async review(host, replay) {
      const positions = await runSliced(positionsOf(game.engine, replay));
      return new Review(game, host, replay, positions, assess, nameCell);
    },
  };
}

/** A finished game, a move at a time. Each position is shown with the move that was played in it. */
class Review implements Playback {
  readonly score = 0;
  readonly timeMs = 0;
  readonly unranked = true;
  readonly opensAtRest = true;
  readonly hud = { score: null };
  readonly verdicts: Verdict[] = [];
  position = 0;
  speed = 1;
  isRunning = false;
  /** The round that is being played on from the position. */
  trial?: EngineSession;

  #isUntouched = true;
  #timer?: ReturnType<typeof setTimeout>;
  #connection = AbortSignal.abort();
  readonly #life = new AbortController();
  readonly #shown: { state: StoneState };
  readonly #game: EngineGame;
  readonly #host: SessionHost;
  readonly #replay: Replay;
  readonly #assess: Assess;
  readonly #panel: ReviewPanel;
  readonly #display: Display;

  constructor(
    game: EngineGame,
    host: SessionHost,
    replay: Replay,
    readonly positions: readonly StoneState[],
    assess: Assess,
    nameCell: NameCell,
  ) {
    this.#game = game;
    this.#replay = replay;
    this.#assess = assess;
    this.#shown = { state: positions[0] };
    this.#panel = new ReviewPanel(this, host, nameCell);
    const changed = () => {
      this.#panel.update();
      host.changed();
    };
    this.#host = hostWithin(host, { stage: this.#panel.stage, changed });
    this.#display = new Display(game, this.#host, () => this.#display.draw(1, 0));
    this.#display.decorate = (frame) => {
      const [state, next] = positions.slice(this.position);
      if (next)
        drawMarks(frame, game.grid!.shape(state, frame), state.turn, next.last, this.verdicts[this.position]);
    };
  }

  get length(): number {
    return this.positions.length - 1;
  }

  get options(): Playback['options'] {
    return this.#replay.options;
  }

  get focusTarget(): HTMLElement {
    return this.#panel.stage;
  }

  get ending(): string {
    const last = this.positions[this.length];
    return (last.outcome && this.#game.message?.(last, this.#host.t, this.#display.ui)) || '';
  }

  async deal(): Promise<boolean> {
    this.#show(this.length);
    this.#judgeAll().catch((error) => this.#life.signal.aborted || this.#host.fail(error));
    return true;
  }

  connect(signal: AbortSignal): void {
    this.#connection = signal;
    this.#panel.attach();
    this.#display.connect(signal);
    this.trial?.connect(signal);
  }

  setRunning(running: boolean): void {
    this.isRunning = running;
    clearTimeout(this.#timer);
    if (this.trial) this.trial.setRunning(running);
    else if (running) this.#run(this.position === this.length ? 0 : this.position);
    this.#panel.update();
  }

  /** Looking at a move stops the others from going by. */
  seek(position: number): void {
    this.#isUntouched = false;
    this.#host.pause();
    this.#endTrial();
    this.#show(Math.max(0, Math.min(this.length, Math.round(position))));
  }

  beside(direction: 1 | -1): number {
    return this.position + direction;
  }

  /** After the last mistake comes the first. */
  seekMistake(direction: 1 | -1): void {
    const mistakes = this.verdicts.flatMap(({ fault }, index) => (fault ? index : []));
    if (direction < 0) mistakes.reverse();
    const next = mistakes.find((index) => (index - this.position) * direction > 0) ?? mistakes.at(0);
    if (next !== undefined) this.seek(next);
  }

  async playOn(): Promise<void> {
    this.seek(this.position);
    const trial = (this.trial = playOn(this.#game, this.#host, this.#replay, this.positions[this.position]));
    this.#display.board.hidden = true;
    trial.connect(this.#connection);
    await trial.deal({}, false).catch((error) => trial === this.trial && this.#host.fail(error));
    if (trial === this.trial) this.resumeTrial();
  }

  resumeTrial(): void {
    if (!this.trial) return;
    this.#panel.stage.focus({ preventScroll: true });
    for (const reason of ['user', 'blur'] as const) this.#host.setPaused(reason, false);
  }

  get takesMoves(): boolean {
    return !!this.trial;
  }

  command(command: string, pressed: boolean): void {
    this.trial?.command(command, pressed);
  }

  undo(): void {
    this.trial?.undo();
  }

  async hint(): Promise<void> {
    await this.trial?.hint();
  }

  key(event: KeyboardEvent): boolean {
    if (event.type !== 'keydown' || event.ctrlKey || event.metaKey || event.altKey) return false;
    const keys: Record<string, () => void> = this.trial
      ? { Escape: () => this.seek(this.position) }
      : {
          ArrowLeft: () => this.seek(this.beside(-1)),
          ArrowRight: () => this.seek(this.beside(1)),
          ArrowUp: () => this.seekMistake(-1),
          ArrowDown: () => this.seekMistake(1),
          Home: () => this.seek(0),
          End: () => this.seek(this.length),
        };
    if (!Object.hasOwn(keys, event.key) || (!this.trial && !this.#panel.hasFocus)) return false;
    keys[event.key]();
    return true;
  }

  refresh(): void {
    this.#display.refresh();
    this.trial?.refresh();
    this.#panel.update();
  }

  replay(): Replay {
    return this.#replay;
  }

  watch(replay: unknown): Promise<Playback> {
    return openPlayback(this.#game, this.#panel.host, replay);
  }

  destroy(): void {
    this.#life.abort();
    clearTimeout(this.#timer);
    this.trial?.destroy();
    this.#display.destroy();
    this.#panel.destroy();
  }

  #endTrial(): void {
    if (!this.trial) return;
    this.trial.destroy();
    this.trial = undefined;
    this.#display.board.hidden = false;
  }

  #show(position: number): void {
    this.position = position;
    this.#shown.state = seenBy(this.positions[position], false);
    this.#display.show(this.#shown);
    this.#display.draw(1, 0);
    this.#host.changed();
  }

  #run(position: number): void {
    this.#isUntouched = false;
    this.#show(position);
    const onward = () => (position < this.length ? this.#run(position + 1) : this.#host.pause());
    this.#timer = setTimeout(onward, STEP_MS / this.speed);
  }

  /** Ends at the costliest mistake that a person made, unless they are already looking round. */
  async #judgeAll(): Promise<void> {
    const { positions, verdicts } = this;
    for (const index of positions.keys()) {
      verdicts.push(await runSliced(judge(positions, index, this.#assess), this.#life.signal));
      if (index === this.position) this.#display.draw(1, 0);
      this.#panel.update();
    }
    const own = verdicts.filter(
      ({ fault }, index) => fault && positions[index].turn !== positions[index].computer,
    );
    const [costliest] = own.sort((one, other) => lossOf(other) - lossOf(one));
    if (costliest && this.#isUntouched) this.#show(verdicts.indexOf(costliest));
  }
}
