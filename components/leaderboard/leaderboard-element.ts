import type { PropertyDeclarations } from 'lit';
import type { PageOptions } from '../../src/runtime/page-options.js';
import { define } from '../shared/define.js';
import { fetchLeaderboard } from '../shared/fetch-screens.js';
import { LateElement } from '../shared/late-element.js';
import type { Leaderboard } from './leaderboard.js';

/**
 * The live board of a game's daily contest: by day, by week and for all time, for everyone or for a team, with each
 * entry's replay. Its code is fetched when it first comes into view.
 *
 * @tag mg-leaderboard
 * @attr {string} lang - The language of its texts. It defaults to that of the page.
 * @fires {CustomEvent<ErrorDetail>} mg-error - It could not be loaded.
 * @csspart leaderboard - The outer box.
 * @csspart heading - The game's name, and the choice of team.
 * @csspart periods - The choice of day, week or all time.
 * @csspart table - The table of entries.
 * @csspart entry - One row.
 * @csspart own - The player's own row, which is an `entry` too.
 * @csspart summary - The line under the table.
 * @csspart empty - The message shown while there are no entries.
 * @csspart teams - The screen on which teams are made, joined and left.
 */
export class LeaderboardElement extends LateElement {
  static override properties: PropertyDeclarations = { server: {}, game: {}, difficulty: {}, options: {} };

  /**
   * The address of a `mini-games-server`.
   * @attr server
   */
  declare server?: string;
  /**
   * The id of the game.
   * @attr game
   */
  declare game?: string;
  /**
   * As on the game: each difficulty has a board of its own.
   * @attr difficulty
   */
  declare difficulty?: 'easy' | 'normal' | 'hard' | 'expert';
  /**
   * As on the game: each set of options has a board of its own.
   * @attr options
   */
  declare options?: PageOptions;

  protected override firstUpdated(): void {
    // An invitation to a team must be noticed by a board that is out of view too.
    if (location.hash.includes('mg-team')) void this.late.load();
  }

  /** @internal */
  protected override async fetchContent(): Promise<Leaderboard> {
    return (await fetchLeaderboard(this)).Leaderboard.open(this);
  }
}

define('mg-leaderboard', LeaderboardElement);

declare global {
  interface HTMLElementTagNameMap {
    'mg-leaderboard': LeaderboardElement;
  }
}
