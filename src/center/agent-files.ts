import * as v from 'valibot';
import { createAgentVersion, digestOf, type AgentVersion } from '../holdem/agents/version.js';
import { hashText } from '../holdem/shuffle.js';
import { CenterError } from './errors.js';
import { checkPart, FILE_VERSION, formatOf, readFile } from './files.js';
import { MAX_AGENT_FILE_BYTES } from './limits.js';
import { portraitRecord, portraitsOf } from './portraits.js';
import { AGENTS, idFrom, list, PORTRAITS, type AgentRecord, type PortraitRecord } from './records.js';
import { at, type Place, type RecordStore, type Transaction } from './store.js';

export function checkAgent(data: unknown, where: string): AgentRecord {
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

const digestsOf = (versions: (AgentVersion | null)[]) => versions.map((version) => version?.digest);
const profileOf = ({ name, biography, portrait }: AgentRecord) => JSON.stringify([name, biography, portrait]);

/** Whether the first has all that the second has. */
const covers = (first: AgentRecord, second: AgentRecord) =>
  profileOf(first) === profileOf(second) &&
  second.versions.every(({ digest }, index) => first.versions[index]?.digest === digest) &&
  (!second.draft || digestsOf([...first.versions, first.draft]).includes(second.draft.digest));

/** An agent on its way in from a file. It never replaces work that the file does not have. */
export class Arrival {
  /** Its own place, then that of its copy. */
  readonly places: Place<AgentRecord>[];
  readonly #candidates: AgentRecord[];

  constructor(agent: AgentRecord, isReserved: boolean) {
    // The copy's id follows from its content, so that the same file twice makes one copy.
    const content = [agent.id, profileOf(agent), digestsOf([...agent.versions, agent.draft])];
    const copy = { ...agent, id: idFrom(hashText(JSON.stringify(content))) };
    this.#candidates = isReserved ? [copy] : [agent, copy];
    this.places = this.#candidates.map(({ id }) => at(AGENTS, id));
  }

  /** Returns the record that now stands for it. */
  settle({ get, put }: Transaction): AgentRecord {
    let present: AgentRecord | undefined;
    for (const [index, agent] of this.#candidates.entries()) {
      present = get(this.places[index]);
      if (present && covers(present, agent)) return present;
      if (present && !covers(agent, present)) continue;
      const record = { ...agent, revision: (present?.revision ?? 0) + 1 };
      put(this.places[index], record);
      return record;
    }
    // Its copy was made before, and has been worked on since.
    return present!;
  }
}

export async function writeAgentFile(store: RecordStore, agent: AgentRecord): Promise<string> {
  const portraits = await portraitsOf(store, [agent]);
  return JSON.stringify({ format: formatOf('agent'), version: FILE_VERSION, agent, portraits }, null, 2);
}

export async function importAgentFile(
  store: RecordStore,
  file: Blob | string,
  isReserved: (id: string) => boolean,
): Promise<AgentRecord> {
  const parts = checkPart(
    v.object({ agent: v.unknown(), portraits: list(v.unknown(), 1) }),
    await readFile(file, 'agent', MAX_AGENT_FILE_BYTES),
  );
  const agent = checkAgent(parts.agent, 'agent');
  // A version of a policy that this library cannot play is of no use here.
  for (const version of agent.versions) createAgentVersion(version);
  const portraits = parts.portraits.map((portrait) => checkPortrait(portrait, 'portraits.0'));
  const arrival = new Arrival(agent, isReserved(agent.id));
  return store.update(arrival.places, (transaction) => {
    for (const portrait of portraits) transaction.put(at(PORTRAITS, portrait.id), portrait);
    return arrival.settle(transaction);
  });
}
