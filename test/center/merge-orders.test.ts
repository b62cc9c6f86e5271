// Two browsers, and any order of edits, plays, backups and restores.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import type { Agent, GameCenterClient, Restored } from '../../src/center/index.js';
import { newClient, ownAgents, playOn, publishAgent, withBluffing } from './support.js';

const RUNS = 60 * Number(process.env.FUZZ ?? 1);
const SEED = process.env.FUZZ ? Date.now() : 15;

const AGENT_WORK = ['name', 'biography', 'tune', 'publish', 'discard', 'retire'] as const;
const TABLE_WORK = ['call', 'fold', 'close'] as const;

type Work = (typeof AGENT_WORK)[number] | (typeof TABLE_WORK)[number];

const steps = fc.array(
  fc.record({
    side: fc.nat(1),
    deed: fc.oneof(
      fc.constantFrom<Work>(...AGENT_WORK, ...TABLE_WORK),
      fc.constantFrom('back up' as const, 'restore' as const, 'carry' as const),
    ),
    pick: fc.nat(9),
  }),
  { minLength: 8, maxLength: 30, size: 'max' },
);

interface Table {
  match: { finished: boolean; moves: { action: object }[][] };
}

const handsOf = ({ match }: Table) =>
  match.moves.map((hand) => `/${hand.map(({ action }) => JSON.stringify(action)).join('')}`).join('');

/** Does the work, and remembers what each piece of it knowingly replaced. */
class Owner {
  readonly #replacedBy = new Map<string, string[]>();
  /** Every text and strategy that is written differs from all the others. */
  #serial = 40;

  async work(client: GameCenterClient, work: Work, pick: number): Promise<void> {
    if (work === 'call' || work === 'fold' || work === 'close') return this.#play(client, work, pick);
    const own = await ownAgents(client);
    const agent = await client.agents.get(own[pick % own.length].id);
    const edited = await this.#edit(client, agent, work);
    const [before, after] = [factsOf(agent), factsOf(edited)];
    const fresh = after.filter((fact) => !before.includes(fact));
    for (const fact of before) if (!after.includes(fact)) this.#replace(fact, fresh);
  }

  /** Whether the fact is there, or something that its owner put in its place. */
  survives(fact: string, facts: string[]): boolean {
    if (facts.some((other) => other === fact || (fact.startsWith('playing') && other.startsWith(fact))))
      return true;
    const heirs = [...this.#replacedBy].flatMap(([old, heirs]) =>
      old === fact || (fact.startsWith('playing') && old.startsWith(fact)) ? heirs : [],
    );
    return heirs.some((heir) => heir === 'nothing' || this.survives(heir, facts));
  }

  #replace(fact: string, heirs: string[]): void {
    this.#replacedBy.set(fact, [
      ...(this.#replacedBy.get(fact) ?? []),
      ...(heirs.length ? heirs : ['nothing']),
    ]);
  }

  async #edit({ agents }: GameCenterClient, agent: Agent, work: Work): Promise<Agent> {
    const serial = ++this.#serial;
    if (work === 'name' || work === 'biography') return agents.save(agent, { [work]: `${serial}` });
    if (work === 'tune') return agents.save(agent, withBluffing(agent, serial));
    if (work === 'retire') return agents.setHidden(agent, !agent.hidden);
    if (!agent.draft) return agent;
    return work === 'publish' ? agents.publish(agent) : agents.discardDraft(agent);
  }

  async #play(client: GameCenterClient, work: 'call' | 'fold' | 'close', pick: number): Promise<void> {
    const open = (await client.tables.list()).filter(({ status }) => status === 'playing');
    if (!open.length) return;
    const { id } = open.sort((a, b) => a.id.localeCompare(b.id))[pick % open.length];
    if (work !== 'close') return playOn(client, id, work, 1);
    const factOf = async () =>
      tableFact(
        JSON.parse(await client.backup()).tables.find(({ table }: { table: Agent }) => table.id === id),
      );
    const before = await factOf();
    await client.tables.close(id);
    this.#replace(before, [await factOf()]);
  }
}

const tableFact = (table: Table) => `${table.match.finished ? 'finished' : 'playing'} ${handsOf(table)}`;

