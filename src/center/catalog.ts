import * as v from 'valibot';
import { REGULARS } from '../holdem/agents/regulars.js';
import { createAgentVersion, type AgentVersion } from '../holdem/agents/version.js';
import { importAgentFile, writeAgentFile } from './agent-files.js';
import type { Agent, AgentRevision, Catalog, Profile, Strategy } from './agent-types.js';
import { CenterError } from './errors.js';
import { MAX_AGENT_NAME } from './limits.js';
import { traced } from './lineage.js';
import { packPortrait, releasePortraits, unpackPortrait } from './portraits.js';
import { AGENTS, demandFound, EDITS, isCopy, newId, PORTRAITS, type AgentRecord } from './records.js';
import { at, type RecordStore, type Transaction } from './store.js';

/** A player that the host page offers beside the regulars. */
export interface PublicAgent {
  /** Lower-case letters, digits, `-` and `_`. */
  id: string;
  name: string;
  biography?: string;
  /** Kept only so that old version ids still resolve. */
  hidden?: boolean;
  /** The oldest first. They get the ids `<id>@1`, `<id>@2` and so on. */
  versions: (Pick<Strategy, 'sliders'> & Partial<AgentVersion>)[];
}

function toAgent(record: AgentRecord, origin: Agent['origin'] = 'own'): Agent {
  const { id, name, biography, portrait, hidden, revision, draft } = record;
  const versions = record.versions.map((version, index) => ({
    id: `${id}@${index + 1}`,
    number: index + 1,
    gameId: 'holdem',
    version,
  }));
  return {
    id,
    origin,
    name,
    biography,
    portrait,
    hidden,
    revision,
    draft,
    versions,
    ...(isCopy(id) && { isCopy: true }),
  };
}

/** Under today's policy, whatever the strategy was first made for. */
const seal = ({ source, decider, sliders }: Strategy) => createAgentVersion({ source, decider, sliders });

function checked(record: AgentRecord): AgentRecord {
  const { success, output, issues } = v.safeParse(AGENTS.schema, record);
  if (success) return output;
  const path = v.getDotPath(issues[0]);
  if (path === 'name') throw new CenterError('name', { max: MAX_AGENT_NAME });
  throw new CenterError('invalid', { cause: `${path}: ${issues[0].message}` });
}

const newRecord = (fields: Profile & Partial<AgentRecord>) =>
  checked({
    id: newId(),
    hidden: false,
    revision: 1,
    createdAt: Date.now(),
    draft: null,
    versions: [],
    ...fields,
  });

/** The agents that come with the library or the page, by id. */
export function fixedAgents(offered: readonly PublicAgent[] = []): Map<string, Agent> {
  const agents = REGULARS.map(({ id, name, background, version }) =>
    toAgent(newRecord({ id, name, biography: background, portrait: id, versions: [version] }), 'built-in'),
  );
  for (const { id, name, biography = '', hidden = false, versions } of offered) {
    const fields = {
      id: id.toLowerCase(),
      name,
      biography,
      hidden,
      versions: versions.map(createAgentVersion),
    };
    if (agents.some((agent) => agent.id === fields.id))
      throw new RangeError(`two agents have the id "${id}"`);
    agents.push(toAgent(newRecord(fields), 'public'));
  }
  return new Map(agents.map((agent) => [agent.id, agent]));
}

