import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test, type TestContext } from 'node:test';
import { convertPlugin } from '../../cli/convert.mjs';
import { folderWith, textGame } from './support.js';

async function converted(context: TestContext, files: Record<string, string | Buffer>) {
  const code = await convertPlugin(folderWith(context, files), Object.keys(files)[0]);
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** Starts the command, and returns a way to ask it for a path exactly as written. */
async function serve(context: TestContext, args: string[], env = {}) {
  const child = spawn(process.execPath, ['cli/main.mjs', ...args, '--port', '0'], {
    env: { ...process.env, ...env },
  });
  context.after(() => child.kill());
  const { port } = new URL(/http:\S+/.exec(`${(await once(child.stdout, 'data'))[0]}`)![0]);
  return async (path: string, headers = {}) => {
    const [response] = await once(get({ host: 'localhost', port, path, headers }), 'response');
    return { status: response.statusCode, body: await text(response) };
  };
}

test('CommonJS is converted together with the files that it requires', async (context) => {
  const { default: game } = await converted(context, {
    'a.cjs': `module.exports = {level: require('./lib/levels.json')[0]}`,
    'lib/levels.json': '[7]',
  });
  assert.equal(game.level, 7);
});

test('process.env is empty, however it is reached', async (context) => {
  const { default: seen } = await converted(context, {
    'a.mjs': `import {env} from 'node:process'; const {PATH} = process.env;
      export default [PATH, env.PATH, process.env.NODE_ENV, globalThis.process.env.PATH, global.process.env.PATH, Object.keys(process.env)]`,
  });
  assert.deepEqual(seen, [...Array(5).fill(undefined), []]);
});

test('Node modules that mean something in a browser work, and so does the library’s core', async (context) => {
  const { default: seen } = await converted(context, {
    'a.js': `import {randomInt} from 'crypto'; import {performance} from 'node:perf_hooks'; import {setTimeout} from 'timers';
      import {nextInt, seedRandom} from 'mini-games-panel/core';
      await new Promise((done) => setTimeout(done));
      export default [randomInt(5, 6), randomInt(1), performance.now() > 0, nextInt(seedRandom('a'), 1)]`,
  });
  assert.deepEqual(seen, [5, 0, true, 0]);
});

test('any other Node module is named, and a plugin may catch that and go on', async (context) => {
  for (const source of [`import {readFileSync} from 'node:fs'; readFileSync('x')`, `require('fs/promises')`])
    await assert.rejects(
      converted(context, { 'a.js': source }),
      /Node module "(node:)?fs.*browser does not have/,
    );
  const { default: game } = await converted(context, {
    'a.cjs': `try { require('os') } catch { exports.alone = true }`,
  });
  assert.equal(game.alone, true);
});

test('a file that cannot be converted says where and why', async (context) => {
  await assert.rejects(converted(context, { 'a.js': '\nexport default {;' }), /line 2: Expected/);
  await assert.rejects(converted(context, { 'a.js': `import './b.js'`, 'b.js': '(' }), /b\.js, line 1/);
  await assert.rejects(converted(context, { 'a.js': Buffer.from('"é"', 'latin1') }), /not UTF-8/);
  await assert.rejects(converted(context, { 'a.js': ' '.repeat(6 * 2 ** 20) }), /larger than 5 MB/);
});

test('a byte order mark, CRLF and capitals in the name change nothing', async (context) => {
  assert.equal((await converted(context, { 'A.MJS': '\ufeffexport default `a\r\nb`\r\n' })).default, 'a\nb');
});

test('the plugins of the usual folder are listed, under URLs that change with their code', async (context) => {
  const names = ['a b#.js', 'b.mjs', 'c.cjs', 'notes.txt', '.#lock.js', 'lib/d.js'];
  const home = folderWith(
    context,
    Object.fromEntries(names.map((name) => [`.snow/plugin/games/${name}`, ''])),
  );
  const ask = await serve(context, [], { HOME: home, USERPROFILE: home });
  const list = async () => JSON.parse((await ask('/plugins.json')).body).urls.sort();
  const before = await list();
  assert.deepEqual(
    before.map((url) => url.split('?')[0]),
    ['/plugins/a%20b%23.js', '/plugins/b.mjs', '/plugins/c.cjs'],
  );
  writeFileSync(join(home, '.snow/plugin/games/a b#.js'), `export default ${textGame('edited')}`);
  const after = await list();
  assert.deepEqual(
    after.map((url, index) => url === before[index]),
    [false, true, true],
  );
  assert.match((await ask(after[0])).body, /edited/);
});

test('nothing outside the folder is served, by path, import or link', async (context) => {
  const root = folderWith(context, {
    'private.js': 'export default "kept back"',
    'games/notes.txt': 'kept back',
    'games/reach.js': `export {default} from '../private.js'`,
  });
  symlinkSync(join(root, 'private.js'), join(root, 'games/link.js'));
  const ask = await serve(context, [join(root, 'games')]);
  for (const path of ['/plugins/reach.js', '/plugins/link.js'])
    assert.match((await ask(path)).body, /^throw new Error\(.*lies outside the plugin folder"\);\n$/);
  const paths = [
    '/plugins/../private.js',
    '/plugins/..%2fprivate.js',
    '/plugins/notes.txt',
    '/dist/../package.json',
    '/dist/..%2fpackage.json',
    '/..%2fmain.mjs',
    '/demo/',
  ];
  for (const path of paths) assert.equal((await ask(path)).status, 404, path);
  assert.equal((await ask('/%')).status, 400);
  assert.equal((await ask('/plugins.json', { host: 'other.test' })).status, 403);
  assert.match((await ask('/')).body, /<mini-games-panel>/);
});

test('a bad command line is refused with its cause', () => {
  const cases = {
    'no-such-folder': /there is no folder/,
    'package.json': /is a file/,
    '--port=x': /no port number/,
    '--nope': /--nope/,
  };
  for (const [argument, cause] of Object.entries(cases)) {
    const { status, stderr } = spawnSync(process.execPath, ['cli/main.mjs', argument], { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});
