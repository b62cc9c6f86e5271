import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { find, PHONE, STRICT_POLICY, until, useSite } from '../support/browser.js';

const site = useSite();
site.files.set('/host.css', {
  body: 'html { width: 100% } body { margin: 0 } main { height: 3000px } ::-webkit-scrollbar { width: 15px }',
});
const HEAD =
  '<link rel="stylesheet" href="/host.css"><script type="module" src="/dist/mini-games.js"></script>';
const PAGE = '<main id="main"></main><mini-games-panel id="panel" dock></mini-games-panel>';

/** Waits until the page's content lies between these edges. */
const untilBetween = (page: Page, left: number, right: number) =>
  until(page, `(({ left, right }) => left === ${left} && right === ${right})(main.getBoundingClientRect())`);

const TRACES = `[document.documentElement.cloneNode().outerHTML, document.body.cloneNode().outerHTML,
  document.head.innerHTML, document.adoptedStyleSheets.length, scrollY, main.offsetWidth]`;

test('a docked drawer makes room on either side, in either direction, and leaves no trace', async () => {
  const page = await site.visit(PAGE, { head: HEAD, headers: { 'content-security-policy': STRICT_POLICY } });
  await page.evaluate(`document.documentElement.style.margin = '0 7px'; scrollTo(0, 500);
    document.adoptedStyleSheets = [new CSSStyleSheet()]`);
  for (const dir of ['ltr', 'rtl']) {
    for (const side of ['right', 'left']) {
      await page.evaluate(`document.dir = '${dir}'; panel.side = '${side}'`);
      const before = await page.evaluate(TRACES);
      await page.evaluate('panel.show()');
      const drawer = (await (await find(page, '[part=drawer]')).boundingBox())!;
      const main = (await (await find(page, 'main')).boundingBox())!;
      const [first, second] = side === 'left' ? [drawer, main] : [main, drawer];
      assert.equal(first.x + first.width, second.x, `${dir} ${side}`);
      assert.equal(
        await page.evaluate(
          '(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)(document.documentElement)',
        ),
        0,
      );
      await page.evaluate('panel.hide()');
      assert.deepEqual(await page.evaluate(TRACES), before);
    }
  }
});

test("the room follows the drawer's edge, the window, `dock` and removal, and survives a morph", async () => {
  const page = await site.visit(PAGE);
  await page.evaluate(`window.panel = panel; document.body.style.margin = 0; panel.show()`);
  await untilBetween(page, 0, 600);
  await page.setViewport({ width: 1000, height: 800 });
  await untilBetween(page, 0, 500);
  await page.mouse.move(500, 400);
  await page.mouse.down();
  await page.mouse.move(400, 400, { steps: 2 });
  await untilBetween(page, 0, 400);
  await page.mouse.up();
  const told = `getComputedStyle(main).getPropertyValue('--mg-dock-right')`;
  assert.equal(await page.evaluate(told), '600px');
  for (const [change, right] of [
    [`document.head.replaceChildren(); document.documentElement.removeAttribute('style')`, 400],
    ['panel.dock = false', 1000],
    ['panel.dock = true', 400],
    ['panel.hidden = true', 1000],
    ['panel.hidden = false', 400],
    ['panel.remove()', 1000],
    ['document.body.prepend(panel)', 400],
  ] as const) {
    await page.evaluate(change);
    await untilBetween(page, 0, right);
  }
});

test('the paragraph that is being read stays where it is, and the page comes back to the pixel', async () => {
  const text = `<p>${'Some words to wrap. '.repeat(40)}</p>`.repeat(60);
  const page = await site.visit(
    `<nav style="position:sticky;top:0">Menu</nav>${PAGE.replace('</main>', `${text}</main>`)}`,
  );
  const place = `[scrollY, main.children[30].getBoundingClientRect().top]`;
  await page.evaluate('main.children[30].scrollIntoView(); scrollBy(0, -5)');
  const before = await page.evaluate(place);
  await page.evaluate('panel.show()');
  const [scrolled, top] = await page.evaluate(place);
  assert.ok(scrolled > before[0] && Math.abs(top - before[1]) < 1, `${before} became ${scrolled},${top}`);
  await page.evaluate('panel.hide()');
  assert.deepEqual(await page.evaluate(place), before);
});

test('two panels share the page, and each gives back only its own room', async () => {
  const other = '<mini-games-panel id="other" dock side="left" no-storage></mini-games-panel>';
  const page = await site.visit(`${PAGE}${other}<style>#other::part(drawer) { width: 400px }</style>`);
  await page.evaluate(`document.body.style.margin = 0; Promise.all([panel.show(), other.show()])`);
  await untilBetween(page, 400, 600);
  await page.evaluate(`other.side = 'right'`);
  await untilBetween(page, 0, 600);
  await page.evaluate('panel.hide()');
  await untilBetween(page, 0, 800);
  await page.evaluate('other.remove()');
  assert.equal(await page.evaluate('document.adoptedStyleSheets.length'), 0);
});

test('where the drawer is a full-screen sheet, the page keeps its width', async () => {
  const page = await site.visit(PAGE, { head: HEAD, viewport: PHONE });
  await page.evaluate('panel.show()');
  await find(page, '[part=card]');
  assert.equal(await page.evaluate('main.offsetWidth'), PHONE.width);
});
