import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createClient, type GameCenterClient } from '../../src/center/index.js';
import { REGULARS } from '../../src/holdem/index.js';
import { cases, damageJson, readOrRefuse } from '../support/damage.js';

const newClient = () => createClient({ noStorage: true, storageKey: crypto.randomUUID() });

const owner = newClient();
const opponents = REGULARS.slice(2, 4).map(({ versionId }) => versionId);
await owner.agents.publish(await owner.agents.clone(opponents[0]));
await owner.tables.create({ opponents, seed: 'fuzz' });
await owner.arena.run({ versionIds: opponents, seeds: '1', hands: 200 });
const backup = JSON.parse(await owner.backup());
const agentFile = JSON.parse(await owner.agents.export(backup.agents[0].id));

const READERS = {
  backup: [backup, (client: GameCenterClient, text: string) => client.restore(text)],
  'agent file': [agentFile, (client: GameCenterClient, text: string) => client.agents.import(text)],
};

for (const [kind, [file, read]] of Object.entries(READERS)) {
  test(`a damaged ${kind} is refused whole with a clear reason, or leaves data that can be backed up`, async () => {
    const empty = JSON.parse(await newClient().backup());
    const taken = new Set<boolean>();
    for (const [random, name] of cases(60)) {
      const client = newClient();
      const isTaken = !!(await readOrRefuse(name, () => read(client, damageJson(file, random))));
      taken.add(isTaken);
      const after = await client.backup();
      if (isTaken) await assert.doesNotReject(newClient().restore(after), name);
      else {
        for (const part of ['agents', 'tables', 'reports'])
          assert.deepEqual(JSON.parse(after)[part], empty[part], name);
      }
    }
    assert.equal(taken.size, 2);
  });
}
