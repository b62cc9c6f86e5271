import type { Action, GameState, Outcome } from '../../../src/core/engine.js';
import { Round } from '../../../src/core/round.js';
import { Display } from '../../../src/runtime/engine/display.js';
import { EngineInput } from '../../../src/runtime/engine/engine-input.js';
import { Loop } from '../../../src/runtime/engine/loop.js';
import { openPlayback } from '../../../src/runtime/engine/playback.js';
import type { EngineGame } from '../../../src/runtime/game.js';
import type { Playback, Session, SessionHost, SessionPrompt } from '../../../src/runtime/session.js';
import type { Picture, Size } from '../../../src/runtime/view.js';
import { describeReason, describeVerdict, outcomeFor, type BoardVisit } from './words.js';

/** A move that is stored sooner is never marked as being on its way, which would only flicker. */
const PENDING_SHOWN_AFTER_MS = 200;

/**
 * Shows a room's board game through the solo game's own display and input. It plays each move on a copy of the state,
 * the player's own before the server has answered, which gives the animations and sounds. The server's state then wins.
 */
export class BoardSession implements Session {
  readonly score = 0;
  readonly unranked = true;
  readonly hud = { score: null };
  isOver = false;

  /** The view that the round was last brought level with. */
  #level: BoardVisit['view'];
  /** Set while the player's move is on its way. It marks the move as such, if that takes long enough to see. */
  #pending?: ReturnType<typeof setTimeout>;
  #replay: object | null = null;
  #isEnding = false;
  readonly #round: Round;
  readonly #shown: { state: GameState };
  readonly #game: EngineGame;
  readonly #host: SessionHost;
  readonly #visit: BoardVisit;
  readonly #prompt: () => SessionPrompt | undefined;
  readonly #display: Display;
  readonly #input: EngineInput;
  readonly #loop: Loop;
  readonly #unsubscribe: () => void;

