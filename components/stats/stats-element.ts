import type { PropertyDeclarations } from 'lit';
import { define } from '../shared/define.js';
import { fetchStats } from '../shared/fetch-screens.js';
import { LateElement } from '../shared/late-element.js';
import type { Stats } from './stats.js';

/**
 * A player's records, scores over time, days played and streak, with the replay of each best round and buttons that
 * save and load all progress. Its code is fetched when it first comes into view.
 *
 * @tag mg-stats
 * @attr {string} lang - The language of its texts. It defaults to that of the page.
 * @fires {CustomEvent<ErrorDetail>} mg-error - It could not be loaded.
 * @csspart stats - The outer box.
 * @csspart summary - The streaks and totals.
 * @csspart calendar - The days played.
 * @csspart record - One game.
 * @csspart chart - A game's scores over time.
 * @csspart transfer - The save and load buttons.
 * @csspart empty - The message shown before anything has been played.
 */
export class StatsElement extends LateElement {
  static override properties: PropertyDeclarations = { games: {} };

  /**
   * The ids of the games to show, separated by spaces. Without it, all are shown.
   * @attr games
   */
  declare games?: readonly string[] | string;

  /** @internal */
  protected override async fetchContent(): Promise<Stats> {
    return (await fetchStats(this)).Stats.open(this);
  }
}

define('mg-stats', StatsElement);

declare global {
  interface HTMLElementTagNameMap {
    'mg-stats': StatsElement;
  }
}
