import type { Taker } from '../online/invitations.js';

/** An element that has loaded nothing else must still notice an invitation, and a panel the player's turn. */
export function watchForRooms(element: Taker): void {
  let watching: unknown;
  const hostUpdated = () => {
    if (!element.server || element.drawer) return;
    watching ??= import('../online/watch.js').then(
      ({ watch }) => watch(element),
      () => (watching = undefined),
    );
  };
  element.addController({ hostUpdated });
}
