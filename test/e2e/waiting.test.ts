import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  axeViolations,
  click,
  clickText,
  eventsOf,
  find,
  PHONE,
  sleep,
  STRICT_POLICY,
  until,
  untilIdle,
  untilStatus,
  useSite,
  type Visit,
} from '../support/browser.js';

const site = useSite();

/** `wait(name, options)` begins a wait, which `ends[name]` settles. The page's clock moves only by `later()`. */
const HELPERS = `ends = {};
  wait = (name, options) => {
    ends[name] = Promise.withResolvers();
    panel.during(ends[name].promise, { delayMs: 0, ...options });
  };
  holdClock = () => { let now = performance.now(); performance.now = () => now; later = () => (now += 5000); };`;

async function visit(attributes = '', options: Visit = {}): Promise<Page> {
  const body = `<input id="chat" aria-label="Chat"><mini-games-panel id="panel" ${attributes}></mini-games-panel>`;
  const page = await site.visit(body, { before: HELPERS, ...options });
  await page.evaluate('holdClock()');
  return page;
}

async function play(page: Page, id: string): Promise<void> {
  await page.evaluate(`panel.show('${id}').then(() => panel.current.start())`);
  await untilStatus(page, 'playing');
}

const textOf = async (page: Page, part: string) =>
  (await find(page, `[part=${part}]`)).evaluate((note) => (note.querySelector('p') ?? note).textContent);
const isThere = (page: Page, part: string) =>
  page.evaluate(`panel.updateComplete.then(() => !!panel.shadowRoot.querySelector('[part=${part}]'))`);
const focusOf = (page: Page) => page.evaluate('document.activeElement.id');
const chunks = () => site.requests.filter((path) => path.includes('/chunks/'));

async function press(page: Page, selector: string): Promise<void> {
  await find(page, selector);
  await page.evaluate('later()');
  await click(page, selector);
}

test('a long wait offers a game without taking the focus, and its end leads back to the page', async () => {
  const page = await visit('game="snake"', { headers: { 'content-security-policy': STRICT_POLICY } });
  await page.focus('#chat');
  await page.evaluate(`wait('a', { offer: 'Snake?', done: 'Answered', action: 'Read the answer' })`);
  assert.equal(await textOf(page, 'offer'), 'Snake?');
  assert.deepEqual([await focusOf(page), await eventsOf(page)], ['chat', []]);
  assert.deepEqual(await axeViolations(page), []);
  await press(page, '[part=offer] .primary');
  await untilStatus(page, 'ready');
  await clickText(page, 'Start');
  await untilStatus(page, 'playing');
  assert.equal(await isThere(page, 'offer'), false);

  await page.setOfflineMode(true);
  await page.evaluate('ends.a.resolve()');
  assert.equal(await textOf(page, 'notice'), 'Answered');
  await untilStatus(page, 'paused');
  assert.equal((await eventsOf(page, 'pause'))[0].reason, 'host');
  await find(page, '[role=status] > [part=notice]');
  assert.deepEqual(await axeViolations(page), []);
  await press(page, '[part=notice] .primary');
  await until(page, `events.at(-1).type === 'action'`);
  const [{ game, text, action }] = await eventsOf(page, 'action');
  assert.deepEqual([game, text, action], ['snake', 'Answered', 'Read the answer']);
  assert.deepEqual([await page.evaluate('panel.open'), await focusOf(page)], [false, 'chat']);
  assert.equal(await isThere(page, 'notice'), false);
});

test('a short or settled wait fetches and shows nothing, and settles as its promise does', async () => {
  const page = await visit();
  const outcomes = await page.evaluate(`(async () => {
    const handled = Promise.reject(new Error('ours'));
    handled.catch(() => {});
    panel.during(handled);
    await panel.notify('');
    wait('never', { delayMs: Infinity });
    return [
      await panel.during(Promise.resolve(1), { delayMs: 0 }),
      await panel.during({ then: (resolve) => delay(() => resolve(2), 30) }),
      await panel.during(handled).catch(({ message }) => message),
    ];
  })()`);
  assert.deepEqual(outcomes, [1, 2, 'ours']);
  await page.evaluate('ends.never.resolve()');
  await untilIdle(page);
  assert.deepEqual(
    [chunks(), await isThere(page, 'offer'), await isThere(page, 'notice')],
    [[], false, false],
  );
  await assert.rejects(page.evaluate('panel.during(async () => {})'), /not a function/);
  await assert.rejects(page.evaluate(`wait('a', { delayMs: 'soon' })`), /delayMs/);
});

test('overlapping waits share one offer until the last ends, and each gives its own notice', async () => {
  const page = await visit('', { lang: 'zh' });
  await page.evaluate(`wait('a', { offer: 'A' }); wait('b')`);
  assert.equal(await textOf(page, 'offer'), 'A');
  await page.evaluate('ends.a.resolve()');
  assert.equal(await textOf(page, 'offer'), '等待时玩一局？');
  await page.evaluate('ends.b.reject(new Error())');
  assert.deepEqual([await isThere(page, 'offer'), await isThere(page, 'notice')], [false, false]);

  await page.evaluate(`wait('c'); wait('d', { failed: 'D failed', action: '' }); wait('e', { done: '' })`);
  await untilIdle(page);
  await press(page, '[part=offer] .quiet');
  assert.equal(await isThere(page, 'offer'), false);
  await play(page, '2048');
  await page.evaluate('ends.c.resolve()');
  assert.equal(await textOf(page, 'notice'), '已经完成了。');
  await page.evaluate('ends.d.reject(new Error()); ends.e.resolve()');
  assert.equal(await textOf(page, 'notice'), 'D failed');
  assert.equal(await page.$('>>> [part=notice] .primary'), null);
});

