import type { PropertyDeclarations } from 'lit';
import type { GameCenterClient } from '../../src/center/client.js';
import { define } from '../shared/define.js';
import { fetchCenter } from '../shared/fetch-ahead.js';
import { LateElement } from '../shared/late-element.js';
import type { Center } from './center.js';

/**
 * The Game Center: a lobby, your own poker agents, an arena to compare them in, and your tables.
 * It stays small, and fetches the rest when it first comes into view.
 *
 * @tag mg-game-center
 * @attr {string} lang - The language of its texts. It defaults to that of the page.
 * @fires {CustomEvent<{}>} mg-exit - The person pressed the exit button. The host decides what follows.
 * @fires {CustomEvent<GameDetail>} mg-start - Play began at a table, or in a game from the lobby.
 * @fires {CustomEvent<ScoreDetail>} mg-score - Its score changed.
 * @fires {CustomEvent<EndDetail>} mg-end - It is over.
 * @csspart center - The outer box.
 * @csspart toolbar - The bar at the top.
 * @csspart screen - The room below the bar.
 * @cssprop --mg-accent - Decisions and highlights; amber by default.
 * @cssprop --mg-felt - The cloth of a table.
 * @cssprop --mg-serif - The font of headings and dossiers.
 */
export class GameCenterElement extends LateElement {
  static override properties: PropertyDeclarations = {
    client: { attribute: false },
    drawer: { attribute: false },
    exitLabel: { attribute: 'exit-label' },
  };

  /** Where agents, tables and reports come from. By default, a client on this browser's IndexedDB. */
  declare client?: GameCenterClient;
  /**
   * The text of the button that fires `mg-exit`, such as "Back to chat". Without it there is no button.
   * @attr exit-label
   */
  declare exitLabel?: string;
  /**
   * Set by the panel on the center inside it.
   * @internal
   */
  declare drawer?: 'open' | 'collapsed';

  /** @internal */
  protected override async fetchContent(): Promise<Center> {
    return (await fetchCenter(this)).Center.open(this);
  }
}

define('mg-game-center', GameCenterElement);

declare global {
  interface HTMLElementTagNameMap {
    'mg-game-center': GameCenterElement;
  }
  interface GlobalEventHandlersEventMap {
    'mg-exit': CustomEvent<object>;
  }
}
