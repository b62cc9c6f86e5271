import english from '../../generated/texts/center.js';
import { runSliced } from '../core/scheduler.js';
import type { Task } from '../core/task.js';
import { demandWhole } from '../holdem/limits.js';
import { createMatch, endMatch, type Match } from '../holdem/match.js';
import { rerun } from '../holdem/rerun.js';
import type { MatchOptions, Player } from '../holdem/setup.js';
import type { TablePace } from '../holdem/table/room.js';
import type { Catalog, ResolvedVersion } from './agent-types.js';
import type { Changes } from './changes.js';
import { CenterError } from './errors.js';
import { MAX_TURN_MS } from './limits.js';
import { releasePortraits } from './portraits.js';
import { demandFound, newId, TABLES } from './records.js';
import type { RecordStore, Transaction } from './store.js';
import { loadMatch, placesOf, putTable, summarise } from './table-records.js';
import { HOLDEM, type Tables } from './table-types.js';

function seatAgent({ agent, published }: ResolvedVersion, seat: number, all: ResolvedVersion[]): Player {
  const namesakes = all.slice(0, seat).filter((other) => other.agent.name === agent.name).length;
  return {
    name: namesakes ? `${agent.name} ${namesakes + 1}` : agent.name,
    background: agent.biography,
    portrait: agent.portrait,
    agent: { id: agent.id, versionId: published.id, version: published.version },
  };
}

/** The match, ended after its last finished hand, if it has one. */
function* cutShort(whole: Match): Task<Match | undefined> {
  const moves = whole.hand.phase === 'over' ? whole.moves : whole.moves.slice(0, -1);
  let match: Match | undefined;
  for ({ match } of rerun({ ...whole, moves })) yield;
  if (match && !match.finished) endMatch(match, match.turn);
  return match;
}

function erase(transaction: Transaction, id: string): void {
  for (const place of Object.values(placesOf(id))) transaction.delete(place);
}

export function createTables(
  store: RecordStore,
  catalog: Pick<Catalog, 'resolve'>,
  changes: Changes,
  pace: TablePace,
): Tables {
  const savedMatch = async (id: string) => loadMatch(demandFound(await store.get(placesOf(id).match)));

  async function deal(options: MatchOptions, turnMs?: number) {
    if (turnMs !== undefined) demandWhole('turnMs', turnMs, 0, MAX_TURN_MS);
    const match = createMatch(options);
    const table = summarise(newId(), match, { turnMs });
    await store.update([], (transaction) => putTable(transaction, table, match));
    return table;
  }

  return {
    turnMs: pace.turnMs,

    list: async () => (await store.list(TABLES)).sort((first, second) => second.updatedAt - first.updatedAt),

    async create({ gameId = HOLDEM, opponents = [], name = english.you, turnMs, ...structure }) {
      if (gameId !== HOLDEM) throw new CenterError('unknown-game', { id: gameId });
      const versions = await Promise.all(opponents.map((id) => catalog.resolve(id)));
      return deal({ ...structure, players: [{ name }, ...versions.map(seatAgent)] }, turnMs);
    },

    async rematch(id) {
      const { players, structure } = await savedMatch(id);
      const { turnMs } = demandFound(await store.get(placesOf(id).table));
      return deal({ ...structure, stack: structure.stacks, players }, turnMs);
    },

    open: async (id) => (await import('./room.js')).LeasedRoom.open(id, store, changes, pace),

    async close(id) {
      const { table } = placesOf(id);
      const whole = await savedMatch(id);
      const match = await runSliced(cutShort(whole));
      const abandoned = match && whole.moves[match.moves.length]?.map(({ action }) => ({ action }));
      await store.update([table], (transaction) => {
        // It may have been played out, or deleted, meanwhile.
        const { status, turnMs } = demandFound(transaction.get(table));
        if (status === 'finished') return;
        erase(transaction, id);
        if (match) putTable(transaction, { ...summarise(id, match, { turnMs }), abandoned }, match);
      });
    },

    async delete(id) {
      const { table } = placesOf(id);
      const deleted = await store.update([table], (transaction) => {
        erase(transaction, id);
        return transaction.get(table);
      });
      await releasePortraits(store, deleted?.opponents ?? []);
    },

    async replay(id, kind) {
      const match = await savedMatch(id);
      // A referee replay holds the secret from which the hands to come are dealt.
      if (!match.finished) throw new CenterError('unfinished');
      return (await import('./room.js')).writeReplay(match, kind);
    },
  };
}
