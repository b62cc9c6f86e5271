import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { buildSync } from 'esbuild';
import type { Page } from 'puppeteer-core';
import { click, find, PHONE, until, untilStatus, useSite, type Visit } from '../support/browser.js';
import { drag, middleOf, play2048, playOverModal, swipe } from '../support/guest.js';
import { projectWith } from './support.js';

const site = useSite();
let folder: string;

before(async () => {
  folder = await projectWith(
    'bootstrap@5.3.9',
    '@radix-ui/react-dialog@1.3.8',
    'react@19.3.1',
    'react-dom@19.3.1',
    'focus-trap@8.2.6',
    'swiper@14.5.0',
    'idiomorph@0.8.0',
    '@hotwired/turbo@8.0.23',
  );
  for (const path of ['bootstrap/dist/css/bootstrap.css', 'swiper/swiper.css'])
    site.files.set(`/${path.split('/').at(-1)}`, {
      body: readFileSync(join(folder, 'node_modules', path), 'utf8'),
    });
});

/** Visits a page, and runs there a script that may import the libraries. */
async function visitWith(body: string, contents: string, visit?: Visit): Promise<Page> {
  const page = await site.visit(body, visit);
  await page.evaluate(
    buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, write: false }).outputFiles[0].text,
  );
  return page;
}

const PANEL = '<mini-games-panel id="panel"></mini-games-panel>';
const BOOTSTRAP = '<link rel="stylesheet" href="/bootstrap.css">';

/** Each opens a dialog with this content, in a page that has `outside` too. The dialog matches `OPEN` until it is shut. */
const DIALOGS: Record<string, (content: string, outside: string) => Promise<Page>> = {
  Bootstrap: (content, outside) =>
    visitWith(
      `${BOOTSTRAP}<div id="box" class="modal" tabindex="-1"><div class="modal-dialog"><div class="modal-content">${content}</div></div></div>${outside}`,
      `import {Modal} from 'bootstrap'; new Modal(box).show()`,
    ),
  Radix: (content, outside) =>
    visitWith(
      outside,
      `import {Root, Portal, Overlay, Content, Title} from '@radix-ui/react-dialog';
      import {createElement as h} from 'react';
      import {createRoot} from 'react-dom/client';
      createRoot(document.body.appendChild(document.createElement('div'))).render(
        h(Root, {defaultOpen: true}, h(Portal, {}, h(Overlay), h(Content, {'aria-describedby': undefined},
          h(Title, {}, 'Settings'), h('div', {dangerouslySetInnerHTML: {__html: ${JSON.stringify(content)}}})))))`,
    ),
  'focus-trap': (content, outside) =>
    visitWith(
      `<div id="box" role="dialog">${content}</div>${outside}`,
      `import {createFocusTrap} from 'focus-trap'; const trap = createFocusTrap(box).activate();
      addEventListener('mg-open', () => trap.pause());
      addEventListener('mg-close', () => trap.unpause())`,
    ),
};

const OPEN = '[role=dialog]';

for (const [library, open] of Object.entries(DIALOGS)) {
  test(`show() over a ${library} modal gives a drawer that works, and the modal is open and usable afterwards`, async () => {
    const page = await open('<input id="field">', PANEL);
    await page.setViewport({ width: 1000, height: 600 });
    await click(page, '#field');
    await playOverModal(page);
    await page.keyboard.type('ok');
    assert.equal(await page.$eval(`${OPEN} #field`, ({ value }) => value), 'ok');
  });
}

