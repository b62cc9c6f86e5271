import type { ReactiveElement } from 'lit';
import { ahead, type OptIns } from './fetch-ahead.js';
import type { fetchOpenDrawer } from './fetch-screens.js';
import { whileConnected } from './themed-element.js';

/** A game element or a panel, as one that may take up a challenge link. */
export interface Taker extends ReactiveElement, OptIns {
  readonly game?: string;
  readonly seed?: string;
  readonly difficulty?: string;
  /** Only the game inside a panel has this, and there the panel is the taker. */
  readonly drawer?: string;
  readonly games?: readonly string[] | string;
  /** Only a panel has these. */
  readonly messages?: { readonly notice?: { text?: string } };
  show?(id: string): Promise<void>;
  notify?(text: string): Promise<void>;
}

/** A panel brings it, so that the file of a single game need not hold the drawer. */
type FetchDrawer = typeof fetchOpenDrawer;

/** Those that are in the page. */
export const takers = new Map<Taker, FetchDrawer | undefined>();

/** An element that has loaded nothing yet must notice a link too. */
export function watchForChallenges(element: Taker, fetchDrawer?: FetchDrawer): void {
  let seen: string | undefined;
  const look = () => {
    const hash = element.challenges && !element.drawer ? location.hash : '';
    const id = hash !== seen && /mg-challenge(?:=|%(?:25)*3D)(\w+)/i.exec(hash)?.[1];
    seen = hash;
    if (!id) return;
    const arriving = import('../challenge/arrival.js').then(({ arrive }) => arrive(element));
    ahead(arriving, fetchDrawer?.(element, id));
  };
  element.addController({ hostUpdated: look, hostDisconnected: () => takers.delete(element) });
  whileConnected(element, (signal) => {
    takers.set(element, fetchDrawer);
    addEventListener('hashchange', look, { signal });
  });
}
