import { html } from 'lit';
import type { TableState } from '../../../src/holdem/table/state.js';
import { Store } from '../../../src/runtime/store.js';
import type { TableActions } from '../../holdem/actions.js';
import '../../holdem/table-element.js';
import type { Sitter } from '../faces.js';
import type { Shell } from '../shell.js';

/** The same choice holds in `<mg-holdem>`. */
const DECK_KEY = 'options:holdem';

export const settingsOf = ({ element }: Shell) => new Store(element.storageKey, !element.noStorage);

/** The table that `<mg-holdem>` has, for a room and for the viewer. */
export function renderHoldemTable(shell: Shell, state: TableState, actions: TableActions = {}) {
  const settings = settingsOf(shell);
  const chooseDeck = (fourColour: boolean) => {
    settings.merge(DECK_KEY, { fourColour });
    shell.update();
  };
  return html`<mg-holdem-table
    ?data-first=${!!actions.act}
    .state=${state}
    .actions=${{ ...actions, chooseDeck }}
    .fourColour=${settings.read<{ fourColour?: unknown }>(DECK_KEY)?.fourColour === true}
    .portraitOf=${(player: Sitter) => shell.faces.sourceOf(player.portrait)}
  ></mg-holdem-table>`;
}
