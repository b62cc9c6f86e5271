import { randomInt } from 'node:crypto';
import { createRound, type Engine, type Round } from 'mini-games-panel/core';
import {
  boardGame,
  OnlineError,
  readChoice,
  type BoardDetails,
  type BoardRequest,
  type BoardResult,
  type DealtGame,
} from 'mini-games-panel/online/serving';
import { demandLegal } from '../refusals.js';
import { ChessClock, readClock } from './chess-clock.js';
import type { Kind, LeaveEvent, MatchSetup, Moment, MoveEvent, Table } from './table.js';

/**
 * A game on the clock is abandoned by someone who is gone for a minute of their turn, or who takes that long over a
 * first move, for which no clock runs. Any other is abandoned by three days of silence.
 */
const ABANDONED_MS = { timed: 60_000, untimed: 3 * 24 * 3600_000 };

/** A replay has an even pace, since a game may have lasted days. */
const REPLAY_TICKS_A_MOVE = 45;

const REQUESTS = ['resign', 'claim', 'draw', 'takeback', 'accept', 'decline'] as const;
const OFFERS = ['draw', 'takeback'] as const;

type Offer = (typeof OFFERS)[number];
type BoardEvent = BoardRequest | { type: 'flag' };

const other = (seat: number) => 1 - seat;

/** A match of a board game between two people. */
class BoardTable implements Table<BoardEvent> {
  turn = 0;
  readonly #deal: () => Round;
  readonly #begunAt: number;
  readonly #clock?: ChessClock;
  #round!: Round;
  #game!: DealtGame<unknown>;
  /** Who made each move that stands. */
  #movers: number[] = [];
  #turnSince: number;
  #offer: BoardDetails['offer'] = null;
  /** What has been offered since the last move. Nobody can be pestered with it again. */
  readonly #offered = new Set<`${Offer} ${number}`>();
  #result: BoardResult | null = null;
  #projection?: unknown;

  constructor(engine: Engine, { options, seed, at }: MatchSetup) {
    const side = engine.choices?.side?.includes('friend') && { side: 'friend' };
    // Undo would keep a copy of the state for every move.
    this.#deal = () => createRound({ ...engine, undoable: false }, { ...options, ...side, seed });
    this.#clock = options.clock === 'off' ? undefined : new ChessClock(options.clock);
    this.#begunAt = this.#turnSince = at;
    this.#replayUpTo(0);
  }

  get toMove(): number | null {
    return this.#result ? null : this.#game.toMove;
  }

  get isOver(): boolean {
    return !!this.#result;
  }

  apply(event: BoardEvent | MoveEvent | LeaveEvent, by: number | null, at: number): void {
    const seat = by ?? this.toMove!;
    switch (event.type) {
      case 'move':
        return this.#move(event.action, seat, at);
      case 'leave':
        // It would be a way to win.
        if (event.isRemoved) throw new OnlineError('in-play');
        return this.#end({ winner: other(seat), by: 'resignation' }, at);
      case 'resign':
        return this.#end({ winner: other(seat), by: 'resignation' }, at);
      case 'flag':
        return this.#end({ winner: other(seat), by: 'time' }, at);
      case 'claim':
        return this.#end({ winner: seat, by: 'abandonment' }, at);
      case 'draw':
      case 'takeback':
        return this.#propose(event.type, seat, at);
      default:
        return this.#answer(event.type === 'accept', seat, at);
    }
  }

