import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { createPluginServer } from '../../cli/server.mjs';
import { explain, type Fault } from '../../src/core/faults.js';
import { translator } from '../../src/runtime/language.js';
import { folderWith, textGame } from '../plugins/support.js';
import { click, DIST, eventsOf, find, Site, sleep, until, untilStatus, useSite } from '../support/browser.js';
import { playFile, shownText, untilShown } from './plugins-support.js';

const site = useSite();

function serve(files: Record<string, string>): string[] {
  return Object.entries(files).map(([path, body]) => (site.files.set(`/${path}`, { body }), path));
}

async function load(urls: string[], head?: string, library = '/dist/mini-games.js') {
  const page = await site.visit('', { head });
  return page.evaluate(`import('${library}').then(async ({loadPlugins, getGame}) => {
    const {games, errors} = await loadPlugins(${JSON.stringify(urls)});
    return {titles: games.map(({title}) => title), errors: errors.map(({message}) => message), snake: getGame('snake').title};
  })`) as Promise<{ titles: string[]; errors: string[]; snake: string }>;
}

test('every export form is read, by file name; the later of one id wins and keeps the earlier place', async () => {
  const urls = serve({
    'a/z.mjs': `export const games = [${textGame('one', `name: 'one again'`)}, ${textGame('builtin.snake', 'enable: false')}]`,
    'z/b.js': `export default [${textGame('one')}]; export const game = ${textGame('two')}, games = ${textGame('three')}`,
  });
  assert.deepEqual(await load(urls), { titles: ['one again', 'two', 'three'], errors: [], snake: 'Snake' });
});

test('each bad file is named with its cause, and hides no other', async () => {
  const urls = serve({
    'a.mjs': 'export default {;',
    'b.mjs': `export default [${textGame('lame', 'tick: undefined')}, ${textGame('sound')}]`,
    'c.mjs': 'export const other = 1',
    'd.mjs': `import 'node:fs'`,
    'e.cjs': 'module.exports = {}',
    'f.mjs': `export default {id: 'f', title: 'F', engine: {id: 'f'}, controls: {}, view: {}}`,
    'g.html': '',
    'z.mjs': `export default ${textGame('last')}`,
  });
  const { titles, errors } = await load([...urls, 'h.mjs']);
  assert.deepEqual(titles, ['sound', 'last']);
  const causes = [
    /^a\.mjs: syntax error/,
    /^b\.mjs: in lame, "tick"/,
    /^c\.mjs: it exports no game/,
    /^d\.mjs: .*Node module "node:fs"/,
    /^e\.cjs: .*written for Node/,
    /^f\.mjs: .*"engine.rulesVersion" is missing/,
    /^g\.html: it is served as text\/html/,
    /^h\.mjs: not found/,
  ];
  assert.equal(errors.length, causes.length);
  errors.sort().forEach((error, index) => assert.match(error, causes[index]));
});

test('what is wrong with a file can be told in each language, with the file’s name and the values', async () => {
  const urls = serve({
    'a.mjs': '',
    'b.mjs': '(',
    'c.mjs': `import 'node:fs'`,
    'd.mjs': `throw new Error('its own')`,
  });
  const page = await site.visit('');
  const errors = (await page.evaluate(`import('/dist/mini-games.js')
    .then(({loadPlugins}) => loadPlugins('${urls.join(' ')} e.mjs'))
    .then(({errors}) => errors.map(({text, values}) => ({text, values})))`)) as Fault[];
  const causes = [
    /^a\.mjs.*default/,
    /^b\.mjs.*Unexpected/,
    /^c\.mjs.*node:fs/,
    /^d\.mjs.*its own/,
    /^e\.mjs.*404/,
  ];
  for (const tag of ['zh', 'zh-TW']) {
    const t = translator('en', [{ texts: JSON.parse(readFileSync(`locales/${tag}.json`, 'utf8')) }]);
    causes.forEach((cause, index) => {
      const told = explain(Object.assign(new Error(), errors[index]), t);
      assert.match(told, cause);
      assert.match(told, /\p{Script=Han}/u);
    });
  }
});

test('a file that never finishes loading is given up', async () => {
  const urls = serve({ 'a.mjs': 'await new Promise(() => {})', 'b.mjs': `export default ${textGame('b')}` });
  const hurry = `<script>{ const set = setTimeout; window.setTimeout = (run, ms, ...rest) => set(run, ms / 4, ...rest) }</script>`;
  const { titles, errors } = await load(urls, hurry);
  assert.deepEqual([titles, errors], [['b'], ['a.mjs: no answer in 10 s']]);
});

test('a URL is read against the page when the library comes from another origin', async (context) => {
  const other = await new Site().serve();
  context.after(() => other.stop());
  const urls = serve({ 'near.mjs': `export default ${textGame('near')}` });
  assert.deepEqual((await load(urls, '', `${other.origin}/dist/mini-games.js`)).titles, ['near']);
});

test('Text Snake stands in for Snake until it is unregistered, with a best score of its own', async () => {
  const page = await playFile(site, '/examples/plugins/code-breaker.mjs', {
    before: 'Math.random = () => 0.5',
  });
  await page.evaluate(`library.loadPlugins('/examples/plugins/text-snake.mjs').then((loaded) => {
    window.loaded = loaded;
    return Object.assign(game, {game: 'snake'}).start();
  })`);
  await untilShown(page, 'Press an arrow');
  await page.keyboard.press('ArrowRight');
  await untilStatus(page, 'ended');
  assert.equal(await page.evaluate('game.best'), 20, 'two apples lie in its way');
  await page.evaluate('loaded.unregister()');
  await untilStatus(page, 'ready');
  assert.equal(await page.evaluate('game.best'), 0);
  await find(page, 'canvas');
});

