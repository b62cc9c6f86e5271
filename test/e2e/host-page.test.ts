import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  click,
  clickText,
  eventsOf,
  find,
  Site,
  STRICT_POLICY,
  until,
  untilIdle,
  untilStatus,
  useSite,
} from '../support/browser.js';

const site = useSite();
const TALL = '<div style="height:3000px"></div>';

test('a boolean attribute that says "false", as React 18 writes it, is off', async () => {
  const flags = (value: string) => `no-storage=${value} sound=${value} autostart=${value} open=${value}`;
  const page = await site.visit(
    ['false', 'true'].map((value) => `<mg-2048 ${flags(value)}></mg-2048>`).join('') +
      `<mini-games-panel ${flags('false')}></mini-games-panel>`,
  );
  await untilStatus(page, 'ready');
  const isOn = await page.$$eval('[sound]', (all) =>
    all.map(({ noStorage, sound, autostart, open }) => [noStorage, sound, autostart ?? open]),
  );
  assert.deepEqual(
    isOn,
    [false, true, false].map((value) => Array(3).fill(value)),
  );
  await page.$eval('mini-games-panel', (panel) => panel.show());
  assert.equal(await page.$eval('mini-games-panel', (panel) => panel.getAttribute('open')), '');
});

test('loading the library twice gives one registry and no exception', async () => {
  const page = await site.visit('<mg-game game="late"></mg-game><mg-snake></mg-snake>');
  await untilStatus(page, 'ready', 'mg-snake');
  await page.evaluate(`import('/dist/mini-games.js?again').then((again) => void (window.MiniGames = again))`);
  await page.evaluate(
    `MiniGames.registerGame({id: 'late', title: 'Late', create: () => ({start() {}, pause() {}, resume() {}, destroy() {}})})`,
  );
  await untilStatus(page, 'ready', 'mg-game');
  assert.ok(
    await page.evaluate(
      `import('/dist/mini-games.js').then((first) => first.getGames().length === MiniGames.getGames().length && customElements.get('mg-snake') === first.SnakeElement)`,
    ),
  );
});

test('properties set before the tag is defined take effect', async () => {
  const page = await site.visit(
    `<mg-snake id="game"></mg-snake><script>game.seed = 'early'; game.autostart = true</script>`,
  );
  await untilStatus(page, 'playing');
  assert.equal(await page.evaluate('game.getReplay().then(({seed}) => seed)'), 'early');
});

test('panel and game work under a strict policy with Trusted Types, and fetch nothing but their chunks', async () => {
  const page = await site.visit('<mini-games-panel sound></mini-games-panel>', {
    lang: 'zh',
    headers: { 'content-security-policy': STRICT_POLICY },
  });
  await click(page, '[part=launcher]');
  await click(page, '[data-game=minesweeper]');
  await clickText(page, '开始');
  await click(page, '#cell-40');
  await page.keyboard.press('h');
  await find(page, '.advice');
  assert.deepEqual(
    site.requests.filter((path) => !/^\/(page-|dist\/)/.test(path)),
    [],
  );
});

test('chunks load from another origin', async (context) => {
  const cdn = await new Site().serve();
  context.after(() => cdn.stop());
  const page = await site.visit('<mg-tetris autostart></mg-tetris>', {
    head: `<script type="module" src="${cdn.origin}/dist/mini-games.js"></script>`,
  });
  await untilStatus(page, 'playing');
  assert.ok(!site.requests.some((path) => path.startsWith('/dist/')));
});

for (const css of [
  'transform:rotate(20deg) scale(.7)',
  'zoom:1.3',
  'direction:rtl;writing-mode:vertical-rl;font:60px/3 serif;letter-spacing:9px',
]) {
  test(`a click lands on its cell under an ancestor with ${css}`, async () => {
    const reset =
      '<style>html{font-size:3px}*{margin:0;box-sizing:content-box;text-transform:uppercase}canvas,button{width:9px!important}</style>';
    const page = await site.visit(
      `${reset}<div style="width:500px;height:560px;margin-left:150px;${css}"><mg-minesweeper id="game" autostart></mg-minesweeper></div>`,
    );
    await untilStatus(page, 'playing');
    await (await find(page, '#cell-10')).click();
    assert.deepEqual(await page.evaluate('game.getReplay().then(({actions}) => actions[0].slice(1))'), [
      'reveal',
      10,
    ]);
    const sides = await page.$eval('>>> canvas', ({ offsetWidth, offsetHeight }) => [
      offsetWidth,
      offsetHeight,
    ]);
    assert.ok(
      sides.every((side) => side > 300),
      `${sides}`,
    );
  });
}

