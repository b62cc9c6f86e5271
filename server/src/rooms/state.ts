import type { RoomStatus } from 'mini-games-panel/online/serving';
import { hash } from '../players.js';
import type { Kind, Table, TableEvent } from '../tables/table.js';
import type { Created, Entry, RoomEvent } from './events.js';

/** A client has only a few requests on their way at once. */
const KEPT_KEYS = 16;

export interface Member {
  readonly id: number;
  readonly player: string;
  seat: number | null;
  isReady: boolean;
  points: number;
  /** Of their latest requests that were stored. */
  readonly keys: string[];
}

/** A room, as its log makes it. The same entries give the same room on every node. */
export class RoomState {
  /** How many entries have been applied. */
  revision = 1;
  /** Goes up with each change to anything but the play. */
  cardRevision = 0;
  lastAt: number;
  /** In the order of joining. */
  members: Member[] = [];
  owner?: Member;
  readonly removed = new Set<string>();
  /** By player. They come from the players' own rows, and not from the log. */
  readonly names = new Map<string, string>();
  match = 0;
  table?: Table;
  /** Who sat where when the table was opened. */
  lineup: (Member | null)[] = [];
  /** The outage that fell in the present turn. */
  outageMs = 0;
  #lostMs = 0;
  #earlierTurns = 0;
  #joined = 0;

  constructor(
    readonly id: string,
    readonly created: Created,
    readonly createdAt: number,
    readonly kind: Kind,
  ) {
    this.lastAt = createdAt;
  }

  get status(): RoomStatus {
    return !this.table ? 'waiting' : this.table.isOver ? 'finished' : 'playing';
  }

  get turn(): number {
    return this.#earlierTurns + (this.table?.turn ?? 0);
  }

  get seated(): Member[] {
    return this.members.filter(({ seat }) => seat !== null);
  }

  /** The room's time, which leaves outages out. */
  timeAt(at: number): number {
    return at - this.#lostMs;
  }

  memberOf(player: string | undefined): Member | undefined {
    return this.members.find((member) => member.player === player);
  }

  /** At the match on show. Someone who has taken a chair since then was never dealt its cards. */
  seatAtTable(member: Member | undefined): number | null {
    const seat = member ? this.lineup.indexOf(member) : -1;
    return seat < 0 ? null : seat;
  }

  /** Throws, having changed nothing, if the table refuses. All else is checked before an event is made. */
  apply({ at, event }: Entry): void {
    const { status, turn } = this;
    this.#change(event, this.timeAt(at));
    if (status === 'playing' && this.status === 'finished') this.#tally();
    else if (this.#isAgreed) this.#begin(this.timeAt(at));
    if (event.type !== 'play' || status !== this.status) this.cardRevision++;
    if (turn !== this.turn) this.outageMs = 0;
    this.revision++;
    this.lastAt = at;
  }

  #member(id: number): Member {
    return this.members.find((member) => member.id === id)!;
  }

  #change(event: RoomEvent, at: number): void {
    switch (event.type) {
      case 'joined': {
        const { player, seat } = event;
        this.members.push({ id: ++this.#joined, player, seat, isReady: false, points: 0, keys: [] });
        this.owner ??= this.members[0];
        break;
      }
      case 'sat':
        Object.assign(this.#member(event.member), { seat: event.seat, isReady: false });
        break;
      case 'ready':
        this.#member(event.member).isReady = event.isReady;
        break;
      case 'left':
        this.#leave(this.#member(event.member), event.isRemoved, at);
        break;
      case 'started':
        for (const member of this.seated) if (!this.wouldPlay(member)) member.seat = null;
        this.#begin(at);
        break;
      case 'outage':
        this.#lostMs += event.ms;
        this.outageMs += event.ms;
        break;
      case 'play':
        this.#play(event.event, event.member ? this.#member(event.member) : undefined, event.key, at);
    }
  }

  /** If the owner began a match now. To sit down is to agree to the first one, but not to a rematch. */
  wouldPlay(member: Member): boolean {
    return member.seat !== null && (!this.match || member.isReady || member === this.owner);
  }

  #play(event: TableEvent, member: Member | undefined, key: string | undefined, at: number): void {
    this.table!.apply(event, this.seatAtTable(member), at);
    if (member && key && member.keys.push(key) > KEPT_KEYS) member.keys.shift();
  }

  #leave(member: Member, isRemoved: boolean, at: number): void {
    const seat = this.seatAtTable(member);
    if (this.status === 'playing' && seat !== null) this.table!.apply({ type: 'leave', isRemoved }, seat, at);
    if (isRemoved) this.removed.add(member.player);
    this.members = this.members.filter((other) => other !== member);
    if (this.owner === member) this.owner = this.seated[0] ?? this.members[0];
  }

  get #isAgreed(): boolean {
    if (this.status === 'playing') return false;
    const { seated } = this;
    const needed = this.match ? Math.max(2, this.kind.fewest) : this.created.seats;
    return seated.length >= needed && seated.every(({ isReady }) => isReady);
  }

  #begin(at: number): void {
    const { options, seats, secret } = this.created;
    const step = this.match && this.kind.rotatesSeats ? 1 : 0;
    const lineup = Array<Member | null>(seats).fill(null);
    for (const member of this.seated) {
      member.seat = (member.seat! + step) % seats;
      member.isReady = false;
      lineup[member.seat] = member;
    }
    this.#earlierTurns = this.table ? this.turn + 1 : 0;
    this.lineup = lineup;
    this.table = this.kind.open({
      room: this.id,
      match: ++this.match,
      options,
      seed: hash(`${secret}/${this.match}`),
      players: lineup.map((member) => member?.player ?? null),
      nameOf: (seat) => (lineup[seat] ? this.nameOf(lineup[seat]) : ''),
      at,
    });
  }

  #tally(): void {
    const points = this.table!.points();
    this.lineup.forEach((member, seat) => member && (member.points += points[seat]));
  }

  /** The later of two people with one name gets a number. */
  nameOf(member: Member): string {
    const own = (someone: Member) => this.names.get(someone.player) ?? '';
    if (!own(member)) return '';
    const everyone = new Set([...this.members, ...this.lineup.filter((other) => !!other), member]);
    const taken = new Set<string>();
    let name = '';
    for (const someone of [...everyone].filter(({ id }) => id <= member.id).sort((a, b) => a.id - b.id)) {
      name = own(someone);
      for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${own(someone)} (${count})`;
      taken.add(name.toLowerCase());
    }
    return name;
  }
}
