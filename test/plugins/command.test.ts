import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test, type TestContext } from 'node:test';
import { pathToFileURL } from 'node:url';
import { convertPlugin } from '../../cli/convert.mjs';
import { folderWith, textGame } from './support.js';

const run = (code: string) => import(`data:text/javascript,${encodeURIComponent(code)}`);

async function converted(context: TestContext, files: Record<string, string | Buffer>) {
  const { code } = await convertPlugin(folderWith(context, files), Object.keys(files)[0]);
  return run(code);
}

/** Starts the command, and returns ways to ask it for a path exactly as written, and for its plugins' URLs. */
async function serve(context: TestContext, args: string[], env = {}) {
  const child = spawn(process.execPath, ['cli/main.mjs', ...args, '--port', '0'], {
    env: { ...process.env, ...env },
  });
  context.after(() => child.kill());
  const { port } = new URL(/http:\S+/.exec(`${(await once(child.stdout, 'data'))[0]}`)![0]);
  const ask = async (path: string, headers = {}) => {
    const [response] = await once(get({ host: 'localhost', port, path, headers }), 'response');
    return { status: response.statusCode, body: await text(response) };
  };
  const list = async (): Promise<string[]> => JSON.parse((await ask('/plugins.json')).body).urls.sort();
  return { ask, list, port: Number(port) };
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
  const { ask, list } = await serve(context, [], { HOME: home, USERPROFILE: home });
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
  const { ask } = await serve(context, [join(root, 'games')]);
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

test('a URL changes when an import is saved or turns up, and at no other time', async (context) => {
  const folder = folderWith(context, { 'a.js': `export {default} from './lib/b.js'`, 'lib/other.js': '' });
  const { ask, list } = await serve(context, [folder]);
  const loaded = async () => (await run((await ask((await list())[0])).body)).default;
  assert.deepEqual(await list(), await list());
  await assert.rejects(loaded(), /Could not resolve ".\/lib\/b.js"/);
  for (const value of [1, 22]) {
    const before = await list();
    writeFileSync(join(folder, 'lib/b.js'), `export default ${value}`);
    assert.notDeepEqual(await list(), before);
    assert.deepEqual(await list(), await list());
    assert.equal(await loaded(), value);
  }
});

test('nothing outside the folder is served through a source map or a package.json', async (context) => {
  const mapOf = (fields: object) => JSON.stringify({ version: 3, mappings: 'AAAA', names: [], ...fields });
  const root = folderWith(context, {
    'private.txt': 'keptBack',
    'private.map': mapOf({ sources: ['keptBack.js'], sourcesContent: ['keptBack'] }),
    'games/inside.map': mapOf({ sources: ['../private.txt'] }),
    'games/linked/b.js': '',
  });
  const games = join(root, 'games');
  const served = async (source: string) => {
    writeFileSync(join(games, 'a.js'), source);
    const { code } = await convertPlugin(games, 'a.js');
    assert.doesNotMatch(code + atob(/base64,(.*)\n$/.exec(code)?.[1] ?? ''), /keptBack/, source);
    return run(code);
  };
  const maps = [
    '../private.map',
    pathToFileURL(join(root, 'private.map')),
    'inside.map',
    `data:application/json;base64,${btoa(mapOf({ sources: [pathToFileURL(join(root, 'private.txt'))] }))}`,
  ];
  for (const map of maps) {
    for (const comment of [`//# sourceMappingURL=${map}`, `/*@ sourceMappingURL=${map} */`]) {
      const { default: text } = await served(`export default 'sourceMappingURL';\n${comment}`);
      assert.equal(text, 'sourceMappingURL');
    }
  }
  symlinkSync(join(root, 'private.txt'), join(games, 'linked/package.json'));
  await assert.rejects(served(`import './linked/b.js'`), /linked.package\.json is not valid JSON/);
});

test('a plugin works under any name, in a folder of any name', async (context) => {
  const marks = [...`*?#%&+,;:'"\`\\[]{}()<>|!$~ \t\n`, '**', '%2e', '%00', '蛇'.repeat(80), '🐍'];
  const names = [
    ...marks.map((mark) => `${mark}a${mark.slice(0, 2)}.js`),
    '-a.Mjs',
    'plugin.js',
    'a.js',
    'a.json.cjs',
  ];
  const sources = names.map((name) => [`*?# [1]/${name}`, `export default ${JSON.stringify(name)}`]);
  const { ask, list } = await serve(context, [
    join(folderWith(context, Object.fromEntries(sources)), '*?# [1]'),
  ]);
  const found = [];
  for (const url of await list()) found.push((await run((await ask(url)).body)).default);
  assert.deepEqual(found.sort(), names.sort());
});

test('what only looks like a plugin file is told what it is', async (context) => {
  const folder = folderWith(context, { 'lib/a.txt': '' });
  symlinkSync('nowhere', join(folder, 'a.js'));
  symlinkSync('b.js', join(folder, 'b.js'));
  symlinkSync('lib', join(folder, 'c.js'));
  spawnSync('mkfifo', [join(folder, 'd.js')]);
  const latin = Buffer.from(join(folder, 'é.js'), 'latin1');
  writeFileSync(latin, '');
  const { ask, list } = await serve(context, [folder]);
  const causes = [
    /name is not UTF-8/,
    /link to nothing/,
    /link to nothing/,
    /lib is not a file/,
    /d.js is not a file/,
  ];
  const urls = await list();
  assert.equal(urls.length, causes.length);
  for (const [index, url] of urls.entries()) await assert.rejects(run((await ask(url)).body), causes[index]);
  // The folder's own removal cannot spell this name.
  rmSync(latin);
});

test('no request stops the server, and neither does losing the folder', async (context) => {
  const games = join(folderWith(context, { 'games/a.js': '' }), 'games');
  const { ask, port } = await serve(context, [games]);
  const page = await ask('/');
  for (const range of ['bytes=50-10', 'bytes=-5', 'bytes=9999999-', 'bytes=0-1,5-2', 'lines=x'])
    assert.deepEqual(await ask('/', { range }), page);
  const targets = [
    '*',
    '//',
    '/\\',
    '/%00',
    '/dist/%',
    '/dist',
    '/dist/chunks',
    '/page.js/',
    'http://[',
    'x',
  ];
  for (const method of ['GET', 'HEAD', 'POST', 'OPTIONS', 'CONNECT', '\0']) {
    for (const target of [...targets, `/${'a'.repeat(9000)}`, `/${'a'.repeat(90_000)}`]) {
      const socket = connect(port, 'localhost').on('error', () => {});
      socket.end(`${method} ${target} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n`).resume();
      await new Promise((resolve) => socket.on('close', resolve));
    }
  }
  rmSync(games, { recursive: true });
  assert.equal((await ask('/plugins.json')).status, 500);
  assert.deepEqual(await ask('/'), page);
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
