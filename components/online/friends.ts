import { loaded } from '../../src/core/faults.js';
import { CLASSIC } from '../../src/core/modes.js';
import { errorOf } from '../../src/core/room.js';
import type { Connection } from '../../src/online/connection.js';
import type { RoomCard } from '../../src/online/protocol.js';
import type { OnlineRoom } from '../../src/online/room.js';
import type { AddOnHost } from '../game/add-on.js';
import { dropInvitation, follow, markOnShow, type Arrival } from './invitations.js';
import type { RoomKind, RoomTable } from './kind.js';
import { connectAsNamed } from './name-field.js';
import { isPassing, isRefusal, type Player } from './player.js';
import { Visit } from './visit.js';

const RETRY_MS = 2000;

/** The room is not there for this player any more. */
const isGone = (error: unknown) =>
  isRefusal(error, 'no-room', 'old-room', 'not-member', 'removed', 'signed-out');

/** What covers the frame. `question` is one that the room's screen asks before it does something for good. */
export type Screen =
  | { name: 'set-up' | 'code' | 'data' | 'delete' | 'deleted' | 'problem' | 'connecting' }
  | { name: 'invitation'; card: RoomCard }
  | { name: 'room'; question?: 'leave' | { remove: number } };

/** One game's way into a room and out again: which screen is on show, and what its buttons do. */
export class Friends {
  kind?: RoomKind;
  visit?: Visit;
  table?: RoomTable;
  /** The player's rooms of this game. */
  ownRooms: RoomCard[] = [];
  /** Why the last press on this screen came to nothing. */
  failure?: unknown;
  isBusy = false;

  #screen?: Screen;
  /** Counts the screens shown, so that a late answer does not act on another. */
  #shown = 0;
  #match?: { number: number; life: AbortController };
  #unmark?: () => void;
  #retry?: ReturnType<typeof setTimeout>;
  #isLeaving = false;
  readonly #life = new AbortController();
  readonly #makeKind?: () => Promise<RoomKind>;

  /** A game without `makeKind` has no rooms, and can only say what is wrong with an invitation. */
  constructor(
    readonly host: AddOnHost,
    readonly player: Player,
    readonly game: string,
    makeKind?: () => Promise<RoomKind>,
  ) {
    this.#makeKind = makeKind;
    player.watch(() => host.element.requestUpdate(), this.#life.signal);
  }

  get hasRooms(): boolean {
    return !!this.#makeKind;
  }

  /** Until its first match, a room is its own screen. */
  get screen(): Screen | undefined {
    return this.#screen ?? (this.visit && !this.table ? { name: 'room' } : undefined);
  }

  /** What the set-up offers. */
  get offered(): RoomKind['choices'] {
    const { kind, player, game } = this;
    return kind?.choicesIn?.(player.kept.choices?.[game]?.mode ?? kind.usual?.mode) ?? kind?.choices ?? {};
  }

  get choices(): Record<string, string> {
    const usual = this.kind?.usual;
    const kept = this.player.kept.choices?.[this.game];
    const chosen = Object.entries(this.offered).map(([name, values]) => [
      name,
      [kept?.[name], usual?.[name]].find((value) => value && values.includes(value)) ?? values[0],
    ]);
    return Object.fromEntries(chosen);
  }

  choose(name: string, value: string): void {
    const { player, game } = this;
    player.keep({ choices: { ...player.kept.choices, [game]: { ...this.choices, [name]: value } } });
  }

  /** Without a screen, it goes back to the game. */
  show(screen?: Screen, failure?: unknown): void {
    clearTimeout(this.#retry);
    this.#shown++;
    this.#screen = screen;
    this.failure = failure;
    this.isBusy = false;
    this.host.update();
  }

  /** Turns down whatever the screen offers. A room that could not be reached is not tried again at the next load. */
  dismiss(): void {
    const name = this.#screen?.name;
    if (name === 'connecting') this.#remember(undefined);
    if (name === 'invitation' || name === 'problem') dropInvitation();
    this.show();
  }

  setUp(): void {
    this.#prepare(async (me) => {
      this.#chooseAsShown();
      this.show({ name: 'set-up' });
      if (!this.player.kept.hasRooms) return;
      this.ownRooms = (await me.rooms.list()).filter(({ game }) => game === this.game);
      this.host.update();
    });
  }

  receive(arrival: Arrival): void {
    if ('problem' in arrival) return this.show({ name: 'problem' }, arrival.problem);
    if ('setUp' in arrival) return this.setUp();
    const { card } = arrival;
    if (card.you === null) this.#prepare(() => this.show({ name: 'invitation', card }));
    else this.comeBack(card.id);
  }

  comeBack(id: string): void {
    if (id === this.visit?.room.id) return this.show();
    this.#prepare((me, { rulesVersion }) => this.#enter(me.rooms.open(id, { rulesVersion })), id);
  }

