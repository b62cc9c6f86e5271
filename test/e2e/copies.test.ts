import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { clickText, eventsOf, find, PHONE, until, untilStatus, useSite } from '../support/browser.js';

const site = useSite();
const GAME = '<mg-2048 id="game"></mg-2048>';

const noteOf = (page: Page) =>
  page.evaluate(`game.shadowRoot.querySelector('[part=saving]')?.innerText.trim()`);
const replayOf = (page: Page, game = 'game') =>
  page.evaluate(`${game}.getReplay().then(({seed, actions, score}) => ({seed, actions, score}))`);

async function slide(page: Page, keys = 'asdsasdsasds') {
  for (const key of keys) await page.keyboard.press(key);
}

async function openTab(beside: Page, status: string, before?: string) {
  const tab = await site.open(beside.url(), { beside, before });
  await untilStatus(tab, status);
  return tab;
}

test('Start in a stale tab picks up the round and the best of a tab that was closed', async () => {
  const stale = await site.visit(GAME);
  await untilStatus(stale, 'ready');
  const tab = await openTab(stale, 'ready');
  await clickText(tab, 'Start');
  await slide(tab);
  const played = await replayOf(tab);
  await tab.close();
  await until(
    stale,
    `Object.values(localStorage).join().includes('"moves":${played.actions.length},"assisted')`,
  );
  await clickText(stale, 'Start');
  await untilStatus(stale, 'playing');
  assert.deepEqual(
    [await replayOf(stale), await noteOf(stale)],
    [played, 'Picked up where you left off elsewhere.'],
  );
  await stale.reload();
  await untilStatus(stale, 'paused');
  assert.deepEqual([await replayOf(stale), await stale.evaluate('game.best')], [played, played.score]);
});

test('an embed and the panel play one round in turns, and neither revives it once it is given up', async () => {
  const page = await site.visit(`${GAME}<mini-games-panel open game="2048"></mini-games-panel>`);
  const inPanel = `document.querySelector('mini-games-panel').shadowRoot.querySelector('mg-game')`;
  await untilStatus(page, 'ready');
  let played;
  for (const game of ['game', inPanel, 'game']) {
    await page.evaluate(`${game}.start()`);
    if (played) assert.deepEqual(await replayOf(page, game), played);
    await slide(page, 'asds');
    played = await replayOf(page, game);
  }
  await page.evaluate(`${inPanel}.restart().then(() => ${inPanel}.pause())`);
  await page.evaluate('game.resume()');
  assert.notEqual((await replayOf(page)).seed, played.seed);
  assert.equal(await page.evaluate('game.best'), played.score);
});

test('a copy that is overtaken while it runs pauses on the round that is ahead', async () => {
  const page = await site.visit(`${GAME}<mg-2048 id="other"></mg-2048>`);
  await page.evaluate('other.start({focus: false}).then(() => game.start())');
  await slide(page);
  await page.evaluate('other.focus()');
  await slide(page, 'ad');
  await untilStatus(page, 'paused', '#other');
  assert.deepEqual(await replayOf(page, 'other'), await replayOf(page));
  assert.ok((await eventsOf(page, 'pause')).some(({ reason }) => reason === 'overtaken'));
});

test("a stale Hold'em tab goes on from the hand that another has reached", async () => {
  const before = `const slow = setTimeout;
    window.setTimeout = (callback, ms) => slow(callback, ms < 5000 ? ms / 100 : ms);
    window.state = () => game.shadowRoot.querySelector('mg-holdem-table').state.projection;`;
  const foldUntil = async (page: Page, hand: number) => {
    await page.evaluate('game.start()');
    while ((await page.evaluate('state().handNumber')) < hand) await page.keyboard.press('f');
    await page.evaluate('game.pause()');
    return page.evaluate('state().handNumber');
  };
  const stale = await site.visit('<mg-holdem id="game"></mg-holdem>', { before });
  await foldUntil(stale, 2);
  const tab = await openTab(stale, 'paused', before);
  const hand = await foldUntil(tab, 4);
  await tab.close();
  await until(
    stale,
    `JSON.parse(localStorage['mini-games::save:["holdem",null,null,null]']).data.match.moves.length >= ${hand}`,
  );
  await stale.evaluate('game.resume().then(() => game.pause())');
  assert.ok((await stale.evaluate('state().handNumber')) >= hand);
  await stale.reload();
  await untilStatus(stale, 'paused');
  assert.ok((await stale.evaluate('state().handNumber')) >= hand);
});

