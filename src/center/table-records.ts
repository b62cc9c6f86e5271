import { runSliced } from '../core/scheduler.js';
import type { Match } from '../holdem/match.js';
import { restoreMatchInSteps } from '../holdem/saved.js';
import { OWN_SEAT } from '../holdem/types.js';
import { LEASES, MATCHES, TABLES, type TableRecord } from './records.js';
import { at, type Transaction } from './store.js';
import { HOLDEM } from './table-types.js';

/** The summary is kept apart from the match, so that a list of tables reads no cards and no moves. */
export const placesOf = (id: string) => ({
  table: at(TABLES, id),
  match: at(MATCHES, id),
  lease: at(LEASES, id),
});

export const summarise = (
  id: string,
  match: Match,
  { isAway = false, turnMs, updatedAt = Date.now() }: Partial<TableRecord> = {},
): TableRecord => ({
  id,
  gameId: HOLDEM,
  role: 'owner',
  status: match.finished ? 'finished' : 'playing',
  opponents: match.players
    .filter((_, seat) => seat !== OWN_SEAT)
    .map(({ name, portrait, agent }) => ({ name, portrait, agent: agent && { id: agent.id } })),
  handNumber: match.moves.length,
  chips: match.hand.seats[OWN_SEAT].stack,
  isAway,
  ...(turnMs !== undefined && { turnMs }),
  updatedAt,
});

/** Finished hands never change, so each is turned to text once, and a save late in a long match stays quick. */
const handTexts = new WeakMap<object, string>();

const packHands = ({ moves }: Match): string[] =>
  moves.map((hand) => {
    const text = handTexts.get(hand) ?? JSON.stringify(hand);
    if (hand !== moves.at(-1)) handTexts.set(hand, text);
    return text;
  });

/** What `restoreMatch` takes. */
export const unpackMatch = (stored: { moves: string[] }): object => ({
  ...stored,
  moves: stored.moves.map((text): unknown => JSON.parse(text)),
});

export const loadMatch = (stored: { moves: string[] }): Promise<Match> =>
  runSliced(restoreMatchInSteps(unpackMatch(stored)));

export function putTable({ put }: Transaction, table: TableRecord, match: Match): void {
  const places = placesOf(table.id);
  put(places.table, table);
  put(places.match, { ...match, moves: packHands(match) });
}
