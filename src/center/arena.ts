import { resolveSeed } from '../core/options.js';
import { demandWhole } from '../holdem/limits.js';
import type { Catalog } from './agent-types.js';
import type { Arena, ArenaRequest } from './arena-types.js';
import { CenterError } from './errors.js';
import * as limits from './limits.js';
import { demandFound, newId, REPORTS, RESULTS } from './records.js';
import { at, type RecordStore } from './store.js';

/** By code unit, which unlike a locale's order is the same everywhere. */
const compare = (first: string, second: string) => (first < second ? -1 : +(first > second));

function readSeeds(typed: ArenaRequest['seeds']): string[] {
  const words = [typed]
    .flat()
    .join()
    .normalize('NFKC')
    .split(/[\s,;、]+/)
    .filter(Boolean);
  const { MAX_SEEDS: max, MAX_SEED: length } = limits;
  if (!words.length || words.length > max || words.some((word) => word.length > length))
    throw new CenterError('seeds', { max, length });
  return [...new Set(words.map(resolveSeed))].sort(compare);
}

export function createArena(store: RecordStore, catalog: Pick<Catalog, 'resolve'>): Arena {
  async function seat(versionIds: readonly string[]) {
    const { MIN_ENTRANTS: min, MAX_ENTRANTS: max } = limits;
    const refusal = new CenterError('entrants', { min, max });
    if (versionIds.length < min || versionIds.length > max) throw refusal;
    const field = await Promise.all(versionIds.map((id) => catalog.resolve(id)));
    if (new Set(field.map(({ published }) => published.id)).size < field.length) throw refusal;
    return field.sort(
      ({ published: first }, { published: second }) =>
        compare(first.version.digest, second.version.digest) || compare(first.id, second.id),
    );
  }

  return {
    async run(request, options = {}) {
      const { erasures } = store;
      const field = await seat(request.versionIds);
      const seeds = readSeeds(request.seeds);
      const hands = demandWhole('hands', request.hands, limits.MIN_ARENA_HANDS, limits.MAX_ARENA_HANDS);
      const { playArena } = await import('./arena-run.js');
      const players = field.map(({ published }) => published.version);
      const result = await playArena(players, seeds, Math.ceil(hands / field.length / seeds.length), options);
      options.signal?.throwIfAborted();
      if (store.erasures !== erasures) throw new CenterError('missing');
      const entrants = field.map(({ agent: { name }, published: { id, number, version } }) => ({
        versionId: id,
        number,
        name,
        digest: version.digest,
      }));
      const summary = { id: newId(), createdAt: Date.now(), entrants, seeds, hands: result.totals.hands };
      await store.update([], ({ put }) => {
        put(at(REPORTS, summary.id), summary);
        put(at(RESULTS, summary.id), result);
      });
      return { ...summary, result };
    },

    list: async () => (await store.list(REPORTS)).sort((first, second) => second.createdAt - first.createdAt),

    get: async (id) => ({
      ...demandFound(await store.get(at(REPORTS, id))),
      result: demandFound(await store.get(at(RESULTS, id))),
    }),

    delete: (id) =>
      store.update([], (transaction) => {
        transaction.delete(at(REPORTS, id));
        transaction.delete(at(RESULTS, id));
      }),
  };
}
