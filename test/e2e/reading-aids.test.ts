import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { click, clickText, find, PHONE, until, useSite } from '../support/browser.js';
import { dealAtTable, play2048 } from '../support/guest.js';

const site = useSite();

/** Runs in the page. `translate` does what Chrome's translator does: each text gives way to two nested `<font>`s. */
function addTranslator() {
  const nodesIn = (root) =>
    [...root.childNodes].flatMap((node) => [node, ...nodesIn(node.shadowRoot ?? node)]);
  const texts = () => nodesIn(document.body).filter((node) => node instanceof Text && node.data.trim());
  const translate = () => {
    for (const text of texts().filter(({ parentElement }) => !parentElement?.closest('font, svg'))) {
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).append(text.data);
      text.before(font);
      text.remove();
    }
  };
  const read = () =>
    texts()
      .map(({ data }) => data)
      .join('|');
  Object.assign(window, { translate, read, nodesIn });
}

const HURRY = 'setTimeout = (callback, ms) => delay(callback, ms / 10)';

const call = async (page: Page) => {
  await click(page, '[data-command=call][aria-disabled=false]');
  await until(page, () => /Flop/.test(read()));
  await find(page, '[data-command=call][aria-disabled=false]');
};

const SCENES: Record<
  string,
  [markup: string, start: (page: Page) => unknown, goOn: (page: Page) => unknown]
> = {
  'a game': ['<mg-2048 seed="1"></mg-2048>', (page) => find(page, '[part=overlay]'), play2048],
  "Hold'em": [
    '<mg-holdem seed="felt"></mg-holdem>',
    async (page) => {
      await page.evaluate(HURRY);
      await page.$eval('mg-holdem', (game) => game.start());
      await find(page, '[data-command=call][aria-disabled=false]');
    },
    call,
  ],
  'the panel': [
    '<mini-games-panel id="panel"></mini-games-panel>',
    (page) => page.evaluate(`panel.show().then(() => panel.notify('One'))`),
    (page) => page.evaluate(`panel.games = ['hop', 'aim']; panel.notify('Two')`),
  ],
  'the Center': [
    '<mg-game-center></mg-game-center>',
    (page) => clickText(page, 'My Agents').then(() => find(page, '.story')),
    (page) => click(page, 'li:nth-child(3) .person'),
  ],
};

for (const [name, [markup, start, goOn]] of Object.entries(SCENES)) {
  test(`once a page translator has replaced its texts, ${name} goes on to show what it would have shown`, async () => {
    const shown = [];
    for (const isTranslated of [false, true]) {
      const page = await site.visit(markup, { before: addTranslator });
      await start(page);
      const before = await page.evaluate(`${isTranslated} && translate(); read()`);
      await goOn(page);
      shown.push(await until(page, (before) => read() !== before && read(), before));
    }
    assert.equal(shown[1], shown[0]);
  });
}

test('under forced colours whatever is chosen or pressed stands out, and nothing else does', async () => {
  const page = await site.visit(
    '<mg-minesweeper id="game"></mg-minesweeper><mg-game-center id="center" hidden></mg-game-center>',
    { viewport: PHONE, before: addTranslator },
  );
  const session = await page.createCDPSession();
  await session.send('Emulation.setEmulatedMedia', {
    features: [{ name: 'forced-colors', value: 'active' }],
  });
  const check = async (expected: string) => {
    await find(page, expected);
    const wrong = await page.evaluate(() => {
      const probe = document.body.appendChild(document.createElement('i'));
      probe.style.cssText = 'forced-color-adjust:none;color:Highlight';
      const isChosen = (control) =>
        control.matches('[aria-pressed=true], [aria-current], :has([type=radio]:checked)');
      const standsOut = (control) =>
        getComputedStyle(control).backgroundColor === getComputedStyle(probe).color;
      return nodesIn(document.body)
        .filter((node) => node.matches?.('button:not(:active), label') && isChosen(node) !== standsOut(node))
        .map(({ textContent }) => textContent);
    });
    assert.deepEqual(wrong, []);
  };
  await check('label:has(:checked)');
  await page.evaluate('game.start()');
  await click(page, '[part~=pad] [aria-pressed=false]');
  await check('[part~=pad] [aria-pressed=true]');
  await page.evaluate('game.remove(); center.hidden = false');
  for (const tab of ['Arena', 'My Agents', 'Lobby']) {
    await clickText(page, tab);
    await check('[aria-pressed=true]');
  }
  await page.evaluate(HURRY);
  await dealAtTable(page);
  await click(page, '.presets [aria-disabled=false]');
  await check('.presets [aria-pressed=true]');
});
