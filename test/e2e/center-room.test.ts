import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventsOf, useSite } from '../support/browser.js';
import { CENTER, Person } from './center-support.js';

const site = useSite();

test('a table open in two tabs is played in one, and can be taken back', async () => {
  const first = await Person.arrive(site);
  await first.press('Deal me in');
  await first.see('mg-holdem-table');
  const second = await Person.arrive(site, CENTER, { beside: first.page });
  await second.press('Resume');
  await second.see('mg-holdem-table');
  await first.page.bringToFront();
  await first.press('Play here');
  await first.see('mg-holdem-table');
  await second.see('h2', 'open in another tab');
});

test('the set-up seats the chosen versions at the chosen stakes', async () => {
  const person = await Person.arrive(site);
  await person.choose('Seats', '3');
  await person.press('Seat 3', 'Change player', 'Felix');
  await person.see('.seat-preview', 'stage magician');
  await person.fill('Starting chips', '700');
  await person.fill('Big blind', '30');
  await person.press('Deal me in');
  const { seats, stakes } = await (
    await person.see('mg-holdem-table')
  ).evaluate(({ state }) => state.projection);
  assert.deepEqual(
    seats.map(({ player, stack, bet }) => [player.agent?.versionId ?? player.name, stack + bet]),
    [
      ['You', 700],
      ['ines@1', 700],
      ['felix@1', 700],
    ],
  );
  assert.equal(stakes.bigBlind, 30);
});

test('a room has one toolbar, and closes only through its options and a confirmation', async () => {
  const person = await Person.arrive(site, '<mg-game-center exit-label="Back to chat"></mg-game-center>');
  const { page } = person;
  await person.press('Deal me in', 'Room options', 'Close room');
  await person.see('[role=alertdialog]', 'agents are released');
  await person.press('Keep room');
  assert.equal(await person.focused(), 'Close room');
  await person.press('Close room');
  await page.keyboard.press('Escape');
  assert.match(await person.focused(), /Room options/);
  await person.press('Room options');
  assert.equal(await person.sees('[role=alertdialog]'), false);
  await page.mouse.click(600, 20);
  assert.equal(await person.sees('.disclosed'), false);
  assert.match(await person.focused(), /Room options/);
  assert.equal(await person.read('.toolbar'), 'Back to lobby Back to chat Room options');
  await person.press('Back to chat');
  assert.equal((await eventsOf(page, 'exit')).length, 1);
  await person.press('Room options', 'Close room', 'End the match', 'My Tables');
  await person.see('.empty', 'no tables');
});
