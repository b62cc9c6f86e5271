import type { ReactiveElement } from 'lit';
import { ahead, type OptIns } from './fetch-ahead.js';
import { whileConnected } from './themed-element.js';

/** A game element or a panel, as one that may take up a challenge link. */
export interface Taker extends ReactiveElement, OptIns {
  readonly game?: string;
  readonly seed?: string;
  readonly difficulty?: string;
  /** Only the game inside a panel has this, and there the panel is the taker. */
  readonly drawer?: string;
  readonly games?: readonly string[] | string;
  /** Only a panel has this. */
  show?(id: string): Promise<void>;
}

/** Those that are in the page. */
export const takers = new Set<Taker>();

/** An element that has loaded nothing yet must notice a link too. `prepare` fetches what a panel would need for the game. */
export function watchForChallenges(element: Taker, prepare?: (id: string) => unknown): void {
  let seen: string | undefined;
  const look = () => {
    const hash = element.challenges && !element.drawer ? location.hash : '';
    const id = hash !== seen && /mg-challenge(?:=|%\w*3D)(\w+)/i.exec(hash)?.[1];
    seen = hash;
    if (id)
      ahead(
        prepare?.(id),
        import('../challenge/arrival.js').then(({ arrive }) => arrive(element)),
      );
  };
  element.addController({ hostUpdated: look, hostDisconnected: () => takers.delete(element) });
  whileConnected(element, (signal) => {
    takers.add(element);
    addEventListener('hashchange', look, { signal });
  });
}
