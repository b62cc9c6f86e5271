import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventsOf, until, untilStatus, useSite } from '../support/browser.js';
import { assertPlayable, playProbe } from './plugins-support.js';

const site = useSite();

/** Scripts that put `element` somewhere in a page, each beneath the shadow roots of a host. */
const PLACES = {
  'an open root': `shadow(document.body, {mode: 'open'}).append(element)`,
  'a closed root in another': `shadow(shadow(document.body, {mode: 'open'}), {mode: 'closed'}).append(element)`,
  'a root that assigns its slots by hand': `shadow(document.body, {mode: 'open', slotAssignment: 'manual'}).append(element)`,
  'a root with a slot of its own': `Object.assign(shadow(document.body, {mode: 'open'}), {innerHTML: '<slot></slot>'}).append(element)`,
};

for (const tag of ['mg-game', 'mini-games-panel']) {
  test(`a canvas plugin in <${tag}> is seen and hears keys inside a host’s shadow roots, and leaves nothing there`, async () => {
    for (const [name, place] of Object.entries(PLACES)) {
      const page = await playProbe(site, tag, place);
      await assertPlayable(page, name);
      await page.evaluate('element.remove()');
      await until(page, '!box.isConnected');
      assert.equal(await page.evaluate(`document.querySelector('body > div').childElementCount`), 0, name);
      await page.close();
    }
  });

  test(`a canvas plugin in <${tag}> keeps its canvas, round and keys when the page removes children that it does not know`, async () => {
    for (const place of ['document.body.append(element)', PLACES['an open root']]) {
      const page = await playProbe(site, tag, place);
      await assertPlayable(page, place);
      await page.evaluate(`for (const parent of [element, box.parentNode]) parent.replaceChildren()`);
      await assertPlayable(page, place);
      assert.equal(await page.evaluate('creations'), 1);
      assert.deepEqual(await eventsOf(page, 'error'), []);
    }
  });
}

test('a canvas plugin follows its element into a shadow root and out again', async () => {
  const page = await playProbe(site, 'mg-game', 'document.body.append(element)');
  for (const place of [PLACES['a closed root in another'], 'document.body.append(element)']) {
    await page.evaluate(`${place}; element.resume()`);
    await until(page, `element.status === 'playing'`);
    await assertPlayable(page, place);
  }
  assert.equal(await page.evaluate('creations'), 1);
});

test('a canvas plugin that is put back does not take the focus from the page', async () => {
  const page = await playProbe(site, 'mg-game', 'document.body.append(element)');
  await page.focus('input');
  await untilStatus(page, 'paused');
  await page.evaluate('element.replaceChildren()');
  assert.deepEqual(await page.evaluate('[box.isConnected, document.activeElement.localName]'), [
    true,
    'input',
  ]);
});
