import type { PropertyDeclarations } from 'lit';
import type { GameCenterClient } from '../../src/center/client.js';
import { define } from '../shared/define.js';
import { fetchCenter } from '../shared/fetch-screens.js';
import { LateElement } from '../shared/late-element.js';
import { watchForRooms } from '../shared/watch-for-rooms.js';
import type { Center } from './center.js';

/**
 * The Game Center: a lobby, your own poker agents, an arena to compare them in, and your tables.
 * Its code is fetched when it first comes into view.
 *
 * @tag mg-game-center
 * @attr {string} lang - The language of its texts. It defaults to that of the page.
 * @fires {CustomEvent<{}>} mg-exit - The person pressed the exit button. The host decides what follows.
 * @fires {CustomEvent<GameDetail>} mg-start - Play began at a table, or in a game from the lobby.
 * @fires {CustomEvent<ScoreDetail>} mg-score - Its score changed.
 * @fires {CustomEvent<EndDetail>} mg-end - It is over.
 * @csspart center - The outer box.
 * @csspart toolbar - The bar at the top.
 * @csspart screen - The area below the bar.
 * @cssprop --mg-accent - Decisions and highlights; amber by default.
 * @cssprop --mg-felt - The cloth of a table.
 * @cssprop --mg-serif - The font of headings and agents' profiles.
 */
export class GameCenterElement extends LateElement {
  static override properties: PropertyDeclarations = {
    client: { attribute: false },
    drawer: { attribute: false },
    exitLabel: { attribute: 'exit-label' },
    server: {},
    invitation: {},
    invitationLink: { attribute: false },
  };

  /** Where agents, tables and reports come from. By default, a client on this browser's IndexedDB. */
  declare client?: GameCenterClient;
  /**
   * The text of the button that fires `mg-exit`, such as "Back to chat". Without it there is no button.
   * @attr exit-label
   */
  declare exitLabel?: string;
  /**
   * The address of a game server. It adds friend rooms to the lobby, to My Tables and to the games.
   * @attr server
   */
  declare server?: string;
  /**
   * With `server`, the code or link of a room to open, for a page that has routes of its own.
   * @attr invitation
   */
  declare invitation?: string;
  /** Makes the link to a room from its code. By default that is the page's address, with the code in its fragment. */
  declare invitationLink?: (code: string) => string;
  /**
   * Set by the panel on the center inside it.
   * @internal
   */
  declare drawer?: 'open' | 'collapsed';

  constructor() {
    super();
    watchForRooms(this);
  }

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
