import { Listeners, type Room, type RoomView } from '../../../src/core/room.js';
import type { Projection } from '../../../src/holdem/projection.js';
import { beatsSince, holdOf } from '../../../src/holdem/table/beats.js';
import { isSameHand } from '../../../src/holdem/table/state.js';
import type { HoldemDetails } from '../../../src/online/protocol.js';
import type { OnlineRoom } from '../../../src/online/room.js';

export type HoldemRoom = OnlineRoom<Projection, HoldemDetails>;

export interface PacedView extends RoomView<Projection> {
  /** The clock of whoever is to move: what is left of their turn, and then of their bank. */
  mover?: { seat: number; turnMs: number; bankMs: number; share: number };
}

const TICK_MS = 1000;

/** One match of a room on a server, shown a beat at a time as a local table is. The server waits as long. */
export class PacedRoom implements Room<PacedView> {
  view: PacedView;
  readonly #room: HoldemRoom;
  readonly #listeners = new Listeners();
  /** The room's latest view of this match. */
  #latest: HoldemRoom['view'];
  /** What is on show, then what is still to be shown. */
  #beats: Projection[];
  #beatTimer?: ReturnType<typeof setTimeout>;
  #tickTimer?: ReturnType<typeof setTimeout>;

  constructor(room: HoldemRoom, signal: AbortSignal) {
    this.#room = room;
    this.#latest = room.view;
    this.#beats = [room.view.projection];
    this.view = this.#look();
    const unsubscribe = room.subscribe(() => this.#follow());
    signal.addEventListener('abort', () => {
      unsubscribe();
      clearTimeout(this.#beatTimer);
      clearTimeout(this.#tickTimer);
    });
  }

  get details(): HoldemDetails {
    return this.#latest.table;
  }

  /** False while earlier beats are still being shown. */
  get isCurrent(): boolean {
    return this.#beats.length === 1;
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  act(action: unknown, turn = this.view.turn): Promise<void> {
    return this.#room.act(action, turn);
  }

  returnToTable(): Promise<void> {
    return this.#room.ask({ type: 'back' });
  }

  /** A shared table stops for nobody, and whoever opened its room leaves it. */
  setRunning(): void {}
  leave(): void {}

  #follow(): void {
    const before = this.#latest;
    const { view } = this.#room;
    if (view.match !== before.match) return;
    this.#latest = view;
    const { projection } = view;
    if (view.turn === before.turn) {
      this.#beats[this.#beats.length - 1] = projection;
      return this.#publish();
    }
    // It goes on from what is on show, so a page that has fallen behind does not stay so.
    const [shown] = this.#beats;
    const from = isSameHand(shown, projection) ? shown.events.length : 0;
    const isPaced = +view.options.pace && before.connection === 'live';
    this.#show(isPaced ? beatsSince(projection, from) : [projection]);
  }

  #show(beats: Projection[]): void {
    this.#beats = beats;
    clearTimeout(this.#beatTimer);
    const holdMs = holdOf(beats[0]) * +this.#latest.options.pace;
    if (!this.isCurrent) this.#beatTimer = setTimeout(() => this.#show(this.#beats.slice(1)), holdMs);
    this.#publish();
  }

  #publish(): void {
    this.view = this.#look();
    this.#listeners.call();
  }

  #look(): PacedView {
    const { connection, turn, seat, table, status } = this.#latest;
    return {
      projection: this.#beats[0],
      connection,
      turn,
      running: true,
      away: seat !== null && table.away.includes(seat) && status === 'playing',
      ...this.#readClock(),
    };
  }

  /** Also asks to be called when the figure next changes. */
  #readClock(): Pick<PacedView, 'mover' | 'clock'> | undefined {
    clearTimeout(this.#tickTimer);
    const { table, toMove: seat, receivedAt, connection } = this.#latest;
    if (!table.clock || seat === null || !this.isCurrent || connection !== 'live') return;
    const spentMs = Math.max(0, performance.now() - receivedAt - table.clock.startsInMs);
    const leftMs = Math.max(0, table.clock.leftMs - spentMs);
    if (leftMs) this.#tickTimer = setTimeout(() => this.#publish(), leftMs % TICK_MS || TICK_MS);
    const fullBankMs = table.banksMs[seat];
    const bankMs = Math.min(leftMs, fullBankMs);
    const turnMs = leftMs - bankMs;
    const share = turnMs ? turnMs / table.clock.turnMs : bankMs / (fullBankMs || 1);
    const clock = { totalMs: table.clock.turnMs + fullBankMs, leftMs };
    return { mover: { seat, turnMs, bankMs, share }, ...(seat === this.#latest.seat && { clock }) };
  }
}
