import type { Projection } from '../../src/holdem/projection.js';
import type { Keymap } from '../../src/runtime/keyboard.js';
import type { SessionHost } from '../../src/runtime/session.js';
import type { TableActions } from './actions.js';
import { HoldemTable } from './table-element.js';

const DECK_KEY = 'options:holdem';

/** Puts a table on a game element's stage, until `remove` is called. */
export function stageTable(host: SessionHost, actions: TableActions) {
  const { stage, store } = host;
  const { role } = stage;
  const table = new HoldemTable();
  table.fourColour = store.read<{ fourColour?: unknown }>(DECK_KEY)?.fourColour === true;
  table.actions = {
    ...actions,
    chooseDeck: (fourColour) => store.merge(DECK_KEY, { fourColour }),
    sound: (name) => host.sound(name),
  };
  // The table is real DOM, which a screen reader should be free to browse.
  stage.role = 'group';
  table.setAttribute('exportparts', 'felt, dock, end');
  stage.append(table);
  return {
    table,
    remove() {
      if (table.matches(':focus-within')) stage.focus({ preventScroll: true });
      table.remove();
      stage.role = role;
    },
  };
}

/** A session's host is always a game element, which has this property. */
export const keymapOf = ({ element }: SessionHost) => (element as { keymap?: Keymap }).keymap;

export const hudOf = ({ handNumber, stakes }: Projection) => ({
  hand: handNumber,
  blinds: `${stakes.smallBlind}/${stakes.bigBlind}`,
});
