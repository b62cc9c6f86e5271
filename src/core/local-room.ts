import type { Dealer } from './dealer.js';
import {
  CLOCK_WARNING_MS,
  Listeners,
  lostBy,
  MoveError,
  type Halt,
  type Room,
  type RoomView,
} from './room.js';

export interface SeatView<Projection> extends RoomView<Projection> {
  status: 'playing' | 'finished';
  /** Null for a spectator. */
  seat: number | null;
  turn: number;
  /** Null while nobody is to move, and while earlier steps are still being shown. */
  toMove: number | null;
}

export interface Pacing<Projection> {
  /** The time for the person's turn; 0 runs no clock. */
  turnMs?: number;
  /** How long a step stays on show before the next. */
  holdMs?(step: Projection): number;
  /** The person may cut a break short, and one who is away stays in it. */
  isBreak?(step: Projection): boolean;
}

type Step<Projection> = Pick<SeatView<Projection>, 'projection' | 'status' | 'turn' | 'toMove'>;

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}

/** One seat at a dealer in this page. It shows the game at a person's pace, and runs their clock only on a turn that is on show. */
export class LocalRoom<Projection> implements Room<SeatView<Projection>> {
  view: SeatView<Projection>;
  readonly #dealer: Dealer<Projection>;
  readonly #seat: number | null;
  readonly #pacing: Pacing<Projection>;
  readonly #turnMs: number;
  readonly #listeners = new Listeners();
  readonly #unsubscribe: () => void;
  /** What is on show, then what is still to be shown. */
  #steps: Step<Projection>[];
  /** Ends the wait in progress. There is none while the room is stopped. */
  #running?: AbortController;
  #turnLeftMs: number;
  #clockStartedAt?: number;
  #loss?: Halt;
  #hasLeft = false;

  constructor(dealer: Dealer<Projection>, seat: number | null, pacing: Pacing<Projection> = {}) {
    this.#dealer = dealer;
    this.#seat = seat;
    this.#pacing = pacing;
    this.#turnLeftMs = this.#turnMs = dealer.game.forfeit ? (pacing.turnMs ?? 0) : 0;
    this.#steps = [this.#present(dealer.game.project(seat))];
    this.#unsubscribe = dealer.subscribe(() => this.#catchUp());
    this.view = this.#look();
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  async act(action: unknown, turn = this.view.turn): Promise<void> {
    if (!this.#running) throw new MoveError('stopped', 'the room is not running');
    await this.#dealer.play({ seat: this.#seat, turn, action });
  }

  setRunning(running: boolean): void {
    if (running === !!this.#running || this.#hasLeft || this.#loss) return;
    if (running) return this.#proceed();
    this.#stop();
    this.#publish();
  }

  next(): void {
    if (this.#running && this.#isBreak && !this.view.away) this.#proceed(0);
  }

  async returnToTable(): Promise<void> {
    if (!this.#running) return;
    const stored = this.#dealer.comeBack(this.#seat);
    this.next();
    await stored;
  }

  leave(): void {
    this.#listeners.clear();
    this.#unsubscribe();
    this.setRunning(false);
    this.#hasLeft = true;
  }

  get #isBreak(): boolean {
    return !!this.#pacing.isBreak?.(this.#steps[0].projection);
  }

  get #isOnTurn(): boolean {
    return this.#seat !== null && this.#steps.length === 1 && this.#steps[0].toMove === this.#seat;
  }

  #present(projection: Projection): Step<Projection> {
    const { turn, toMove, isOver } = this.#dealer.game;
    return { projection, turn, toMove, status: isOver ? 'finished' : 'playing' };
  }

  #catchUp(): void {
    const { game, stored } = this.#dealer;
    stored.catch((error) => this.#fail(error));
    const last = this.#steps.at(-1)!;
    if (last.turn === game.turn) return this.#publish();
    const news = game.stepsSince?.(this.#seat, last.projection) ?? [game.project(this.#seat)];
    const present = this.#present(news.pop()!);
    // They keep the old turn, so that no move can be made on them.
    this.#steps.push(...news.map((projection) => ({ ...last, projection, toMove: null })), present);
    if (last === this.#steps[0]) this.#showNext();
  }

  #showNext(): void {
    this.#steps.shift();
    this.#turnLeftMs = this.#turnMs;
    this.#clockStartedAt = undefined;
    if (this.#running) this.#proceed();
    else this.#publish();
  }

  /** Shows the first step, and sets going whatever follows it. */
  #proceed(holdMs = this.#pacing.holdMs?.(this.#steps[0].projection) ?? 0): void {
    this.#stop();
    const { signal } = (this.#running = new AbortController());
    this.#follow(holdMs, signal).catch((error) => signal.aborted || this.#fail(error));
    this.#publish();
  }

  async #follow(holdMs: number, signal: AbortSignal): Promise<void> {
    const dealer = this.#dealer;
    if (this.#steps.length > 1) {
      await Promise.all([wait(holdMs, signal), dealer.stored]);
      if (!signal.aborted) this.#showNext();
    } else if (this.#isOnTurn) await this.#runClock(signal);
    else if (!this.#isBreak || !dealer.away.has(this.#seat))
      await dealer.advance(() => wait(holdMs, signal), signal);
  }

  async #runClock(signal: AbortSignal): Promise<void> {
    if (!this.#turnMs) return;
    const untilWarningMs = this.#turnLeftMs - CLOCK_WARNING_MS;
    this.#clockStartedAt = performance.now();
    await wait(untilWarningMs > 0 ? untilWarningMs : this.#turnLeftMs, signal);
    signal.throwIfAborted();
    if (untilWarningMs <= 0) return this.#dealer.timeOut({ seat: this.#seat, turn: this.view.turn });
    this.#turnLeftMs = CLOCK_WARNING_MS;
    this.#clockStartedAt = undefined;
    this.#proceed();
  }

  #clockLeft(): number {
    const spent = this.#clockStartedAt === undefined ? 0 : performance.now() - this.#clockStartedAt;
    return Math.max(0, this.#turnLeftMs - spent);
  }

  #stop(): void {
    this.#running?.abort();
    this.#turnLeftMs = this.#clockLeft();
    this.#running = this.#clockStartedAt = undefined;
  }

  #fail(error: unknown): void {
    this.#stop();
    this.#loss = lostBy(error);
    this.#publish();
  }

  #look(): SeatView<Projection> {
    const [step] = this.#steps;
    const clock = { totalMs: this.#turnMs, leftMs: this.#clockLeft() };
    return {
      ...step,
      ...(this.#loss ?? { connection: 'live' }),
      ...(this.#isOnTurn && this.#turnMs > 0 && { clock }),
      seat: this.#seat,
      running: !!this.#running,
      away: this.#dealer.away.has(this.#seat) && step.status !== 'finished',
    };
  }

  #publish(): void {
    this.view = this.#look();
    this.#listeners.call();
  }
}
