import {
  act,
  createMatch,
  decisionRandom,
  endMatch,
  holdemGame,
  housePlayers,
  nextHand,
  REGULARS,
  type Action,
  type Decision,
  type Match,
  type Player,
  type Projection,
} from 'mini-games-panel/holdem';
import {
  OnlineError,
  type DealtGame,
  type HoldemDetails,
  type HoldemRequest,
  type ReplayKind,
} from 'mini-games-panel/online/serving';
import { demandLegal } from '../../refusals.js';
import type { Workers } from '../../workers.js';
import type { Due, LeaveEvent, MatchSetup, Moment, MoveEvent, Table } from '../table.js';
import { settingsOf, type Settings } from './options.js';
import { Timing } from './timing.js';

/** Someone whose connection is gone has this long to come back before their turns are folded. */
const GRACE_MS = 15_000;

const THINK = new URL('think.js', import.meta.url);
const WRITE_REPLAY = new URL('write-replay.js', import.meta.url);

type HoldemEvent =
  | HoldemRequest
  | { type: 'deal' }
  /** A regular's move. */
  | ({ type: 'decided'; action: Action } & Partial<Decision>)
  /** For someone who is away. A `timeout` also marks them so. */
  | { type: 'fold' | 'timeout' }
  /** A turn has run out while nobody was there, and begins afresh once somebody is. */
  | { type: 'rest' | 'resume' };

/** A match of Hold'em between people, with the house's players in the other seats. */
export class HoldemTable implements Table<HoldemEvent> {
  readonly #setup: MatchSetup;
  readonly #workers: Workers;
  readonly #settings: Settings;
  readonly #match: Match;
  readonly #game: DealtGame<Projection>;
  readonly #timing: Timing;
  /** Sets of seats. `people` are those who have not left. */
  readonly #people: Set<number>;
  readonly #away = new Set<number>();
  readonly #resigned = new Set<number>();
  /** Removed during this hand. A regular plays it out for them, or removing someone would win the pot. */
  readonly #stoodInFor = new Set<number>();
  #isTurnHeld = false;
  #isLastHand = false;

