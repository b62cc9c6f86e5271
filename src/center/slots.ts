import { announceChange } from '../core/registry.js';
import { sharedState } from '../core/shared-state.js';
import type { LobbyExtension, TableRenderer } from './slot-types.js';

const tables = sharedState('tables', () => new Set<{ gameId: string; renderer: TableRenderer }>());
const extensions = sharedState('lobby', () => new Set<LobbyExtension>());

const isText = (value: unknown) => typeof value === 'string' && !!value.trim();

function add<T>(slot: Set<T>, entry: T): () => void {
  slot.add(entry);
  announceChange();
  return () => {
    if (slot.delete(entry)) announceChange();
  };
}

/** Draws the tables of one game. The latest for an id stands. Returns a function that unregisters it. */
export function registerTable(gameId: string, renderer: TableRenderer): () => void {
  if (!isText(gameId) || typeof renderer !== 'function')
    throw new TypeError('registerTable takes a game id and a function');
  return add(tables, { gameId, renderer });
}

/** Adds a section to the lobby. The latest for an id stands. Returns a function that unregisters it. */
export function registerLobbyExtension(extension: LobbyExtension): () => void {
  if (!isText(extension?.id) || typeof extension.render !== 'function')
    throw new TypeError('registerLobbyExtension takes {id, order, render}');
  if (!Number.isFinite(extension.order ?? 0)) throw new TypeError('order must be a number');
  return add(extensions, extension);
}

const keyOf = (id: string) => id.trim().toLowerCase();

export const findTableRenderer = (gameId: string): TableRenderer | undefined =>
  [...tables].findLast((entry) => keyOf(entry.gameId) === keyOf(gameId))?.renderer;

/** By `order`, and equals as they were registered. */
export const lobbyExtensions = (): LobbyExtension[] =>
  [...new Map([...extensions].map((extension) => [extension.id, extension])).values()].sort(
    (first, second) => (first.order ?? 0) - (second.order ?? 0),
  );