for (const [library, open] of Object.entries(DIALOGS)) {
  test(`in a ${library} dialog, Tab goes through the buttons of two games and round again`, async () => {
    const games =
      '<mg-2048 id="one" style="height:300px"></mg-2048><mg-snake id="two" style="height:300px"></mg-snake>';
    const page = await open(`<input id="field">${games}`, '<a href="#">Outside</a>');
    for (const game of ['#one', '#two']) {
      await find(page, game);
      await untilStatus(page, 'ready', game);
    }
    const tour = async () => {
      const stops = [];
      await page.focus('#field');
      do {
        await page.keyboard.press('Tab');
        stops.push(
          await page.evaluate(
            '(({id, shadowRoot}) => `${id} ${shadowRoot?.activeElement.innerText ?? ""}`.trim())(document.activeElement)',
          ),
        );
      } while (stops.at(-1) !== 'field' && stops.length < 30);
      return stops.filter((stop) => /field|Start/.test(stop));
    };
    assert.deepEqual(await tour(), ['one Start', 'two Start', 'field']);
    await until(page, `!document.querySelector('#one[tabindex], #two[tabindex]')`);
    // Bootstrap lets the focus go to the browser's bar when nothing comes before the dialog.
    await page.evaluate(`document.body.insertAdjacentHTML('afterbegin', '<a href="#">Before</a>')`);
    await page.keyboard.down('Shift');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate('document.activeElement.id'), 'two');
  });
}

const GAME = '<mg-2048 id="game"></mg-2048>';

const CAROUSELS = {
  Swiper: [
    `<link rel="stylesheet" href="/swiper.css"><div class="swiper"><div class="swiper-wrapper">
      <div class="swiper-slide">${GAME}</div><div class="swiper-slide">Next</div></div></div>`,
    `import Swiper from 'swiper'; new Swiper('.swiper').on('slideChange', () => (window.hasTurned = true))`,
  ],
  Bootstrap: [
    `${BOOTSTRAP}<div id="box" class="carousel"><div class="carousel-inner">
      <div class="carousel-item active">${GAME}</div><div class="carousel-item">Next</div></div></div>`,
    `import {Carousel} from 'bootstrap'; new Carousel(box);
    box.addEventListener('slide.bs.carousel', () => (window.hasTurned = true))`,
  ],
};

for (const [library, [body, script]] of Object.entries(CAROUSELS)) {
  test(`a swipe turns a ${library} carousel only while its game is not being played`, async () => {
    const page = await visitWith(body, script, { viewport: PHONE });
    await page.evaluate('game.start()');
    const { y } = await middleOf(page, '[part~=canvas]');
    for (const gesture of [swipe, drag]) {
      await gesture(page, { x: 310, y }, -250, 0);
      await gesture(page, { x: 60, y }, 250, 0);
    }
    assert.ok(await page.evaluate('game.getReplay().then(({actions}) => actions.length > 1)'));
    assert.equal(await page.evaluate('window.hasTurned'), undefined);
    await page.evaluate('game.pause()');
    await swipe(page, { x: 310, y: y - 130 }, -250, 0);
    await until(page, 'window.hasTurned');
  });
}

const MORPHS = {
  Idiomorph: `import {Idiomorph} from 'idiomorph'; window.morph = Idiomorph.morph`,
  Turbo: `import {morphElements} from '@hotwired/turbo'; window.morph = morphElements`,
};

for (const [library, script] of Object.entries(MORPHS)) {
  test(`${library} leaves the drawer open and its round running, while the page's own \`open\` still rules`, async () => {
    const page = await visitWith(`<main>${PANEL}</main>`, script);
    const isOpenAfterMorphTo = (html: string) =>
      page.evaluate(async (html) => {
        morph(
          document.querySelector('main'),
          Object.assign(document.createElement('main'), { innerHTML: html }),
        );
        await panel.updateComplete;
        return panel.open;
      }, html);
    await page.evaluate(`panel.show('2048')`);
    await play2048(page);
    assert.equal(await isOpenAfterMorphTo(`${PANEL}<p>News</p>`), true);
    await untilStatus(page, 'playing');
    assert.equal(await page.evaluate(`panel.removeAttribute('open'); panel.open`), false);
    assert.equal(await isOpenAfterMorphTo(PANEL.replace('id=', 'open id=')), true);
    assert.equal(await isOpenAfterMorphTo(PANEL), false);
  });
}
