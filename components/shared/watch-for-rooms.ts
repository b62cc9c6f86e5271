import type { Taker } from '../online/invitations.js';
import { fetchClient } from './fetch-ahead.js';

/** Only a guess, for fetching ahead. */
export const seemsInvited = ({ invitation }: Taker): boolean =>
  !!invitation || location.hash.includes('mg-room');

/** An element that has loaded nothing else must still notice an invitation, and a panel the player's turn. */
export function watchForRooms(element: Taker): void {
  let watching: unknown;
  const hostUpdated = () => {
    if (!element.server || element.drawer) return;
    if (!watching && seemsInvited(element)) fetchClient();
    watching ??= import('../online/watch.js').then(
      ({ watch }) => watch(element),
      () => (watching = undefined),
    );
  };
  element.addController({ hostUpdated });
}