  constructor(setup: MatchSetup, workers: Workers) {
    this.#setup = setup;
    this.#workers = workers;
    const { stack, smallBlind, handsPerLevel, maxHands } = (this.#settings = settingsOf(setup.options));
    const house = housePlayers();
    const players = setup.players.map((id, seat) => (id ? { name: `Player ${seat + 1}` } : house.shift()!));
    const button = (setup.match - 1) % players.length;
    this.#match = createMatch({
      players,
      seed: setup.seed,
      stack,
      smallBlind,
      handsPerLevel,
      maxHands,
      button,
    });
    this.#game = holdemGame(this.#match);
    this.#timing = new Timing(this.#match, this.#settings, setup.at);
    this.#people = new Set(setup.players.flatMap((id, seat) => (id ? seat : [])));
  }

  get turn(): number {
    return this.#game.turn;
  }

  get toMove(): number | null {
    return this.#game.toMove;
  }

  get isOver(): boolean {
    return this.#game.isOver;
  }

  apply(event: HoldemEvent | MoveEvent | LeaveEvent, seat: number | null, at: number): void {
    this.#change(event, seat ?? this.toMove!, at);
    const match = this.#match;
    if (this.toMove === null && !this.isOver && (this.#isLastHand || !this.#isContested))
      endMatch(match, match.turn);
  }

  read({ type }: Record<string, unknown>): HoldemEvent {
    if (type === 'away' || type === 'back') return { type };
    throw new OnlineError('malformed', { cause: 'type must be one of: away, back, end, play-on' });
  }

  due(moment: Moment): Due<HoldemEvent> | undefined {
    const seat = this.toMove;
    const isWatched = this.#isWatched(moment);
    const after = (type: 'deal' | 'fold') => ({ at: this.#timing.restedAt, event: { type } });
    if (this.#isTurnHeld) return isWatched ? { at: 0, event: { type: 'resume' } } : undefined;
    if (seat !== null && this.#isAwaited(seat)) return this.#endOfTurn(seat, moment, isWatched);
    if (!isWatched) return;
    if (seat === null) return this.#isAnyonePlaying(moment) ? after('deal') : undefined;
    if (this.#setup.players[seat] && !this.#stoodInFor.has(seat)) return after('fold');
    return { at: this.#timing.restedAt, think: () => this.#think(seat) };
  }

  project(seat: number | null): Projection {
    const projection = this.#game.project(seat);
    projection.seats.forEach((each, index) => (each.player = this.#named(each.player, index)));
    return projection;
  }

  details(_: number | null, moment: Moment): HoldemDetails {
    const seat = this.toMove;
    const isTimed = seat !== null && this.#isAwaited(seat) && !this.#isTurnHeld;
    return {
      clock: isTimed ? this.#timing.show(seat, moment.now) : null,
      banksMs: [...this.#timing.banksMs],
      away: [...this.#away],
      left: this.#setup.players.flatMap((id, index) => (id && !this.#people.has(index) ? index : [])),
      isResting: !this.isOver && !(seat === null ? this.#isAnyonePlaying(moment) : this.#isWatched(moment)),
      isLastHand: this.#isLastHand,
      ledger: this.isOver ? this.#ledger() : null,
    };
  }

  /** Someone who walked out cannot win, whatever they left behind. */
  points(): number[] {
    const stayed = this.#ledger().filter(({ seat }) => !this.#resigned.has(seat));
    const winners = stayed.filter(({ place }) => place === stayed[0].place).map(({ seat }) => seat);
    return this.#match.players.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  }

  /** The players were told who would see their cards, and a later owner is somebody else. */
  replay(kind: ReplayKind, isMaker: boolean, viewer: number | null): Promise<object> | undefined {
    if (kind === 'referee' && !(isMaker && this.#settings.hasReferee)) return;
    const players = this.#match.players.map((player, seat) => this.#named(player, seat));
    return this.#workers.run(WRITE_REPLAY, [
      { ...this.#match, players },
      kind === 'own' ? (viewer ?? 'public') : kind,
    ]);
  }

  #change(event: HoldemEvent | MoveEvent | LeaveEvent, seat: number, at: number): void {
    const match = this.#match;
    switch (event.type) {
      case 'move':
        this.#play(seat, at, () => this.#game.play(event.action));
        return void this.#away.delete(seat);
      case 'decided':
        return this.#play(seat, at, () => act(match, { ...event, seat, turn: match.turn }));
      case 'timeout':
      case 'fold':
        this.#play(seat, at, () => this.#game.play(this.#game.forfeit));
        if (event.type === 'timeout') this.#away.add(seat);
        return;
      case 'deal':
        nextHand(match, match.turn);
        this.#stoodInFor.clear();
        this.#timing.refill();
        return this.#timing.restart(at, 0);
      case 'rest':
      case 'resume':
        this.#isTurnHeld = event.type === 'rest';
        return this.#timing.restart(at, match.hand.events.length);
      case 'away':
        return void this.#away.add(seat);
      case 'back':
        return void this.#away.delete(seat);
      case 'leave':
        if (!event.isRemoved) this.#resigned.add(seat);
        else if (!this.#away.has(seat)) this.#stoodInFor.add(seat);
        this.#people.delete(seat);
        return void this.#away.delete(seat);
      default:
        this.#isLastHand = event.type === 'end';
    }
  }

  #play(seat: number, at: number, play: () => void): void {
    const from = this.#match.hand.events.length;
    const overrunMs = this.#isAwaited(seat) ? this.#timing.overrunAt(at) : 0;
    demandLegal(play);
    this.#isTurnHeld = false;
    this.#timing.charge(seat, overrunMs);
    this.#timing.restart(at, from);
  }

  #endOfTurn(seat: number, { awaySince }: Moment, isWatched: boolean): Due<HoldemEvent> | undefined {
    const deadline = this.#timing.deadlineOf(seat);
    const missedAt = Math.max((awaySince(seat) ?? Infinity) + GRACE_MS, this.#timing.restedAt);
    if (isWatched && missedAt < deadline) return { at: missedAt, event: { type: 'fold' } };
    if (deadline < Infinity) return { at: deadline, event: { type: isWatched ? 'timeout' : 'rest' } };
  }

  async #think(seat: number): Promise<HoldemEvent> {
    const { agent } = this.#match.players[seat];
    const input = [this.#game.project(seat), (agent ?? REGULARS[0]).version, decisionRandom(this.#match)];
    const decision = await this.#workers.run<Decision>(THINK, input);
    // In a replay, a person's seat has only its moves.
    return { type: 'decided', ...(agent ? decision : { action: decision.action }) };
  }

  #isAwaited(seat: number): boolean {
    return this.#people.has(seat) && !this.#away.has(seat);
  }

  /** A last hand waits for nobody, or the room could never have another match. */
  #isWatched({ awaySince }: Moment): boolean {
    const isEnding = this.#isLastHand || !this.#peopleWithChips.length;
    return isEnding || [...this.#people].some((seat) => awaySince(seat) === null);
  }

  #isAnyonePlaying({ awaySince }: Moment): boolean {
    return this.#peopleWithChips.some((seat) => this.#isAwaited(seat) && awaySince(seat) === null);
  }

  get #peopleWithChips(): number[] {
    return [...this.#people].filter((seat) => !this.#match.exits[seat]);
  }

  /** A person has chips, and somebody to play for them against. */
  get #isContested(): boolean {
    const { players, exits } = this.#match;
    const people = this.#peopleWithChips.length;
    return people > 1 || (people === 1 && players.some(({ agent }, seat) => agent && !exits[seat]));
  }

  /** Names are put in as they are now, so that one which is deleted is nowhere. */
  #named<Seated extends Pick<Player, 'name'>>(player: Seated, seat: number): Seated {
    return { ...player, name: this.#setup.nameOf(seat) || player.name };
  }

  #ledger(): NonNullable<HoldemDetails['ledger']> {
    const boughtIn = this.#settings.stack;
    const { standings } = this.#game.project(null);
    return standings.map(({ seat, place, stack }) => ({
      seat,
      place,
      boughtIn,
      stack,
      net: stack - boughtIn,
    }));
  }
}