  read({ type }: Record<string, unknown>, seat: number, moment: Moment): BoardEvent {
    const known = REQUESTS.find((name) => name === type);
    if (!known) throw new OnlineError('malformed', { cause: `type must be one of: ${REQUESTS.join(', ')}` });
    if (known === 'claim' && this.#claimInMs(seat, moment) !== 0) throw new OnlineError('not-abandoned');
    return { type: known };
  }

  due() {
    const at = this.#clock?.fallsAt;
    return at === undefined ? undefined : { at, event: { type: 'flag' } as const };
  }

  project(): unknown {
    return (this.#projection ??= this.#game.project(null));
  }

  details(seat: number | null, moment: Moment): BoardDetails {
    const isPlaying = seat !== null && !this.#result;
    return {
      moves: this.#movers.length,
      last: this.#round.log.at(-1)?.slice(1) ?? null,
      lastBy: this.#movers.at(-1) ?? null,
      playedMs: this.#turnSince - this.#begunAt,
      clocks: this.#clock?.show(moment.now) ?? null,
      offer: this.#offer,
      mayOffer: isPlaying ? OFFERS.filter((type) => this.#mayOffer(type, seat)) : [],
      claimInMs: isPlaying ? this.#claimInMs(seat, moment) : null,
      result: this.#result,
    };
  }

  points(): number[] {
    const { winner } = this.#result!;
    return [0, 1].map((seat) => (winner === null ? 0.5 : +(seat === winner)));
  }

  replay(): object {
    const paced = this.#deal();
    for (const [, ...action] of this.#round.log) {
      paced.step(REPLAY_TICKS_A_MOVE);
      paced.act(action);
    }
    return paced.replay();
  }

  #move(action: unknown, seat: number, at: number): void {
    demandLegal(() => this.#game.play(action));
    this.#movers.push(seat);
    // A draw that one offers and then moves still stands; any other move is an answer.
    const standing = this.#offer?.type === 'draw' && this.#offer.seat === seat ? this.#offer : null;
    const { engine, state } = this.#round;
    if (this.#game.isOver) return this.#end({ winner: engine.winningSeat!(state), by: 'rules' }, at);
    this.#nextTurn(at, { isMove: true });
    this.#offer = standing;
  }

  #mayOffer(type: Offer, seat: number): boolean {
    const hasMoved = this.#movers.includes(seat);
    return !this.#offer && !this.#offered.has(`${type} ${seat}`) && (type === 'draw' || hasMoved);
  }

  #propose(type: Offer, seat: number, at: number): void {
    // Two who offer a draw at once have agreed.
    if (type === 'draw' && this.#offer?.type === type && this.#offer.seat !== seat)
      return this.#answer(true, seat, at);
    if (!this.#mayOffer(type, seat)) throw new OnlineError('offered');
    this.#offered.add(`${type} ${seat}`);
    this.#offer = { type, seat };
  }

  /** Whoever made an offer may decline it too, to take it back. */
  #answer(isAccepted: boolean, seat: number, at: number): void {
    const offer = this.#offer;
    if (!offer || (isAccepted && offer.seat === seat)) throw new OnlineError('no-offer');
    this.#offer = null;
    if (!isAccepted) return;
    if (offer.type === 'draw') return this.#end({ winner: null, by: 'agreement' }, at);
    this.#replayUpTo(this.#movers.lastIndexOf(offer.seat));
    this.#nextTurn(at, { isMove: false });
  }

  #claimInMs(seat: number, { now, awaySince }: Moment): number | null {
    if (this.toMove !== other(seat)) return null;
    const silentSince = this.#clock?.fallsAt !== undefined ? awaySince(other(seat)) : this.#turnSince;
    if (silentSince === null) return null;
    const wait = ABANDONED_MS[this.#clock ? 'timed' : 'untimed'];
    return Math.max(0, Math.max(silentSince, this.#turnSince) + wait - now);
  }

  #replayUpTo(moves: number): void {
    const standing = moves ? this.#round.log.slice(0, moves) : [];
    this.#round = this.#deal();
    this.#game = boardGame(this.#round);
    for (const [, ...action] of standing) this.#game.play(action);
    this.#movers.length = moves;
  }

  #nextTurn(at: number, manner: { isMove: boolean }): void {
    this.turn++;
    this.#turnSince = at;
    this.#offer = null;
    this.#projection = undefined;
    this.#offered.clear();
    this.#clock?.press(at, this.#movers.length < 2 ? null : this.toMove, manner);
  }

  #end(result: BoardResult, at: number): void {
    this.#result = result;
    this.#nextTurn(at, { isMove: false });
  }
}

/** For an engine that says whose turn it is, and who has won. */
export const boardKind = (engine: Engine): Kind => ({
  rulesVersion: engine.rulesVersion,
  seats: { least: 2, most: 2, usual: 2 },
  fewest: 2,
  rotatesSeats: true,
  readOptions(typed) {
    const choices = Object.entries({ ...engine.choices, side: ['black', 'white', 'random'] });
    const chosen = choices.map(([name, allowed]) => [name, readChoice(name, typed[name], allowed)]);
    return { ...Object.fromEntries(chosen), clock: readClock(typed.clock) };
  },
  ownersSeat: ({ side }) => (side === 'random' ? randomInt(2) : +(side === 'white')),
  open: (setup) => new BoardTable(engine, setup),
});
