// How two records of one agent are joined. Each field remembers the edits that led to its value, so a side that is
// merely behind can be told from one that has gone another way, with no clock to trust.
import { hashText } from '../holdem/shuffle.js';
import { MAX_LINEAGE } from './limits.js';
import { EDITABLE, MARK_LENGTH, type AgentRecord } from './records.js';

type Field = (typeof EDITABLE)[number];

const valueOf = (agent: AgentRecord, field: Field) =>
  (field === 'draft' ? agent.draft?.digest : agent[field]) ?? null;

/** The same edit of the same value gets the same mark in any browser. */
const markOf = (before: string, value: unknown) =>
  hashText(JSON.stringify([before, value])).slice(0, MARK_LENGTH);

/** The last is that of the present value. A field that was never edited has only this one. */
const marksOf = (agent: AgentRecord, field: Field) =>
  agent.lineage?.[field] ?? [markOf('', valueOf(agent, field))];

const lastMarkOf = (agent: AgentRecord, field: Field) => marksOf(agent, field).at(-1)!;

const hasSeen = (agent: AgentRecord, other: AgentRecord, field: Field) =>
  marksOf(agent, field).includes(lastMarkOf(other, field));

/** All of an agent that its owner has decided. */
export const contentOf = (agent: AgentRecord): string =>
  JSON.stringify([
    EDITABLE.map((field) => valueOf(agent, field)),
    agent.versions.map(({ digest }) => digest),
  ]);

/** `next`, with a mark for each field in which it differs from the record that it was made from. */
export function traced(record: AgentRecord, next: AgentRecord): AgentRecord {
  const lineage = { ...record.lineage };
  for (const field of EDITABLE) {
    const value = valueOf(next, field);
    if (value === valueOf(record, field)) continue;
    lineage[field] = [...marksOf(record, field), markOf(lastMarkOf(record, field), value)].slice(
      -MAX_LINEAGE,
    );
  }
  return { ...next, lineage };
}

/** Whether it has a draft that the other has not published meanwhile. */
const hasOwnDraft = ({ draft, versions }: AgentRecord, other: AgentRecord) =>
  !!draft && !other.versions.slice(versions.length).some(({ digest }) => digest === draft.digest);

/** The side whose value is to stand, or undefined if either choice would lose somebody's work. */
function prevailing(here: AgentRecord, there: AgentRecord, field: Field): AgentRecord | undefined {
  const [isAhead, isBehind] = [hasSeen(here, there, field), hasSeen(there, here, field)];
  if (isAhead !== isBehind) return isAhead ? here : there;
  if (valueOf(here, field) === valueOf(there, field)) return isAhead ? here : there;
  if (field === 'hidden') return here;
  if (field !== 'draft') return undefined;
  if (hasOwnDraft(here, there)) return hasOwnDraft(there, here) ? undefined : here;
  return here.draft || hasOwnDraft(there, here) ? there : here;
}

/** One record with the work of both: `here` itself if it has it all, and undefined if the two clash. */
export function joinAgents(here: AgentRecord, there: AgentRecord): AgentRecord | undefined {
  const [fewer, more] = there.versions.length > here.versions.length ? [here, there] : [there, here];
  if (fewer.versions.some(({ digest }, index) => digest !== more.versions[index].digest)) return undefined;
  let joined = more === here ? here : { ...here, versions: more.versions };
  for (const field of EDITABLE) {
    const winner = prevailing(here, there, field);
    if (!winner) return undefined;
    if (winner === here && hasSeen(here, there, field)) continue;
    const loser = winner === here ? there : here;
    const marks = [loser, winner].flatMap((side) => marksOf(side, field));
    const lasts = [loser, winner].map((side) => lastMarkOf(side, field));
    // Of a mark that comes twice the later place counts, so that those of the two present values stay at the end.
    const united = [...new Set([...marks, ...lasts].reverse())].slice(0, MAX_LINEAGE).reverse();
    joined = { ...joined, [field]: winner[field], lineage: { ...joined.lineage, [field]: united } };
  }
  return contentOf(joined) === contentOf(here) ? joined : { ...joined, revision: here.revision + 1 };
}
