import type { Outcome } from '../core/engine.js';
import type { RoundRequest } from '../core/options.js';
import type { Room, RoomView } from '../core/room.js';
import type { Session, SessionHost } from './session.js';

/** What the person may do at a table. None of these rejects: a refusal goes to the venue. */
export interface SeatControls {
  /** False on the start screen. */
  isBegun: boolean;
  /** A move is on its way, and another is passed over, as any is during a pause. */
  isPending: boolean;
  act(action: unknown): Promise<void>;
  next?(): Promise<void>;
  returnToTable?(): Promise<void>;
}

/** What is particular to one game: how its table is drawn and worked, and how the person stands. */
export interface TableFace<View> extends Partial<
  Pick<Session, 'key' | 'command' | 'hint' | 'refresh' | 'destroy'>
> {
  show(view: View, controls: SeatControls): void;
  judge(view: View): Pick<Session, 'score' | 'hud'> & { outcome: Outcome | null };
}

/** A room that the person has sat down in. Whoever opened it leaves it. */
export interface Seating<View extends RoomView> extends Pick<Session, 'options' | 'unranked' | 'discard'> {
  room: Room<View>;
  /** The time played so far, in a saved round that is offered again. */
  resumedAtMs?: number;
  /** Play has started or stopped. */
  keep?(): void;
  isBehind?(): boolean;
  replay(): Promise<object | null>;
}

/** Where rooms come from. */
export interface Venue<View extends RoomView> extends Pick<Session, 'watch'> {
  seat(request: RoundRequest, reopen: boolean): Promise<Seating<View>>;
  /** The room would not do what the person asked. */
  refused(error: unknown): void;
}

/** Any game that is played in a `Room`, wherever its rules run. */
export class RoomSession<View extends RoomView> implements Session {
  score = 0;
  hud?: Session['hud'];
  isOver = false;
  readonly key;
  readonly command;
  readonly hint;
  readonly refresh;
  readonly watch;

  readonly #host: SessionHost;
  readonly #face: TableFace<View>;
  readonly #venue: Venue<View>;
  #seating?: Seating<View>;
  #connection?: AbortSignal;
  #unsubscribe?: () => void;
  #deals = 0;
  #isBegun = false;
  #isPending = false;
  #isEnding = false;
  #ending?: { seating: Seating<View>; replay: object | null };
  #playedMs = 0;
  #runningSince?: number;

  constructor(host: SessionHost, face: TableFace<View>, venue: Venue<View>) {
    this.#host = host;
    this.#face = face;
    this.#venue = venue;
    this.key = face.key?.bind(face);
    this.command = face.command?.bind(face);
    this.hint = face.hint?.bind(face);
    this.refresh = face.refresh?.bind(face);
    this.watch = venue.watch;
  }

  get options(): Session['options'] {
    return this.#seating?.options;
  }

  get unranked(): boolean {
    return !!this.#seating?.unranked;
  }

  get isWorthKeeping(): boolean {
    return !!this.#seating?.room.view.turn;
  }

  get isBehind(): boolean {
    return !!this.#seating?.isBehind?.();
  }

  get timeMs(): number {
    const now = performance.now();
    return Math.round(this.#playedMs + now - (this.#runningSince ?? now));
  }

  async deal(request: RoundRequest, reopen: boolean, finished?: RoomSession<View>): Promise<boolean> {
    const deal = ++this.#deals;
    const ending = finished && finished.#ending;
    const seating = ending?.seating ?? (await this.#venue.seat(request, reopen));
    if (deal !== this.#deals) return false;
    const isResumed = !ending && seating.resumedAtMs !== undefined;
    this.#seating = seating;
    this.#playedMs = seating.resumedAtMs ?? 0;
    this.#isPending = this.#isEnding = false;
    this.#ending = ending;
    // A round that was saved in its last moments has yet to be told of its end.
    this.isOver = !isResumed && !!this.#face.judge(seating.room.view).outcome;
    this.#isBegun = isResumed || this.isOver;
    this.#listen();
    return isResumed;
  }

  connect(signal: AbortSignal): void {
    this.#connection = signal;
    signal.addEventListener('abort', () => this.#unsubscribe?.());
    this.#listen();
  }

  setRunning(running: boolean): void {
    if (running === (this.#runningSince !== undefined)) return;
    this.#playedMs = this.timeMs;
    this.#runningSince = running ? performance.now() : undefined;
    this.#isBegun = true;
    this.#seating?.keep?.();
    this.#seating?.room.setRunning(running);
    this.#follow();
  }

  replay(): object | null {
    return this.#ending ? this.#ending.replay : (this.#seating?.replay() ?? null);
  }

  discard(): void {
    this.#seating?.discard?.();
  }

  destroy(): void {
    this.#deals++;
    this.setRunning(false);
    this.#unsubscribe?.();
    this.#seating = undefined;
    this.#face.destroy?.();
  }

  #listen(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.#connection?.aborted
      ? undefined
      : this.#seating?.room.subscribe(() => this.#follow());
    this.#follow();
  }

  #follow(): void {
    const seating = this.#seating;
    if (!seating) return;
    const { outcome } = this.#face.judge(seating.room.view);
    if (outcome && this.#runningSince !== undefined) void this.#end(seating, outcome);
    else this.#show(seating.room);
  }

  #show(room: Room<View>): void {
    const { view } = room;
    const offer = (name: 'next' | 'returnToTable') => room[name] && (() => this.#ask(() => room[name]?.()));
    ({ score: this.score, hud: this.hud } = this.#face.judge(view));
    this.#face.show(view, {
      isBegun: this.#isBegun,
      isPending: this.#isPending,
      act: (action) => this.#act(room, action, view.turn),
      next: offer('next'),
      returnToTable: offer('returnToTable'),
    });
    this.#host.changed();
  }

  async #act(room: Room<View>, action: unknown, turn?: number): Promise<void> {
    if (this.#isPending || this.#runningSince === undefined) return;
    this.#isPending = true;
    const answered = this.#ask(() => room.act(action, turn));
    this.#follow();
    await answered;
    if (room !== this.#seating?.room) return;
    this.#isPending = false;
    this.#follow();
  }

  async #ask(request: () => unknown): Promise<void> {
    try {
      await request();
    } catch (error) {
      this.#venue.refused(error);
    }
  }

  /** The end is shown once its replay is ready, so that nobody can leave between the two. */
  async #end(seating: Seating<View>, outcome: Outcome): Promise<void> {
    if (this.#isEnding) return;
    this.#isEnding = true;
    const deal = this.#deals;
    let replay: object | null = null;
    await this.#ask(async () => (replay = await seating.replay()));
    if (deal !== this.#deals) return;
    this.#ending = { seating, replay };
    this.discard();
    this.#show(seating.room);
    this.#host.end(outcome);
  }
}
