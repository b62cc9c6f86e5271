import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { LATE_MS } from '../../components/shared/press-guard.js';
import { verifyReplay } from '../../src/holdem/read-replay.js';
import {
  axeViolations,
  clickText,
  eventsOf,
  find,
  PHONE,
  sleep,
  until,
  useSite,
} from '../support/browser.js';
import { arrive, untilView } from '../support/server.js';
import { buttonOf, fill, makeRoom, policyFor, press, serverFor, textOf, untilText } from './rooms-support.js';

const site = useSite();

/** Runs in the page: finds the table, keeps downloads, and makes the pauses of a showdown brief. */
const PREPARE = `
  const within = (root) =>
    root.querySelector('mg-holdem-table') ??
    [...root.querySelectorAll('*')].map(({ shadowRoot }) => shadowRoot && within(shadowRoot)).find(Boolean);
  window.table = () => within(document);
  window.files = [];
  URL.createObjectURL = (blob) => (files.push(blob), '#');
  HTMLAnchorElement.prototype.click = () => {};
  const slow = setTimeout;
  window.setTimeout = (callback, ms) => slow(callback, [750, 1100, 4200].includes(ms) ? ms / 20 : ms);`;

const untilTurn = (page: Page) =>
  until(page, `table()?.shadowRoot.querySelector('[data-command=call][aria-disabled=false]')`);

/** At a person's pace: a quicker tap on a button that has taken another's place is taken for a double tap. */
async function tap(page: Page, selector: string): Promise<void> {
  await sleep(LATE_MS);
  await (await find(page, selector)).tap();
}

test('two people, one on a phone, play a match of Hold’em to its end by link', async () => {
  const server = await serverFor(site);
  const visit = { before: PREPARE, headers: policyFor(server.url) };
  const ada = await site.visit(`<mg-holdem server="${server.url}"></mg-holdem>`, visit);
  const link = await makeRoom(ada, 'Ada', ['2', '500', 'on']);
  const bo = await site.open(link, { ...visit, viewport: PHONE });
  await untilText(bo, '.dialog', /Ada can see everyone’s cards/);
  await fill(bo, 'player', 'Bo');
  await clickText(bo, 'Join the game');
  await untilText(ada, '.people', /Bo/);
  assert.deepEqual(await axeViolations(ada), []);
  await press(ada, 'Start now');

  await untilTurn(ada);
  await untilText(bo, '.seat.acting', /Ada.*\d+\+60/);
  for (const page of [ada, bo]) assert.equal((await page.$$('>>> .hole.open')).length, 1);
  assert.deepEqual(await axeViolations(ada), []);
  await ada.keyboard.press('p');
  await ada.keyboard.press('h');
  assert.deepEqual([await eventsOf(ada, 'pause'), await textOf(ada, '.disclosed')], [[], '']);

  await tap(bo, '[aria-label=Ledger]');
  await clickText(bo, 'Sit out');
  await untilText(ada, '.absence', /Away/);
  await tap(bo, '.away button');
  await untilText(ada, '.absence', /^$/);

  // A split pot would not end the match.
  await press(ada, 'Ledger');
  await press(ada, 'End after this hand');
  await untilText(bo, '.table-note', /Last hand/);
  for (const key of ['Escape', '5', 'r']) await ada.keyboard.press(key);
  await untilTurn(bo);
  await untilText(bo, '.unseen[role=log]', /Ada: raise to 500, all in.*480 to call/);
  await tap(bo, '[data-command=call]');

  for (const page of [ada, bo]) await untilText(page, '.standings', /1,000 \+500.*−500|500 0.*500 0/);
  const [{ replay }] = await eventsOf(bo, 'end');
  assert.deepEqual([replay.kind, (await verifyReplay(replay)).valid], ['public', true]);
  await clickText(bo, 'Download');
  await untilText(bo, '.disclosed', /^Public replay(?!.*Referee)/);
  await press(ada, 'Download');
  await press(ada, 'Referee replay (JSON)');
  const file = await until(ada, 'files[0]?.text()');
  assert.deepEqual((await verifyReplay(file)).unchecked.includes('cards'), false);

  await ada.reload();
  await press(ada, 'Review');
  await untilText(ada, '.review', /Raise to 500 Equity \d+%|No hand won or cost/);
  await press(ada, 'Close review', 'Rematch');
  await press(bo, 'Accept rematch');
  await untilTurn(bo);
});

test('the Game Center makes rooms, joins them by code and by link, and lists them in My Tables', async () => {
  const server = await serverFor(site);
  const host = await arrive(server.url, 'Ada');
  const room = await host.rooms.create({ game: 'holdem', seats: 3 });
  const address = site.publish(`<mg-game-center server="${server.url}"></mg-game-center>`);
  const bo = await site.open(address, { before: PREPARE });
  await fill(bo, 'code', 'AAAA-AAAA');
  await bo.keyboard.press('Enter');
  await untilText(bo, '.notice', /no such room/);
  await fill(bo, 'code', room.invitation.toLowerCase());
  await bo.keyboard.press('Enter');
  await fill(bo, 'player', 'Bo');
  await bo.keyboard.press('Enter');
  await untilView(room, ({ members }) => members.length === 2);
  await room.start();
  await room.act({ type: 'call' });
  await untilTurn(bo);

  await (await arrive(server.url, 'Cy')).rooms.join(room.invitation);
  await untilText(bo, '.room-notice', /Cy/);
  const notice = (await (await find(bo, '.room-notice')).boundingBox())!;
  const back = (await (await buttonOf(bo, 'Back to lobby')).boundingBox())!;
  assert.ok(notice.y >= back.y + back.height, 'a notice leaves the way back in sight');
  await press(bo, 'Back to lobby');
  await untilText(bo, '.extension', /with Ada Your turn Joined/);
  assert.deepEqual(await axeViolations(bo), []);
  await press(bo, 'Make a room');
  await find(bo, 'input[name=player]');
  assert.deepEqual(await axeViolations(bo), []);
  await press(bo, 'Make a room');
  const link = await (await find(bo, '.invite input')).evaluate((input) => input.value);
  await press(bo, 'Back to lobby');
  await press(bo, 'My Tables');
  await untilText(bo, '.rows', /with Ada Your turn Joined.*Waiting Your room/);
  const heights = await bo.$$eval('>>> .rows em', (all) => all.map(({ offsetHeight }) => offsetHeight));
  assert.equal(heights[1], heights[0], 'the status of a room that waits is a tag like any other');
  assert.deepEqual(await axeViolations(bo), []);
  const guest = await (await arrive(server.url, 'Di')).rooms.join(link);
  await untilText(bo, '.rows', /with Di Waiting Your room/);
  await guest.leave();
  await untilText(bo, '.rows', /^(?!.*with Di).*Waiting Your room/);
  await (await find(bo, `[data-room="${room.id}"] button`)).click();
  await untilTurn(bo);

  await untilText(await site.open(link), '.dialog', /Bo invites you/);
  const panel = site.publish(`<mini-games-panel games="center" server="${server.url}"></mini-games-panel>`);
  await untilText(await site.open(panel + new URL(link).hash), '.dialog', /Bo invites you/);
});