const factsOf = ({ name, biography, draft, versions }: Agent) => [
  `name ${name}`,
  `biography ${biography}`,
  ...versions.map(({ number, version }) => `version ${number} ${version.sliders.bluffing}`),
  ...(draft ? [`draft ${draft.sliders.bluffing}`] : []),
];

async function look(client: GameCenterClient) {
  const file = await client.backup();
  const agents = await ownAgents(client);
  const tables: string[] = JSON.parse(file).tables.map(tableFact);
  return { file, agents, tables, facts: [...agents.flatMap(factsOf), ...tables] };
}

type Look = Awaited<ReturnType<typeof look>>;

const start = await (async () => {
  const client = newClient();
  await publishAgent(client, 'Ada');
  const { id } = await client.tables.create({ opponents: ['bruno@1'], stack: 1_000_000, seed: 1 });
  await playOn(client, id, 'fold', 2);
  return client.backup();
})();

async function twoBrowsers() {
  const browsers = [newClient({ noStorage: true }), newClient({ noStorage: true })];
  for (const browser of browsers) await browser.restore(start);
  return browsers;
}

/** Restores, and checks all that must hold of any restore. */
async function restore(owner: Owner, client: GameCenterClient, backup: Look): Promise<Restored> {
  const before = await look(client);
  const result = await client.restore(backup.file);
  const after = await look(client);
  for (const fact of [...before.facts, ...backup.facts])
    assert.ok(owner.survives(fact, after.facts), `lost: ${fact}`);
  for (const kind of ['agents', 'tables'] as const) {
    const known = before[kind].map((item) => JSON.stringify(item));
    const changed = after[kind].filter((item) => !known.includes(JSON.stringify(item)));
    const arrived = result.added![kind] + result.copied![kind];
    assert.equal(after[kind].length - before[kind].length, arrived);
    assert.ok(changed.length <= arrived + result.updated![kind], 'a change was not reported');
    assert.equal(arrived + result.updated![kind] + result.skipped![kind], backup[kind].length);
  }
  const { agents, tables, reports, skipped } = await client.restore(backup.file);
  assert.deepEqual(skipped, { agents, tables, reports });
  assert.equal(await client.backup(), after.file);
  return result;
}

test('with work on both sides nothing is lost, the counts are true, and restoring twice changes nothing', async () => {
  const copies = { agents: 0, tables: 0 };
  const property = fc.asyncProperty(steps, async (list) => {
    const owner = new Owner();
    const browsers = await twoBrowsers();
    const backups = [await look(browsers[0])];
    for (const { side, deed, pick } of list) {
      const here = browsers[side];
      if (deed === 'back up') backups.push(await look(here));
      else if (deed === 'restore' || deed === 'carry') {
        const backup = deed === 'carry' ? await look(browsers[1 - side]) : backups[pick % backups.length];
        const { copied } = await restore(owner, here, backup);
        copies.agents += copied!.agents;
        copies.tables += copied!.tables;
      } else await owner.work(here, deed, pick);
    }
    // Once backups have been swapped, swapping them again breeds nothing.
    for (const [turn, here] of [...browsers, ...browsers].entries()) {
      const { added, copied } = await restore(owner, here, await look(browsers[1 - (turn % 2)]));
      if (turn > 1) assert.equal(added!.agents + added!.tables + copied!.agents + copied!.tables, 0);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
  assert.ok(copies.agents && copies.tables, 'no order had a clash');
});

test('work on one side at a time never makes a twin, and both sides end the same', async () => {
  const property = fc.asyncProperty(steps, async (list) => {
    const owner = new Owner();
    let [worker, other] = await twoBrowsers();
    const backups = [await look(worker)];
    for (const { side, deed, pick } of [...list, { side: 0, deed: 'carry' as const, pick: 0 }]) {
      if (deed === 'back up') backups.push(await look(worker));
      else if (deed === 'restore')
        await restore(owner, side ? worker : other, backups[pick % backups.length]);
      else if (deed === 'carry') {
        const latest = await look(worker);
        await restore(owner, other, latest);
        const { agents, tables } = await look(other);
        assert.deepEqual([agents, tables], [latest.agents, latest.tables]);
        assert.deepEqual([agents.length, tables.length], [1, 1]);
        [worker, other] = [other, worker];
      } else await owner.work(worker, deed, pick);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});
