import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations, PHONE, until, useSite } from '../support/browser.js';
import { CENTER, Person } from './center-support.js';

const site = useSite();

for (const [theme, viewport] of [
  ['light', { ...PHONE, width: 360 }],
  ['dark', undefined],
] as const) {
  test(`every screen passes axe and fits its width: ${theme}, ${viewport ? 'phone' : 'desktop'}`, async () => {
    const person = await Person.arrive(
      site,
      `<mg-game-center theme="${theme}" exit-label="Back to chat"></mg-game-center>`,
      { viewport },
    );
    async function check(selector: string) {
      await person.see(selector);
      await until(person.page, () =>
        findAll('*').every((element) =>
          element.getAnimations().every(({ effect }) => effect.getTiming().duration > 5000),
        ),
      );
      assert.deepEqual(await axeViolations(person.page), [], selector);
      const overflowing = await person.page.evaluate(
        () => findAll('.screen, .toolbar').filter((box) => box.scrollWidth > box.clientWidth).length,
      );
      assert.equal(overflowing, 0, selector);
    }
    await person.choose('Seats', '9');
    await check('.setup');
    await person.press('My Agents');
    await check('.dossier');
    await person.press('Clone', 'Publish');
    await check('.range');
    await person.press('Arena');
    await person.choose('Hands', '1,000');
    await check('.entrants');
    await person.press('Run the Arena');
    await check('.report');
    await person.press('My Agents', 'Otto', 'Challenge heads-up');
    await person.see('button:enabled', 'Fold');
    await person.press('Room options', 'Close room');
    await check('[role=alertdialog]');
    await person.press('Back to lobby', 'My Tables');
    await check('.entry');
  });
}

test('it follows the language of the page, refusals included', async () => {
  const person = await Person.arrive(site, CENTER, { lang: 'zh-Hant' });
  await person.press('競技場', '伊', '開始比賽');
  await person.see('[role=alert]', '請選擇 2 至 8 個');
  await person.page.evaluate(() => (document.documentElement.lang = 'zh-CN'));
  await person.see('h2', '智能体竞技场');
  await person.page.evaluate(() => (document.documentElement.lang = 'not a tag'));
  await person.see('h2', 'Agent Arena');
});

/** Runs in the page: lists in `moved` each box that is not where it was in its first frame. */
function watchBoxes() {
  const places = new WeakMap();
  window.moved = new Set();
  requestAnimationFrame(function look() {
    const scrolled = find('.screen')?.scrollTop;
    for (const box of findAll('.card:not(.scene *), .picker, .side, .felt')) {
      const { x, y } = box.getBoundingClientRect();
      const place = `${Math.round(x)} ${Math.round(y + scrolled)}`;
      if (!places.has(box)) places.set(box, place);
      if (places.get(box) !== place) moved.add(box.className);
    }
    requestAnimationFrame(look);
  });
}

test('nothing moves while a screen opens', async () => {
  const person = await Person.arrive(site, CENTER, { before: `(${watchBoxes})()` });
  for (const [button, lastPart] of [
    ['Lobby', '.picker'],
    ['My Agents', '.facts'],
    ['Clone', '.meters[aria-busy=false]'],
    ['Lobby', '.picker'],
    ['Deal me in', '.plate'],
  ]) {
    await person.press(button);
    await person.see(lastPart);
    await until(person.page, () => find('mg-portrait').shadowRoot.querySelector('path'));
    assert.deepEqual(await person.page.evaluate('[...moved]'), [], button);
  }
});
