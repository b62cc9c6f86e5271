// Runs the snippets of the manual. The frameworks and plugins pages quote the examples, and are checked with them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { eventsOf, until, useSite } from '../support/browser.js';

const site = useSite();

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true }).map((name) => join('docs', `${name}`)),
].filter((path) => path.endsWith('.md'));
const QUOTED_FROM_EXAMPLES = /frameworks|plugins/;

const blocksOf = (text: string, language: string) =>
  [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

/** A line such as `console.log(x); // 3` promises its output. */
const promisedBy = (code: string) =>
  [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, output]) => output);

const needsNoPage = (code: string) => /from 'mini-games-panel\/(core|engines|holdem|center)/.test(code);

test('every link in the manual leads to a file', () => {
  for (const page of PAGES) {
    const prose = readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');
    for (const [, target] of prose.matchAll(/]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(join(dirname(page), target)), `${page} links to ${target}`);
    }
  }
});

for (const path of PAGES.filter((page) => !QUOTED_FROM_EXAMPLES.test(page))) {
  const text = readFileSync(path, 'utf8');
  const markup = blocksOf(text, 'html').join('');
  const scripts = blocksOf(text, 'js');
  if (!markup && !scripts.length) continue;

  test(`the snippets of ${path} run and print what they say`, async () => {
    for (const code of scripts.filter(needsNoPage)) {
      const printed = execFileSync(process.execPath, ['--input-type=module'], {
        input: code,
        encoding: 'utf8',
      }).split('\n');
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
    for (const [index, code] of scripts.filter((script) => !needsNoPage(script)).entries()) {
      site.files.set(`/snippet-${index}.js`, { body: code });
      await page.evaluate(`import('/snippet-${index}.js').then(() => {})`);
      assert.deepEqual(await page.evaluate('printed.splice(0)'), promisedBy(code));
    }
    assert.deepEqual(await eventsOf(page, 'error'), []);
  });
}
