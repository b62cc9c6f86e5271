import type { SessionList } from './host.js';

/** How a wait for the agent ended. A session that was deleted is `gone`. */
export type TurnEnd = 'finished' | 'asking' | 'gone';

/** Calls `began` each time a session's agent starts work, or takes it up again. It returns a function that stops. */
export function watchTurns(
  list: SessionList,
  began: (id: string, end: Promise<TurnEnd>) => void,
): () => void {
  const ends = new Map<string, (end: TurnEnd) => void>();
  const look = () => {
    const { byId } = list.getSnapshot();
    const working = Object.values(byId)
      .filter(({ running, pendingInteraction, origin }) => running && !pendingInteraction && !origin)
      .map(({ id }) => id);
    for (const [id, end] of ends) {
      if (working.includes(id)) continue;
      ends.delete(id);
      end(!byId[id] ? 'gone' : byId[id].pendingInteraction ? 'asking' : 'finished');
    }
    for (const id of working) if (!ends.has(id)) began(id, new Promise((end) => ends.set(id, end)));
  };
  look();
  return list.subscribe(look);
}