  constructor(
    game: EngineGame,
    host: SessionHost,
    visit: BoardVisit,
    prompt: () => SessionPrompt | undefined,
  ) {
    const view = (this.#level = visit.view);
    const engine = { ...game.engine, undoable: false };
    const round = (this.#round = new Round(
      engine,
      '',
      { difficulty: 'normal' },
      structuredClone(view.projection),
    ));
    const seen = () => game.seenBy?.(round.state, this.#mayMove) ?? round.state;
    this.#game = game;
    this.#host = host;
    this.#visit = visit;
    this.#prompt = prompt;
    this.#shown = {
      get state() {
        const { result } = visit.view.table;
        // A game may end in ways that its rules know nothing of.
        return result ? { ...seen(), outcome: outcomeFor(view.seat, result) } : seen();
      },
    };
    this.#display = new Display(game, host, () => this.#loop.redraw());
    this.#loop = new Loop(host.stage, false, {
      step: () => {},
      draw: (alpha, elapsedMs) => this.#display.draw(alpha, elapsedMs),
    });
    this.#input = new EngineInput(game, host, this.#display, {
      state: () => this.#shown.state,
      act: (action) => this.#move(action),
      isRunning: () => this.#loop.running,
      handle: (input) => this.#loop.running && input() !== false && this.#refresh(),
    });
    round.emit = (effect) => {
      const said = game.announce?.(effect, round.state, host.t);
      if (said) host.announce(said);
      this.#display.effect(effect);
    };
    this.#display.show(this.#shown);
    this.#unsubscribe = visit.room.subscribe(() => this.#follow());
  }

  get timeMs(): number {
    return this.#level.table.playedMs;
  }

  get endedAs(): Outcome | undefined {
    const { seat, table } = this.#level;
    return this.isOver && table.result ? outcomeFor(seat, table.result) : undefined;
  }

  get message(): string {
    const { t } = this.#host;
    const { table, toMove, seat } = this.#level;
    if (table.result) return `${describeVerdict(this.#visit, table.result)} ${this.summary}`;
    const message = this.#game.message?.(this.#shown.state, t, this.#display.ui);
    return message ?? (toMove === seat ? t('online.yourTurn') : '');
  }

  get summary(): string {
    const { result } = this.#level.table;
    if (result && result.by !== 'rules') return describeReason(this.#visit, result);
    return this.#game.message?.(this.#round.state, this.#host.t, this.#display.ui) ?? '';
  }

  get advice(): string | undefined {
    const { hint } = this.#display.ui;
    return hint ? this.#host.t(hint.text, hint.values) : undefined;
  }

  get prompt(): SessionPrompt | undefined {
    return this.#prompt();
  }

  get padView(): Session['padView'] {
    return this.#input.play;
  }

  get #mayMove(): boolean {
    const { seat, toMove } = this.#level;
    return seat !== null && seat === toMove && !this.#pending;
  }

  async deal(): Promise<boolean> {
    this.isOver = !!this.#level.table.result;
    this.#refresh();
    if (this.isOver) void this.#fetchReplay().then(() => this.#host.changed());
    return false;
  }

  setRunning(running: boolean): void {
    if (running) this.#loop.start();
    else {
      this.#loop.stop(!!this.#level.table.result);
      this.#input.letGo();
    }
    this.#refresh();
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
    this.#refresh();
  }

  command(command: string, pressed: boolean): void {
    this.#input.command(command, pressed);
  }

  replay(): object | null {
    return this.#replay;
  }

  watch(replay: unknown): Promise<Playback> {
    return openPlayback(this.#game, this.#host, replay);
  }

  destroy(): void {
    this.#unsubscribe();
    this.#settle();
    this.#loop.stop();
    this.#input.destroy();
    this.#display.destroy();
  }

  #move(action: Action): boolean {
    if (!this.#mayMove || !Object.hasOwn(this.#game.engine.actions, action[0])) return false;
    if (!this.#round.act(action)) return false;
    const { ui } = this.#display;
    const because = [ui.cursor];
    const pending = (this.#pending = setTimeout(() => {
      ui.hint = { text: 'room.sending', because };
      this.#refresh();
    }, PENDING_SHOWN_AFTER_MS));
    ui.hint = null;
    void this.#visit.attempt(this.#visit.room.act(action, this.#level.turn)).then((isStored) => {
      if (isStored || pending !== this.#pending) return;
      this.#settle();
      this.#follow();
    });
    return true;
  }

  #settle(): void {
    clearTimeout(this.#pending);
    this.#pending = undefined;
    this.#display.ui.hint = null;
  }

  #follow(): void {
    const { view } = this.#visit;
    const before = this.#level;
    if (view.match !== before.match) return;
    const { moves, last } = view.table;
    const shownMoves = before.table.moves + +!!this.#pending;
    this.#level = view;
    if (view.turn !== before.turn) this.#settle();
    // The server has only ever stored an action.
    const action = last as Action;
    if (moves === shownMoves + 1) this.#round.act(action);
    if (!this.#pending && JSON.stringify(this.#round.state) !== JSON.stringify(view.projection)) {
      this.#round.state = structuredClone(view.projection);
      this.#display.show(this.#shown);
    }
    this.#refresh();
    const by = (seat?: number | null) => (seat === view.seat ? 'player' : 'opponent');
    if (moves > before.table.moves) this.#host.moved(action, by(view.table.lastBy));
    if (moves < before.table.moves) this.#host.moved(['undo'], by(view.toMove));
  }

  #refresh(): void {
    this.#input.grid?.label();
    this.#loop.wake();
    this.#host.changed();
    if (this.#level.table.result && this.#loop.running && !this.#isEnding) void this.#end();
  }

  /** The page is given the replay with the end. */
  async #end(): Promise<void> {
    const { seat, table } = this.#level;
    this.#isEnding = true;
    await this.#fetchReplay();
    if (this.#loop.running) this.#host.end(outcomeFor(seat, table.result!));
    else this.#isEnding = false;
  }

  /** A game without moves has none, and one that cannot be fetched is done without. */
  async #fetchReplay(): Promise<void> {
    if (this.#level.table.moves) this.#replay = await this.#visit.room.replay().catch(() => null);
  }
}
