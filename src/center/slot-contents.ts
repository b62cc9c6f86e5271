// Apart from slots.ts, which is part of the script tag's first load.
import type { LobbyExtension, TableRenderer } from './slot-types.js';
import { extensions, tables } from './slots.js';

const keyOf = (id: string) => id.trim().toLowerCase();

export const findTableRenderer = (gameId: string): TableRenderer | undefined =>
  [...tables].findLast((entry) => keyOf(entry.gameId) === keyOf(gameId))?.renderer;

/** By `order`, and equals as they were registered. */
export const lobbyExtensions = (): LobbyExtension[] =>
  [...new Map([...extensions].map((extension) => [extension.id, extension])).values()].sort(
    (first, second) => (first.order ?? 0) - (second.order ?? 0),
  );
