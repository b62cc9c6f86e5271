import * as v from 'valibot';
import { createAgentVersion, digestOf } from '../holdem/agents/version.js';
import { list } from '../holdem/schemas.js';
import { CenterError } from './errors.js';
import { checkPart, FILE_VERSION, formatOf, readFile } from './files.js';
import { MAX_AGENT_FILE_BYTES } from './limits.js';
import { contentOf, joinAgents } from './lineage.js';
import { merge, plan, type Arrival, type Kind } from './merge.js';
import { portraitRecord, portraitsOf } from './portraits.js';
import { AGENTS, PORTRAITS, type AgentRecord, type PortraitRecord } from './records.js';
import { at, type RecordStore } from './store.js';

function checkAgent(data: unknown, where: string): AgentRecord {
  const agent = checkPart(AGENTS.schema, data, where);
  for (const version of [...agent.versions, agent.draft]) {
    if (version && version.digest !== digestOf(version))
      throw new CenterError('digest', { name: agent.name });
  }
  return agent;
}

export function checkPortrait(data: unknown, where: string): PortraitRecord {
  const { id, base64 } = checkPart(PORTRAITS.schema, data, where);
  if (portraitRecord(base64).id !== id) throw new CenterError('damaged', { cause: `${where}: wrong hash` });
  return { id, base64 };
}

export const agentKind: Kind<AgentRecord> = {
  shelves: [AGENTS],
  entryOf: ([agent]) => agent,
  check: checkAgent,
  join: joinAgents,
  contentOf,
  sittersOf: (agent) => [agent],
  put: ({ put }, agent) => put(at(AGENTS, agent.id), agent),
};

export async function writeAgentFile(store: RecordStore, agent: AgentRecord): Promise<string> {
  const { portraits } = await portraitsOf(store, [agent]);
  return JSON.stringify({ format: formatOf('agent'), version: FILE_VERSION, agent, portraits }, null, 2);
}

export async function importAgentFile(
  store: RecordStore,
  file: Blob | string,
  isReserved: (id: string) => boolean,
): Promise<Arrival<AgentRecord>> {
  const parts = checkPart(
    v.object({ agent: v.unknown(), portraits: list(v.unknown(), 1) }),
    await readFile(file, 'agent', MAX_AGENT_FILE_BYTES),
  );
  const agent = checkAgent(parts.agent, 'agent');
  // A version of a policy that this library cannot play is of no use here.
  for (const version of agent.versions) createAgentVersion(version);
  const portraits = parts.portraits.map((portrait) => checkPortrait(portrait, 'portraits.0'));
  const [{ arrivals }] = await merge(
    store,
    async () => [await plan(store, agentKind, [agent], isReserved)],
    portraits,
  );
  return arrivals[0];
}
