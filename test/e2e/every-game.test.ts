import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyReplay } from '../../src/core/index.js';
import {
  axeViolations,
  eventsOf,
  STRICT_POLICY,
  until,
  untilIdle,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { fumble, loadEngine, PLAYS } from '../support/catalog.js';

const site = useSite();

PLAYS.forEach(({ id, mode, name }, index) => {
  test(`${name} is accessible and idle until started, plays with no network, pauses to nothing, verifies in Node and reopens`, async () => {
    const [lang, theme] = [['en', 'zh-CN', 'zh-TW'][index % 3], ['light', 'dark'][index % 2]];
    const options = mode ? `options="mode=${mode}"` : '';
    const page = await site.visit(
      `<mg-${id} id="game" seed="fumble" theme="${theme}" ${options} sound></mg-${id}>`,
      {
        lang,
        headers: { 'content-security-policy': STRICT_POLICY },
      },
    );
    await untilStatus(page, 'ready');
    await untilIdle(page);
    assert.deepEqual(await axeViolations(page), []);

    site.requests.length = 0;
    await page.evaluate('game.start()');
    await until(page, 'game.shadowRoot.querySelector("canvas").width > 0');
    await fumble(page);
    await page.evaluate('game.pause()');
    await untilIdle(page);
    const replay = await page.evaluate('game.getReplay()');
    assert.ok(replay.actions.length > 0, 'no key or click did anything');
    assert.equal(replay.options.mode, mode);
    const { valid, score, assisted } = await verifyReplay(await loadEngine(id), replay);
    assert.deepEqual([valid, score, assisted], [true, await page.evaluate('game.score'), false]);
    if (!mode) assert.deepEqual(await axeViolations(page), []);
    assert.deepEqual(await eventsOf(page, 'error'), []);

    assert.deepEqual(site.requests, []);

    const ended = (await page.evaluate('game.status')) === 'ended';
    await page.reload();
    await untilStatus(page, ended ? 'ready' : 'paused');
    if (!ended) assert.deepEqual(await page.evaluate('game.getReplay()'), replay);

    site.requests.length = 0;
    await page.evaluate('game.start().then(() => game.hint())');
    assert.deepEqual(site.requests, []);
  });
});
