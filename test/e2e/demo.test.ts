import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { readLocales } from '../../scripts/generate/texts.mjs';
import {
  axeViolations,
  click,
  eventsOf,
  find,
  PHONE,
  until,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { spawnServer } from '../support/server.js';
import { textOf, untilText } from './rooms-support.js';

const site = useSite();
const open = (options = {}) => site.open(`${site.origin}/demo/`, options);
const untilSnippetEnds = (page: Page, tag: string) =>
  until(page, (tag) => document.querySelector('#snippet').textContent.endsWith(tag), tag);

test('the demo logs events, its chat keeps every key while a game is on, and a long answer offers the docked panel', async () => {
  const page = await open();
  await click(page, '#deploy .job button');
  await untilStatus(page, 'playing', '#deploy mg-snake');
  await page.click('#chat input');
  await page.keyboard.type('wasd pr');
  assert.equal(await page.$eval('#chat input', (input) => input.value), 'wasd pr');
  await page.keyboard.press('Enter');
  await find(page, '[part=offer]');
  assert.match(await page.$eval('#log', (log) => log.textContent), /mg-start +snake/);
  await page.click('#open');
  await until(page, `document.querySelector('#assistant').getBoundingClientRect().right <= 600`);
  assert.deepEqual(await axeViolations(page, 'body'), []);
});

test("the gallery's snippet is the game on show, and after Back every select is as the page looks", async () => {
  // A page that listens for this is loaded afresh after Back.
  const page = await open({ before: `addEventListener('unload', () => {})` });
  await page.select('[name=theme]', 'dark');
  await page.select('[name=language]', 'zh-CN');
  await page.click('[name=game][value=othello]');
  await untilSnippetEnds(page, '<mg-othello></mg-othello>');
  await page.select('[name="option.side"]', 'white');
  await page.click('[name=lock][value=options]');
  await page.click('[value=no-storage]');
  await page.type('[name=label]', '"Mine"');
  await page.keyboard.press('Tab');
  const tag =
    '<mg-othello options="side=white" lock="options" label="&quot;Mine&quot;" no-storage></mg-othello>';
  await untilSnippetEnds(page, tag);
  await untilStatus(page, 'ready', '#stage > *');
  assert.deepEqual(await eventsOf(page, 'error'), []);

  await page.evaluate('window.isOld = true');
  await page.goto(site.publish(''));
  await page.goBack();
  await untilSnippetEnds(page, tag);
  const state = await page.evaluate(() => [
    window.isOld ?? false,
    ...['theme', 'language', 'option.side'].map((name) => document.getElementsByName(name)[0].value),
    document.documentElement.style.colorScheme,
    document.querySelector('mini-games-panel').lang,
  ]);
  assert.deepEqual(state, [false, 'dark', 'zh-CN', 'white', 'dark', 'zh-CN']);
});

test('on a phone the demo is no wider than the screen', async () => {
  const page = await open({ viewport: PHONE });
  await untilSnippetEnds(page, '</mg-gomoku>');
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.width);
});

const preferring = (...languages: string[]) => ({
  before: `Object.defineProperties(navigator, {
    languages: { value: ${JSON.stringify(languages)} },
    language: { value: '${languages[0]}' },
  })`,
});

test("the demo's games, and the server's page, are in the browser's language", async () => {
  const { de, en, 'zh-TW': traditional } = readLocales();
  await untilText(await open(preferring('de-AT')), '[part=launcher]', RegExp(de.games));
  const { url } = await spawnServer(['--port', '0']);
  for (const [languages, texts] of [
    [['is', 'zh-HK', 'de'], traditional],
    [['is'], en],
  ]) {
    const page = await site.open(url, preferring(...languages));
    await untilText(page, '[part=today] h3', RegExp(texts['home.today']));
    assert.deepEqual(
      [await page.title(), await textOf(page, '#rooms')],
      [texts['page.title'], texts['page.rooms']],
    );
    assert.deepEqual(await axeViolations(page, 'body'), []);
  }
});