test('the keys of a game neither scroll the page nor reach its shortcuts; all others pass, and Tab leaves', async () => {
  const spy = `<script>heard = []; for (const type of ['keydown', 'keyup']) document.addEventListener(type, (event) => heard.push(event.key), true)</script>`;
  const page = await site.visit(`<mg-tetris id="game"></mg-tetris><input id="after">${TALL}${spy}`);
  await untilStatus(page, 'ready');
  await clickText(page, 'Start');
  for (const key of ['ArrowDown', 'Space', 'x', 'k']) await page.keyboard.press(key);
  await page.keyboard.down('Control');
  await page.keyboard.press('c');
  await page.keyboard.up('Control');
  assert.deepEqual(await page.evaluate('[scrollY, heard]'), [0, ['k', 'k', 'Control', 'c', 'c', 'Control']]);
  await page.keyboard.press('Tab');
  await page.keyboard.type('x p');
  assert.equal(await page.evaluate('after.value'), 'x p');
  assert.equal((await eventsOf(page, 'pause'))[0].reason, 'blur');
});

test('of ten games only the focused one hears keys, and only those in view load', async () => {
  const page = await site.visit('<mg-2048 autostart style="height:380px"></mg-2048>'.repeat(10));
  await until(page, `events.filter(({type}) => type === 'start').length === 3`);
  await page.evaluate(() => document.querySelectorAll('mg-2048')[1].start());
  for (const key of 'ad') await page.keyboard.press(key);
  const games = await page.$$eval('mg-2048', (games) =>
    Promise.all(
      games.map(async (game) =>
        game.status === 'loading' ? '-' : Math.sign((await game.getReplay()).actions.length),
      ),
    ),
  );
  assert.equal(games.join(''), '010-------');
});

test('a game out of view or in a hidden tab pauses and costs nothing, then counts down and resumes', async () => {
  const page = await site.visit(`<mg-snake autostart></mg-snake>${TALL}`);
  await untilStatus(page, 'playing');
  await page.evaluate('scrollTo(0, 2000)');
  await untilStatus(page, 'paused');
  await untilIdle(page);
  await page.evaluate('scrollTo(0, 0)');
  await untilStatus(page, 'playing');
  const other = await site.visit('', { beside: page });
  await other.bringToFront();
  await untilStatus(page, 'paused');
  await untilIdle(page);
  await page.$eval('mg-snake', ({ shadowRoot }) => {
    const note = () => (window.counted ||= !!shadowRoot.querySelector('.countdown'));
    new MutationObserver(note).observe(shadowRoot, { childList: true, subtree: true });
  });
  await page.bringToFront();
  await untilStatus(page, 'playing');
  assert.equal(await page.evaluate('counted'), true);
  assert.deepEqual(
    (await eventsOf(page, 'pause')).map(({ reason }) => reason),
    ['offscreen', 'hidden'],
  );
});

test('removal leaves no listener, timer, frame or audio, and lets the elements be collected', async () => {
  const page = await site.visit('<button>Gesture</button>', {
    before:
      'audio = []; AudioContext = class extends AudioContext { constructor() { super(); audio.push(this); } }',
  });
  const session = await page.createCDPSession();
  const listeners = async () => {
    const counts = ['window', 'document'].map(async (expression) => {
      const { result } = await session.send('Runtime.evaluate', { expression });
      return (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId! })).listeners
        .length;
    });
    return Promise.all(counts);
  };
  await page.click('button');
  const before = await listeners();
  await page.evaluate(async () => {
    window.removed = [];
    for (const tag of ['mg-tetris', 'mg-minesweeper', 'mini-games-panel']) {
      const element = Object.assign(document.createElement(tag), { sound: true });
      document.body.append(element);
      await (element.start?.() ?? element.show('snake'));
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: ' ', code: 'Space', bubbles: true }),
      );
      await new Promise((resolve) => window.delay(resolve, 400));
      element.remove();
      window.removed.push(new WeakRef(element));
    }
  });
  await untilIdle(page);
  await until(page, `audio.length && audio.every(({state}) => state === 'closed')`);
  assert.deepEqual(await listeners(), before);
  await page.click('button');
  await session.send('HeapProfiler.collectGarbage');
  assert.deepEqual(await page.evaluate('removed.map((element) => !!element.deref())'), [false, false, false]);
});
