// Runs the snippets of the manual. The frameworks and plugins pages quote the examples, and are checked with them.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { eventsOf, until, useSite } from '../support/browser.js';
import { freshDatabase } from '../support/server.js';
import { serverFor } from './rooms-support.js';

const site = useSite();

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true }).map((name) => join('docs', `${name}`)),
].filter((path) => path.endsWith('.md'));
const OTHER_PAGES = ['CHANGELOG.md', 'server/README.md', 'examples/hosts/README.md'];
const QUOTED_FROM_EXAMPLES = /frameworks|plugins/;

const blocksOf = (text: string, language: string) =>
  [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

/** A line such as `console.log(x); // 3` promises its output. */
const promisedBy = (code: string) =>
  [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, output]) => output);

const needsNoPage = (code: string) =>
  /from 'mini-games-(server|panel\/(core|engines|holdem|center|online))|me\.rooms/.test(code);

const SERVER_ADDRESSES = /http:\/\/127\.0\.0\.1:8080|https:\/\/example\.com\/games|(?<=server=")\/games/g;

/** What the snippets about the server take as given: a site, and a player whose friend joins each room. */
const givens = (url: string) => `
  Object.assign(globalThis, { app: (_, response) => response.end(), userOf: async () => null });
  {
    const { connect } = await import('mini-games-panel/online');
    const [own, friend] = [await connect('${url}'), await connect('${url}')];
    const create = own.rooms.create.bind(own.rooms);
    own.rooms.create = (request) => create(request).then((room) => friend.rooms.join(room.invitation).then(() => room));
    globalThis.me = own;
  }`;

async function printedBy(code: string, url?: string): Promise<string[]> {
  const local = code
    .replace("'games.db'", JSON.stringify(freshDatabase()))
    .replace('listen(3000)', "listen(0, '127.0.0.1')");
  const script = url ? `${givens(url)}\n${local}\nprocess.exit();` : code;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script]);
  return stdout.split('\n');
}

const proseOf = (path: string) => readFileSync(path, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from the headings. */
const anchorsOf = (path: string) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads to a file, and to a heading if it names one', () => {
  for (const page of [...PAGES, ...OTHER_PAGES]) {
    for (const [link, file, anchor] of proseOf(page).matchAll(/]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(target), `${page} has ${link}, but there is no such file`);
      assert.ok(!anchor || anchorsOf(target).includes(anchor), `${page} has ${link}, but no such heading`);
    }
  }
});

test('the manual installs the tarballs of this version', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const named = [...PAGES, ...OTHER_PAGES].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/-([\d.]+)\.tgz/g)].map(([, found]) => found),
  );
  assert.deepEqual([...new Set(named)], [version]);
});

for (const path of PAGES.filter((page) => !QUOTED_FROM_EXAMPLES.test(page))) {
  const text = readFileSync(path, 'utf8');
  if (!/^```(html|js)$/m.test(text)) continue;

  test(`the snippets of ${path} run and print what they say`, async () => {
    const url = /server="|mini-games-server'/.test(text) ? (await serverFor(site)).url : undefined;
    const local = url ? text.replace(SERVER_ADDRESSES, url) : text;
    const markup = blocksOf(local, 'html').join('');
    const scripts = blocksOf(local, 'js');
    for (const code of scripts.filter(needsNoPage)) {
      const printed = await printedBy(code, url);
      for (const output of promisedBy(code))
        assert.ok(printed.includes(output), `${output} is not in ${printed}`);
    }

    const importMap =
      '<script type="importmap">{"imports": {"mini-games-panel": "/dist/mini-games.js"}}</script>';
    const head = `${importMap}<script type="module">import 'mini-games-panel'</script><style>${blocksOf(text, 'css').join('')}</style>`;
    const page = await site.visit(markup, { head, viewport: { width: 1200, height: 2000 } });
    await until(page, () =>
      [...document.querySelectorAll('body *')].every(
        (element) => element.matches(':defined') && element.status !== 'loading',
      ),
    );
    await page.evaluate('printed = []; console.log = (value) => printed.push(`${value}`)');
    if (url) await page.evaluate(`game = document.querySelector('[server]'); route = { params: {} }`);
    for (const [index, code] of scripts.filter((script) => !needsNoPage(script)).entries()) {
      site.files.set(`/snippet-${index}.js`, { body: code });
      await page.evaluate(`import('/snippet-${index}.js').then(() => {})`);
      assert.deepEqual(await page.evaluate('printed.splice(0)'), promisedBy(code));
    }
    assert.deepEqual(await eventsOf(page, 'error'), []);
  });
}
