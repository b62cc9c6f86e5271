// All that an element with `server` loads before anybody has asked for anything.
import { teamParameter } from '../../src/core/fragment.js';
import type { Panel } from '../panel/panel.js';
import { whileConnected } from '../shared/themed-element.js';
import { attend, type Taker } from './invitations.js';
import { OwnRooms } from './own-rooms.js';

const isPanel = (taker: Taker): taker is Taker & Panel => !!taker.show;

/** A board takes up a team's link. Where the page has none, the panel opens one of its own. */
function watchForTeams(panel: Panel): void {
  const look = () => {
    if (!teamParameter.read(location.hash) || panel.ownerDocument.querySelector('mg-leaderboard')) return;
    panel.wantsBoard = true;
    panel.game = '';
    panel.requestUpdate();
    void panel.show();
  };
  whileConnected(panel, (signal) => addEventListener('hashchange', look, { signal }));
  look();
}

export function watch(element: Taker): void {
  attend(element);
  if (!isPanel(element)) return;
  OwnRooms.of(element);
  watchForTeams(element);
}