test('the panel fetches its plugins on first opening, describes them in its language, and shows their errors', async () => {
  const urls = serve({
    'good.mjs': `export default [${textGame('good', `description: {zh: '简', en: 'In English'}`)}, ${textGame('bare', 'description: null')}]`,
  });
  const page = await site.visit(`<mini-games-panel plugins="${urls} gone.mjs"></mini-games-panel>`, {
    lang: 'zh-TW',
  });
  await find(page, '[part=launcher]');
  await sleep(100);
  assert.ok(!site.requests.includes('/good.mjs'));
  await click(page, '[part=launcher]');
  await untilShown(page, 'In English');
  await untilShown(page, 'gone.mjs：找不到檔案');
  await page.evaluate(`document.documentElement.lang = 'zh-CN'`);
  await untilShown(page, '简');
  for (let toggles = 0; toggles < 2; toggles++)
    await page.evaluate(`document.querySelector('mini-games-panel').toggle()`);
  assert.deepEqual(
    (await eventsOf(page, 'error')).map(({ error }) => error),
    ['gone.mjs: not found (HTTP 404)'],
  );
});

test('fields that a text game has for its own use do not break the list of games', async () => {
  const urls = serve({
    'odd.mjs': `export default ${textGame('odd', `title: {big: true}, description: {en: null, fr: 'Bizarre'}`)}`,
  });
  const page = await site.visit(`<mini-games-panel open plugins="${urls}"></mini-games-panel>`);
  const card = await find(page, '[data-game=odd]');
  assert.equal(
    await card.evaluate(({ textContent }) => textContent.trim().replace(/\s+/g, ' ')),
    'o odd Bizarre',
  );
});

test('a game that names a plugin waits for it, gets the keys, and is there again after a reload', async () => {
  const urls = serve({
    'slow.mjs': `await new Promise((done) => setTimeout(done, 300));
      export default ${textGame('slow', `handleInput: (_, key) => key, render: ({input}) => ['typed ' + input]`)}`,
  });
  const page = await site.visit(`<mini-games-panel plugins="${urls}"></mini-games-panel>`);
  for (const id of ['slow', '']) {
    await page.evaluate(`document.querySelector('mini-games-panel').show('${id}')`);
    await untilStatus(page, 'playing');
    await page.keyboard.press('k');
    await untilShown(page, 'typed k');
    assert.deepEqual(await eventsOf(page, 'error'), []);
    await page.reload();
  }
});

/** The command's page, open on a folder with these files, and a way to save one. */
async function openFolder(context: TestContext, files: Record<string, string>) {
  const folder = folderWith(context, files);
  const server = createPluginServer({ folder, dist: DIST }).listen(0, '127.0.0.1');
  context.after(() => server.close());
  await once(server, 'listening');
  const page = await site.open(`http://127.0.0.1:${server.address().port}/`);
  return { page, folder, save: (file: string, code: string) => writeFileSync(join(folder, file), code) };
}

test('under the command, the list follows files as they are mended, added and removed', async (context) => {
  const longName = `${'蛇'.repeat(40)}.mjs`;
  const { page, folder, save } = await openFolder(context, {
    'first.mjs': '',
    'disk.mjs': `import 'node:fs'`,
    [longName]: '(',
  });
  await untilShown(page, 'first.mjs: it exports no game');
  await untilShown(page, 'disk.mjs: it imports the Node module "node:fs"');
  await untilShown(page, `${longName}: line 1`);
  save('first.mjs', readFileSync('examples/plugins/code-breaker.mjs', 'utf8'));
  await untilShown(page, 'Code Breaker');
  assert.doesNotMatch(await shownText(page), /exports no game/);

  save(
    'own.mjs',
    `import {getGames, registerGame} from 'mini-games-panel'; getGames(); registerGame(${textGame('by-itself')})`,
  );
  await untilShown(page, 'by-itself');
  for (const file of ['first.mjs', 'disk.mjs', longName]) rmSync(join(folder, file));
  save('added.mjs', `export default ${textGame('added')}`);
  await untilShown(page, 'added');
  assert.doesNotMatch(await shownText(page), /Code Breaker|\.mjs/);
  assert.match(await shownText(page), /by-itself/);
  rmSync(join(folder, 'own.mjs'));
  await until(page, `import('/dist/mini-games.js').then(({getGame}) => !getGame('by-itself'))`);
});

test('under the command, the game on show follows its file through a save, a slip and the mending', async (context) => {
  const version = (word: string) =>
    `exports.games = [${textGame('mine', `render: () => ['${word} ' + process.env.HOME]`)}]`;
  const { page, save } = await openFolder(context, { 'mine.cjs': version('first') });
  await click(page, '[data-game=mine]');
  await untilShown(page, 'first undefined');
  save('mine.cjs', version('second'));
  await untilShown(page, 'second undefined');
  save('mine.cjs', '\n{');
  await untilShown(page, 'mine.cjs: line 2');
  save('mine.cjs', `exports.game = ${textGame('mine', `handleInput() { throw new Error('a slip') }`)}`);
  await untilStatus(page, 'playing');
  await page.keyboard.press('x');
  await untilShown(page, 'a slip');
  save('mine.cjs', version('third'));
  await untilShown(page, 'third undefined');
  await click(page, '[aria-label^=Restart]');
  await until(page, `events.at(-1).type === 'start'`);
  assert.match(await shownText(page), /third undefined/);
});