export function createCatalog(store: RecordStore, fixed: ReadonlyMap<string, Agent>): Catalog {
  async function find(id: string): Promise<Agent | undefined> {
    if (fixed.has(id)) return structuredClone(fixed.get(id));
    const record = await store.get(at(AGENTS, id));
    return record && toAgent(record);
  }

  async function resolve(typed: string) {
    const id = `${typed}`.trim().toLowerCase();
    const agent = await find(id.split('@')[0]);
    const published = agent?.versions.find((version) => version.id === id);
    if (!agent || !published) throw new CenterError('unknown-version', { id: id.slice(0, 80) });
    return { agent, published };
  }

  function demandOwn(id: string): void {
    if (fixed.has(id)) throw new CenterError('not-owner');
  }

  /** Runs `change` on the stored record, provided that it is still at the revision. */
  async function atRevision<R>(
    { id, revision }: AgentRevision,
    change: (record: AgentRecord, transaction: Transaction) => R,
  ): Promise<R> {
    demandOwn(id);
    return store.update([at(AGENTS, id)], (transaction) => {
      const record = demandFound(transaction.get(at(AGENTS, id)));
      if (record.revision !== revision) throw new CenterError('conflict', {}, toAgent(record));
      return change(record, transaction);
    });
  }

  const revise = (
    agent: AgentRevision,
    change: (record: AgentRecord, transaction: Transaction) => Partial<AgentRecord>,
  ) =>
    atRevision(agent, (record, transaction) => {
      const changed = { ...record, ...change(record, transaction), revision: record.revision + 1 };
      const next = traced(record, checked(changed));
      transaction.put(at(AGENTS, next.id), next);
      return toAgent(next);
    });

  function draftOf({ draft }: AgentRecord): AgentVersion {
    if (!draft) throw new CenterError('no-draft');
    return draft;
  }

  return {
    async list() {
      const own = (await store.list(AGENTS)).sort((first, second) => second.createdAt - first.createdAt);
      return [...structuredClone([...fixed.values()]), ...own.map((record) => toAgent(record))];
    },

    get: async (id) => demandFound(await find(id)),
    resolve,

    async portrait(reference) {
      const record = await store.get(at(PORTRAITS, reference));
      return record && unpackPortrait(record);
    },

    async clone(versionId, profile) {
      const { agent, published } = await resolve(versionId);
      const { name = agent.name, biography = agent.biography } = profile ?? {};
      // A regular's face stays with the regular.
      const portrait = agent.origin === 'own' ? agent.portrait : undefined;
      const record = newRecord({ name, biography, portrait, draft: seal(published.version) });
      await store.update([], ({ put }) => put(at(AGENTS, record.id), record));
      return toAgent(record);
    },

    async branch(versionId) {
      const { agent, published } = await resolve(versionId);
      return revise(agent, ({ draft }) => {
        if (draft) throw new CenterError('has-draft');
        return { draft: seal(published.version) };
      });
    },

    async save(agent, { name, biography, portrait, draft }) {
      const upload = portrait instanceof Blob ? await packPortrait(portrait) : undefined;
      let replaced: string | undefined;
      const saved = await revise(agent, (record, { put }) => {
        if (upload) put(at(PORTRAITS, upload.id), upload);
        replaced = record.portrait;
        return {
          name: name ?? record.name,
          biography: biography ?? record.biography,
          portrait: portrait === undefined ? replaced : typeof portrait === 'string' ? portrait : upload?.id,
          draft: draft ? seal(draft) : record.draft,
        };
      });
      if (replaced !== saved.portrait) await releasePortraits(store, [{ portrait: replaced }]);
      return saved;
    },

    publish: (agent) =>
      revise(agent, (record) => ({ versions: [...record.versions, seal(draftOf(record))], draft: null })),

    discardDraft: (agent) =>
      revise(agent, (record) => {
        if (draftOf(record) && !record.versions.length) throw new CenterError('only-draft');
        return { draft: null };
      }),

    setHidden: (agent, hidden) => revise(agent, () => ({ hidden })),

    async delete(agent) {
      const deleted = await atRevision(agent, (record, transaction) => {
        if (record.versions.length && !isCopy(record.id)) throw new CenterError('published');
        transaction.delete(at(AGENTS, record.id));
        transaction.delete(at(EDITS, record.id));
        return record;
      });
      await releasePortraits(store, [deleted]);
    },

    async export(id) {
      demandOwn(id);
      return writeAgentFile(store, demandFound(await store.get(at(AGENTS, id))));
    },

    async import(file) {
      const { item, outcome } = await importAgentFile(store, file, (id) => fixed.has(id));
      return { ...toAgent(item), outcome };
    },
  };
}