  create(form: HTMLFormElement): void {
    const { game, kind } = this;
    const { seats, ...options } = this.choices;
    void this.#press(async () => {
      const { rooms } = await connectAsNamed(this.player, form, this.#life.signal);
      await this.#enter(rooms.create({ game, seats, options, rulesVersion: kind!.rulesVersion }));
    });
  }

  join(form: HTMLFormElement, { invitation }: RoomCard, watch: boolean): void {
    void this.#press(async () => {
      const { rooms } = await connectAsNamed(this.player, form, this.#life.signal);
      await this.#enter(rooms.join(invitation, { watch, rulesVersion: this.kind!.rulesVersion }));
    });
  }

  followCode(typed: string): void {
    const shown = this.#shown;
    void this.#press(async () => {
      await follow(typed, this.host.element);
      // Another of the page's games has taken it.
      if (shown === this.#shown) this.show();
    });
  }

  rename(form: HTMLFormElement): void {
    void this.#press(async () => {
      await connectAsNamed(this.player, form, this.#life.signal);
      this.show({ name: this.visit ? 'room' : 'set-up' });
    });
  }

  /** Goes back to solo play, and keeps the seat. */
  stepOut(): void {
    this.#remember(undefined);
    this.#endVisit();
    this.show();
  }

  leave(): void {
    this.#depart(() => this.visit?.room.leave());
  }

  deleteData(): void {
    this.#depart(() => this.player.deleteData(this.#life.signal), { name: 'deleted' });
  }

  /** The seat is held. */
  destroy(): void {
    this.#life.abort();
    this.#shown++;
    clearTimeout(this.#retry);
    this.#closeVisit();
  }

  /** The set-up opens at the mode and the level that the player has in front of them. */
  #chooseAsShown(): void {
    const { runner } = this.host;
    if (!runner?.module.modes) return;
    const shown = { mode: runner.module.mode ?? CLASSIC, level: runner.session.options?.level };
    for (const [name, value] of Object.entries(shown))
      if (value && value !== this.choices[name]) this.choose(name, value);
  }

  /** Gets the connection and the kind, which every screen needs. `room` is one to go on trying for. */
  #prepare(proceed: (me: Connection, kind: RoomKind) => unknown, room?: string): void {
    this.show({ name: 'connecting' });
    const shown = this.#shown;
    const attempt = async () => {
      try {
        const [me, kind] = await Promise.all([this.player.connect(this.#life.signal), this.#loadKind()]);
        if (shown === this.#shown) await proceed(me, kind);
      } catch (error) {
        if (shown !== this.#shown) return;
        if (room && isGone(error)) this.#remember(undefined);
        if (!isPassing(error)) return this.show({ name: 'problem' }, error);
        this.failure = error;
        this.#retry = setTimeout(attempt, RETRY_MS);
        this.host.update();
      }
    };
    void attempt();
  }

  async #loadKind(): Promise<RoomKind> {
    const kind = (this.kind ??= await loaded(this.#makeKind!()));
    if (kind.styles) this.host.element.addStyles(kind.styles);
    return kind;
  }

  /** One at a time, and a refusal is shown on the screen that asked. */
  async #press(request: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    const shown = this.#shown;
    this.isBusy = true;
    this.failure = undefined;
    this.host.update();
    const failure = await request().then(
      () => {},
      (error: unknown) => error,
    );
    if (shown !== this.#shown) return;
    this.isBusy = false;
    this.failure = failure;
    this.host.update();
  }

  #depart(request: () => unknown, next?: Screen): void {
    void this.#press(async () => {
      // The room says that it is gone before the request is answered.
      this.#isLeaving = true;
      try {
        await request();
      } finally {
        this.#isLeaving = false;
      }
      if (this.player.kept.token) this.#remember(undefined);
      this.ownRooms = [];
      this.#endVisit();
      this.show(next);
    });
  }

  async #enter(entering: Promise<OnlineRoom>): Promise<void> {
    const shown = this.#shown;
    const room = await entering;
    this.player.keep({ hasRooms: true });
    if (shown !== this.#shown) return room.close();
    this.#endVisit();
    const visit = (this.visit = new Visit(this.host, room, () => this.show({ name: 'room' })));
    this.#unmark = markOnShow(this.host.element, room);
    room.subscribe(() => visit === this.visit && this.#followRoom(visit));
    this.#remember(room.id);
    dropInvitation();
    this.show();
    this.#followRoom(visit);
  }

  #followRoom(visit: Visit): void {
    const { view, room } = visit;
    if (this.#isLeaving) return;
    if (view.problem) {
      const error = errorOf(view);
      if (isGone(error) && this.player.kept.token) this.#remember(undefined);
      this.#endVisit();
      return this.show({ name: 'problem' }, error);
    }
    const isUnready = !view.match && visit.isSeated && !visit.own?.isReady;
    if (isUnready && this.kind!.isReadyOnSitting) void visit.attempt(room.setReady());
    if (view.match !== (this.#match?.number ?? 0)) {
      this.#match?.life.abort();
      this.#match = { number: view.match, life: new AbortController() };
      this.table = this.kind!.open(visit, this.#match.life.signal);
      if (this.#screen?.name === 'room') this.show();
      this.host.reload();
    }
    this.host.update();
  }

  #remember(id: string | undefined): void {
    this.player.keep({ rooms: { ...this.player.kept.rooms, [this.game]: id } });
  }

  #endVisit(): void {
    const { table } = this;
    this.#closeVisit();
    if (table) this.host.reload();
  }

  #closeVisit(): void {
    const { visit } = this;
    this.#match?.life.abort();
    this.visit = this.table = this.#match = undefined;
    this.#unmark?.();
    visit?.close();
  }
}