test("past midnight a key starts today's daily, which a reload offers again", async () => {
  const before = `const RealDate = Date;
    const now = () => RealDate.parse(sessionStorage.now ?? '2027-03-01T23:59:00Z');
    window.Date = class extends RealDate { static now = now; constructor(time = now()) { super(time); } };`;
  const page = await site.visit('<mg-2048 id="game" seed="daily"></mg-2048>', { before });
  await untilStatus(page, 'ready');
  await page.evaluate(`sessionStorage.now = '2027-03-02T00:01:00Z'; game.focus()`);
  await page.keyboard.press('Enter');
  await untilStatus(page, 'playing');
  await slide(page);
  const played = await replayOf(page);
  assert.equal(played.seed, '2027-03-02');
  await page.reload();
  await untilStatus(page, 'paused');
  assert.deepEqual(await replayOf(page), played);
});

test('a best that was shown stays after an undo', async () => {
  const page = await site.visit(GAME);
  await page.evaluate('game.start()');
  await slide(page);
  const best = await page.evaluate('game.best');
  await slide(page, 'uuuu');
  await page.reload();
  await untilStatus(page, 'paused');
  assert.ok(best > 0);
  assert.equal(await page.evaluate('game.best'), best);
});

test("when the host's data fills the storage, the player and the page are told until there is room", async () => {
  const page = await site.visit(GAME, { lang: 'zh' });
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`host${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const hostKeys = await page.evaluate('localStorage.length');
  await page.evaluate('game.start()');
  await slide(page);
  assert.equal(await noteOf(page), '进度未保存：此网站的存储空间已满。');
  assert.deepEqual(await page.evaluate('[game.status, localStorage.length]'), ['playing', hostKeys]);
  await page.evaluate(`localStorage.removeItem('host0'); game.pause()`);
  const told = (await eventsOf(page, 'storage')).map(({ saved, reason }) => [saved, reason]);
  assert.deepEqual(told, [
    [false, 'full'],
    [true, null],
  ]);
  assert.equal(await noteOf(page), undefined);
  const { score } = await replayOf(page);
  await page.reload();
  await untilStatus(page, 'paused');
  assert.deepEqual(await page.evaluate('[game.score, game.best]'), [score, score]);
});

test('the words about saving cover neither the HUD, the picture nor the pad during play, and show in a pause', async () => {
  const before = `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`;
  for (const [id, viewport, height] of [
    ['2048', PHONE, 640],
    ['2048', PHONE, 380],
    ['tetris', PHONE, 640],
    ['2048', { width: 500, height: 800 }, 540],
    ['2048', { width: 1000, height: 800 }, 540],
  ] as const) {
    const page = await site.visit(`<mg-${id} id="game" style="height:${height}px"></mg-${id}>`, {
      viewport,
      before,
    });
    await page.evaluate('game.start()');
    await slide(page, 'asd');
    await page.evaluate('game.pause()');
    await find(page, '[part=saving] span');
    await page.evaluate('game.resume()');
    await find(page, '[part=saving] svg');
    const covered = await page.$eval('#game', ({ shadowRoot }) => {
      const words = shadowRoot.querySelector('[part=saving] span').getBoundingClientRect();
      return [...shadowRoot.querySelectorAll('[part=hud], canvas, [part=pad]')]
        .filter((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          return (
            words.width &&
            words.left < right &&
            words.right > left &&
            words.top < bottom &&
            words.bottom > top
          );
        })
        .map(({ part }) => `${part}`);
    });
    assert.deepEqual(covered, [], `${id} in ${viewport.width}×${height}`);
  }
});