test('a removed panel keeps no timer and gives no notice, and a moved one keeps its wait', async () => {
  const page = await visit();
  await page.evaluate(`window.panel = panel; wait('a', { delayMs: 4000 }); panel.remove()`);
  assert.equal(await page.evaluate('waiting.size'), 0);
  await page.evaluate('later(); document.body.append(panel)');
  await find(page, '[part=offer]');
  await page.evaluate('document.body.prepend(panel)');
  await find(page, '[part=offer]');
  await page.evaluate('panel.show()');
  await page.evaluate('panel.remove(); ends.a.resolve()');
  await page.evaluate('document.body.append(panel)');
  await find(page, '[part=card]');
  assert.equal(await isThere(page, 'notice'), false);
});

test('the Space of someone jumping in Dino leaves the notice, as does playing on, until it is dismissed', async () => {
  const page = await visit();
  await play(page, 'dino');
  await page.evaluate(`panel.notify('<b>Build</b> done', { action: 'Look' })`);
  await page.keyboard.press('Space');
  await untilStatus(page, 'playing');
  assert.equal(await textOf(page, 'notice'), '<b>Build</b> done');
  await press(page, '[part=notice] .quiet');
  assert.equal(await isThere(page, 'notice'), false);
  assert.equal(await page.evaluate('panel.shadowRoot.activeElement === panel.current'), true);
});

test('on a phone, taps that were on their way press nothing, and collapsing dismisses only what could be read', async () => {
  const page = await visit('', { viewport: PHONE });
  await page.evaluate(`panel.show('2048').then(() => panel.notify('Done', { action: 'Look' }))`);
  for (const button of ['.primary', '.quiet', '.collapse'])
    await (await find(page, button === '.collapse' ? button : `[part=notice] ${button}`)).tap();
  const { x, y, width, height } = (await (await find(page, '.bubbles [part=notice]')).boundingBox())!;
  assert.ok(x >= 0 && y >= 0 && x + width <= PHONE.width && y + height <= PHONE.height, 'it is in view');
  assert.deepEqual(await eventsOf(page, 'action'), []);
  await page.evaluate('panel.show().then(later)');
  await find(page, '.drawer [part=notice]');
  // The drawer's own guard against a double tap goes by the events' clock.
  await sleep(500);
  await (await find(page, '.collapse')).tap();
  await until(page, '!panel.open');
  assert.equal(await isThere(page, 'notice'), false);
});

test('every notice shows beside a collapsed bar, or without one, takes a theme, and is dismissed by key', async () => {
  for (const attributes of ['', 'no-launcher side="left"']) {
    const page = await visit(attributes);
    await page.addStyleTag({ content: '::part(notice) { background: rgb(1, 2, 3) } * { --mg-text: red }' });
    for (const text of ['One', 'Two']) {
      await page.evaluate(`panel.notify('${text}')`);
      await page.evaluate('panel.shadowRoot.getAnimations().forEach((animation) => animation.finish())');
      assert.equal(await textOf(page, 'notice'), text);
    }
    const look = await page.$eval('>>> [role=status] [part=notice]', (notice) => {
      const { backgroundColor, color } = getComputedStyle(notice);
      return [backgroundColor, color];
    });
    assert.deepEqual(look, ['rgb(1, 2, 3)', 'rgb(255, 0, 0)']);
    await page.focus('#chat');
    await page.evaluate('later()');
    await (await find(page, '[part=notice] .quiet')).press('Enter');
    assert.deepEqual([await isThere(page, 'notice'), await focusOf(page)], [false, 'chat']);
    await page.evaluate(`panel.notify('Three').then(() => panel.notify(''))`);
    assert.equal(await isThere(page, 'notice'), false);
  }
});

test('with no network a notice still shows, and so does why the drawer did not open, also without a bar', async () => {
  const page = await visit('no-launcher');
  site.failing = (path) => path.includes('/chunks/');
  await page.evaluate(`panel.notify('Done')`);
  assert.equal(await textOf(page, 'notice'), 'Done');
  await page.evaluate('panel.show()');
  await until(page, '!panel.open');
  assert.match(await textOf(page, 'notice'), /load/);
  await click(page, '[part=notice]');
  assert.equal(await textOf(page, 'notice'), 'Done');
  await site.recover(page);
  await page.evaluate('panel.show()');
  await find(page, '.drawer [part=notice]');
});

test("a notice pauses a game in the drawer's Game Center too", async () => {
  const page = await visit();
  await page.evaluate(`panel.show('center')`);
  await click(page, '[data-game="2048"]');
  await clickText(page, 'Start');
  await until(page, `events.some(({ type }) => type === 'start')`);
  await page.evaluate(`panel.notify('Done')`);
  await until(page, `events.some(({ type, reason }) => type === 'pause' && reason === 'host')`);
});

test('above a modal dialog of the page, a listener for `mg-action` can move the focus into that dialog', async () => {
  const page = await visit();
  await page.evaluate(`const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.innerHTML = '<button>First</button><output id="answer" tabindex="-1">42</output>';
    dialog.showModal();
    panel.addEventListener('mg-action', () => answer.focus())`);
  await play(page, '2048');
  await page.evaluate(`panel.notify('Done', { action: 'Look' })`);
  await press(page, '[part=notice] .primary');
  await until(page, `document.activeElement.id === 'answer' && document.querySelector('dialog').open`);
});

test('`current` is the game in the drawer, and null at the list', async () => {
  const page = await visit();
  assert.equal(await page.evaluate(`document.createElement('mini-games-panel').current`), null);
  assert.equal(await page.evaluate(`panel.show().then(() => panel.current)`), null);
  assert.equal(await page.evaluate(`panel.show('hop').then(() => panel.current.game)`), 'hop');
});
