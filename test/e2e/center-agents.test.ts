import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations, until, useSite } from '../support/browser.js';
import { CENTER, drawPicture, Person, readPortrait, scratchFile } from './center-support.js';

const site = useSite();

test('a photograph is turned upright, and other files get a clear message', async () => {
  const person = await Person.arrive(site);
  await person.press('My Agents', 'Clone');
  const jpeg = await drawPicture(person, 'image/jpeg', 200, 100);
  // An Exif segment whose one tag says: turn a quarter clockwise.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  await person.upload(
    'Upload portrait',
    scratchFile('photo.png', Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)])),
  );
  assert.deepEqual(await readPortrait(person, 200), [100, 'red', 'dark']);
  const refusals = {
    'must be a PNG, JPEG or WebP': Buffer.from('GIF89a'),
    'limit is 10 MB': Buffer.concat([jpeg, Buffer.alloc(10_000_000)]),
    damaged: jpeg.subarray(0, 30),
  };
  for (const [message, content] of Object.entries(refusals)) {
    await person.upload('Upload portrait', scratchFile('other.jpg', content));
    await person.see('[role=alert]', message);
  }
  assert.deepEqual(await readPortrait(person, 200), [100, 'red', 'dark']);
});

test('no art gives a badge with the initials', async () => {
  const person = await Person.arrive(site);
  await person.press('My Agents', 'Clone');
  await person.fill('Name', 'ada quill');
  assert.ok(await (await person.see('svg > text', 'AQ')).boundingBox());
});

test('a conflict between two tabs shows both edits, and keeps what the person chooses', async () => {
  const first = await Person.arrive(site);
  await first.press('My Agents', 'Clone');
  await first.fill('Name', 'Mine');
  const second = await Person.arrive(site, CENTER, { beside: first.page });
  await second.press('My Agents', '(copy)', 'Open the draft');
  await second.fill('Biography', 'From the other tab');
  await second.fill('Name', 'Theirs\n');
  await second.see('.dock', 'All changes saved');
  await first.page.bringToFront();
  await first.press('Lobby', 'My Agents', 'Open the draft', 'Save');
  assert.match(await first.read('.conflict'), /Mine.*Theirs.*harbour pilot.*From the other tab/);
  assert.deepEqual(await axeViolations(first.page), []);
  await first.press('Save this choice');
  await first.see('.dock', 'All changes saved');
  await first.press('Back to My Agents');
  await first.see('.story', 'Mine From the other tab');

  await second.page.bringToFront();
  await second.fill('Name', 'Apart\n');
  await second.press('Save mine as a new agent');
  await second.see('.dock', 'All changes saved');
  await second.press('Back to My Agents');
  await second.see('.chooser', 'Apart');
  await second.press(
    'Mine',
    'Open the draft',
    'Delete agent',
    'Keep agent',
    'Delete agent',
    'Delete for good',
  );
  await until(second.page, () => find('.chooser') && !find('.person', 'Mine'));
});

test('an unsaved edit is still there after a branch, and a retired agent leaves the lists', async () => {
  const person = await Person.arrive(site);
  await person.press('My Agents', 'Clone', 'Publish', 'Publish this version', 'Edit profile');
  await person.fill('Name', 'Unsaved');
  await person.press('Back to My Agents', 'Branch a new version');
  await (await person.field('Bluffing')).press('Home');
  await person.press('Publish', 'Publish this version');
  await person.see('.dossier', '@2');
  assert.equal(await person.read('.dossier .name'), 'Unsaved');
  await person.choose('Version', 'Version 1');
  await person.see('.facts', '@1');
  await person.press('Retire');
  await person.see('button', 'Bring back');
  await person.press('Arena');
  await person.see('.entrants');
  assert.equal(await person.sees('.person', 'Unsaved'), false);
});
