import texts from '../../generated/texts/holdem.js';
import type { RoomView } from '../../src/core/room.js';
import type { Projection } from '../../src/holdem/projection.js';
import { outcomeOf, scoreOf, type TableState } from '../../src/holdem/table/state.js';
import { formatNumber } from '../../src/runtime/formats.js';
import type { Translate } from '../../src/runtime/language.js';
import type { SeatControls, TableFace } from '../../src/runtime/room-session.js';
import type { GameModule, SessionHost } from '../../src/runtime/session.js';
import { TABLE_KEYS } from './dock.js';
import type { Afterwards } from './panels.js';
import { HoldemTable } from './table-element.js';

/** What every module that shows this table has in common. */
export const tableModule: Omit<GameModule, 'open'> = {
  texts,
  controls: {
    keys: TABLE_KEYS,
    gamepad: { b: 'fold', x: 'raise', y: 'coach', left: 'less', down: 'less', right: 'more', up: 'more' },
  },
  ownEnd: true,
  ownLegend: true,
};

/** The start screen deals again with every change of option, so its cards stay face down. */
const faceDown = (projection: Projection): Projection => ({
  ...projection,
  legal: null,
  seats: projection.seats.map((seat) => ({ ...seat, cards: null, best: null })),
});

export const hudOf = (t: Translate, { handNumber, stakes }: Projection) => ({
  hand: handNumber,
  blinds: `${formatNumber(t, stakes.smallBlind)}/${formatNumber(t, stakes.bigBlind)}`,
});

/** The Hold'em table on a game element's stage, for a room or a replay. */
export class HoldemFace implements TableFace<RoomView<Projection>> {
  readonly table: HoldemTable;
  readonly #host: SessionHost;
  readonly #stage: HTMLElement;
  readonly #stageRole: string | null;

  constructor(host: SessionHost, afterwards?: () => Afterwards) {
    this.table = new HoldemTable(host, afterwards);
    this.table.setAttribute('exportparts', 'felt, dock, end');
    this.#host = host;
    this.#stage = host.stage;
    this.#stageRole = host.stage.role;
    // The table is real DOM, which a screen reader should be free to browse.
    host.stage.role = 'group';
  }

  judge({ projection }: RoomView<Projection>) {
    return {
      score: scoreOf(projection),
      outcome: outcomeOf(projection),
      hud: hudOf(this.#host.t, projection),
    };
  }

  show(view: RoomView<Projection>, controls: SeatControls): void {
    this.table.controls = controls;
    this.lay(controls.isBegun ? view : { projection: faceDown(view.projection), running: false });
  }

  /** Puts the table on the stage in this state, or without one takes it off. */
  lay(state?: TableState): void {
    const { table } = this;
    const stage = this.#stage;
    table.state = state;
    this.refresh();
    if (state && !table.parentNode) stage.append(table);
    if (state) return;
    if (table.matches(':focus-within')) stage.focus({ preventScroll: true });
    table.remove();
  }

  refresh(): void {
    this.table.requestUpdate();
  }

  key(event: KeyboardEvent): boolean {
    return this.table.isConnected && this.table.takeKey(event);
  }

  /** Keys come through `key`; this is the gamepad, whose one main button also moves the table on. */
  command(command: string, pressed: boolean): void {
    const { state } = this.table;
    if (!pressed || !state) return;
    const onward = state.away ? 'return' : state.projection.legal ? 'call' : 'next';
    this.table.command(command === 'select' ? onward : command);
  }

  async hint(): Promise<void> {
    this.table.openCoach();
  }

  destroy(): void {
    this.lay();
    this.#stage.role = this.#stageRole;
  }
}
