import texts from '../../generated/texts/holdem.js';
import type { RoomView } from '../../src/core/room.js';
import type { Projection } from '../../src/holdem/projection.js';
import { outcomeOf, scoreOf, type TableState } from '../../src/holdem/table/state.js';
import { Words } from '../../src/holdem/table/words.js';
import type { SeatControls, TableFace } from '../../src/runtime/room-session.js';
import type { Keymap } from '../../src/runtime/keyboard.js';
import type { GameModule, SessionHost } from '../../src/runtime/session.js';
import type { TableActions } from './actions.js';
import { TABLE_KEYS } from './dock.js';
import { HoldemTable } from './table-element.js';

const DECK_KEY = 'options:holdem';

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

export const hudOf = ({ handNumber, stakes }: Projection) => ({
  hand: handNumber,
  blinds: `${stakes.smallBlind}/${stakes.bigBlind}`,
});

/** The Hold'em table on a game element's stage, for a room or a replay. */
export class HoldemFace implements TableFace<RoomView<Projection>> {
  readonly table = new HoldemTable();
  readonly #host: SessionHost;
  readonly #stageRole: string | null;
  readonly #afterwards?: () => TableActions;
  #controls?: SeatControls;

  /** `afterwards` gives what the final standings offer, in the present language. */
  constructor(host: SessionHost, afterwards?: () => TableActions) {
    this.#host = host;
    this.#afterwards = afterwards;
    this.#stageRole = host.stage.role;
    // The table is real DOM, which a screen reader should be free to browse.
    host.stage.role = 'group';
    this.table.fourColour = host.store.read<{ fourColour?: unknown }>(DECK_KEY)?.fourColour === true;
    this.table.setAttribute('exportparts', 'felt, dock, end');
    this.refresh();
  }

  judge({ projection }: RoomView<Projection>) {
    return { score: scoreOf(projection), outcome: outcomeOf(projection), hud: hudOf(projection) };
  }

  show(view: RoomView<Projection>, controls: SeatControls): void {
    const { isBegun, isPending } = (this.#controls = controls);
    this.lay(isBegun ? { ...view, isPending } : { projection: faceDown(view.projection), running: false });
  }

  /** Puts the table on the stage in this state, or without one takes it off. */
  lay(state?: TableState): void {
    const { table } = this;
    const { stage } = this.#host;
    table.state = state;
    this.#connect();
    if (state && !table.parentNode) stage.append(table);
    if (state) return;
    if (table.matches(':focus-within')) stage.focus({ preventScroll: true });
    table.remove();
  }

  refresh(): void {
    this.table.words = new Words(this.#host.t, this.#host.language);
    this.#connect();
  }

  key(event: KeyboardEvent): boolean {
    this.#connect();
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
    this.#host.stage.role = this.#stageRole;
  }

  #connect(): void {
    const host = this.#host;
    // A session's host is always a game element, which has this property.
    this.table.keymap = (host.element as { keymap?: Keymap }).keymap;
    this.table.actions = {
      ...this.#controls,
      ...this.#afterwards?.(),
      chooseDeck: (fourColour) => host.store.merge(DECK_KEY, { fourColour }),
      sound: (name) => host.sound(name),
    };
  }
}
