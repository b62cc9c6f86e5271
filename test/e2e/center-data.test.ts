import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { axeViolations, until, useSite } from '../support/browser.js';
import { readFrozen } from '../support/frozen.js';
import { CENTER, drawPicture, Person, readPortrait, scratchFile } from './center-support.js';

const site = useSite();

const valueOf = async (person: Person, label: string) =>
  (await person.field(label)).evaluate(({ value }) => value);

/** The records in the default database, as text. */
const STORED = `new Promise((resolve) => {
  indexedDB.open('mini-games::center').onsuccess = ({ target: { result: database } }) => {
    database.transaction('records').objectStore('records').getAll().onsuccess = ({ target }) =>
      resolve(JSON.stringify(target.result));
    database.close();
  };
})`;

async function restore(person: Person, path: string): Promise<string> {
  await person.press('Backup and restore');
  await person.upload('Restore a backup', path);
  const notice = await person.read('.notice span');
  await person.press('Dismiss');
  return notice;
}

test('an unsaved edit comes back after a reload, until it is saved', async () => {
  const person = await Person.arrive(site);
  await person.press('My Agents', 'Clone');
  await person.upload(
    'Upload portrait',
    scratchFile('face.png', await drawPicture(person, 'image/png', 200, 100)),
  );
  const portrait = await readPortrait(person, 100);
  await (await person.field('Bluffing')).press('End');
  await person.fill('Name', 'Half done');
  await until(person.page, `${STORED}.then((text) => text.includes('Half done'))`);
  await person.page.reload();
  await person.press('My Agents', '(copy)', 'Open the draft');
  await person.see('.dock', 'Unsaved changes');
  assert.deepEqual([await valueOf(person, 'Name'), await valueOf(person, 'Bluffing')], ['Half done', '100']);
  assert.deepEqual(await readPortrait(person, 100), portrait);
  await person.press('Save');
  await until(person.page, `${STORED}.then((text) => !text.includes('edits/'))`);
});

test('removing everything empties open centers in every tab, with or without storage', async () => {
  const first = await Person.arrive(site);
  await first.press('My Agents', 'Clone');
  await first.fill('Name', 'Secret');
  const second = await Person.arrive(site, '<mg-game-center no-storage></mg-game-center>', {
    beside: first.page,
  });
  await second.press('My Agents', 'Clone');
  await second.fill('Name', 'Secret');
  const third = await Person.arrive(site, CENTER, { beside: first.page });
  await third.press('My Agents', '(copy)', 'Open the draft');
  await third.see('.laboratory input');
  await third.page.evaluate(
    `import(document.querySelector('script[type=module]').src).then(({ clearData }) => clearData('', { everything: true }))`,
  );
  for (const person of [first, second, third]) {
    await person.page.bringToFront();
    await until(person.page, () => !find('.laboratory'));
    await person.press('My Agents');
    await person.see('.person');
    assert.equal(await person.sees('.person', '(copy)'), false);
  }
  assert.equal(await third.page.evaluate(STORED), '[]');
});

test('a backup is offered once there is an agent, and not again after it is taken', async () => {
  const person = await Person.arrive(site);
  await person.press('My Agents', 'Clone', 'Back to My Agents');
  await person.see('.offer', 'may clear your agents');
  assert.deepEqual(await axeViolations(person.page), []);
  const backup = await person.download('Back up everything');
  assert.equal(JSON.parse(readFileSync(backup, 'utf8')).agents.length, 1);
  await until(person.page, () => !find('.offer'));
});

test('the notice says what a restore did and what a backup left out, and a copy can be deleted', async () => {
  const person = await Person.arrive(site);
  await person.press('My Agents');
  const file = JSON.parse(readFrozen('center').backupFile);
  assert.equal(
    await restore(person, scratchFile('first.json', JSON.stringify(file))),
    'Backup restored. Added: 1 agent, 2 tables, 1 report.',
  );
  file.agents[0].biography = 'Went another way.';
  file.tables[0].match.turn++;
  assert.equal(
    await restore(person, scratchFile('second.json', JSON.stringify(file))),
    'Backup restored. Different here, so added as a copy: 1 agent. Already here: 1 table, 1 report. ' +
      'Damaged in the file, and left out: 1 table.',
  );
  await (await person.see('.person', 'Copy')).click();
  await person.see('.story', 'Went another way.');
  await person.press('Delete copy', 'Delete for good');
  await until(person.page, () => !find('.person', 'Copy'));

  await person.page.evaluate((id) => {
    indexedDB.open('mini-games::center').onsuccess = ({ target: { result: database } }) => {
      database
        .transaction('records', 'readwrite')
        .objectStore('records')
        .put({ key: `results/${id}`, version: 1 });
      database.close();
    };
  }, file.reports[0].report.id);
  await person.download('Back up everything');
  await person.see('[role=alert]', 'without what is damaged or from a newer version: 1 report.');
});

test('on a phone, the refusal of a file leaves the button to try another uncovered', async () => {
  const person = await Person.arrive(site);
  await person.page.setViewport({ width: 375, height: 667 });
  await person.press('My Tables');
  await person.upload('Open a replay', scratchFile('notes.txt', 'not a replay'));
  await person.see('.notice');
  const [notice, screen] = await Promise.all(
    ['.notice', '.screen'].map(async (part) => (await (await person.see(part)).boundingBox())!),
  );
  assert.ok(notice.y + notice.height <= screen.y, 'the notice lies over the screen');
});
