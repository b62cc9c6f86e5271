import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { useSite } from '../support/browser.js';
import { play2048 } from '../support/guest.js';
import { checkExports, pack, scratchFolder } from '../support/package.js';
import { projectWith, serve } from './support.js';

const site = useSite();

test('a git install builds a package whose exports and script tag work', async () => {
  const folder = await projectWith(`git+${pathToFileURL('.').href}`, 'react@19.3.1');
  await checkExports(folder);
  const script = '<script type="module" src="node_modules/mini-games-panel/dist/mini-games.js"></script>';
  writeFileSync(join(folder, 'index.html'), `<!doctype html><title>Host</title>${script}<mg-2048></mg-2048>`);
  await play2048(await site.open(await serve(folder)));
});

test('a plain install brings nothing of React or Vue', async () => {
  const folder = await projectWith(await pack(scratchFolder()));
  assert.ok(existsSync(join(folder, 'node_modules/lit')));
  for (const name of ['react', 'vue', '@lit/react', '@types/react'])
    assert.ok(!existsSync(join(folder, 'node_modules', name)), name);
});

test("VS Code's HTML language service completes tags, attributes and values from the editor data", async () => {
  const folder = await projectWith(await pack(scratchFolder()), 'vscode-html-languageservice@5.6.2');
  const html = createRequire(join(folder, 'package.json'))('vscode-html-languageservice');
  const [path] = JSON.parse(readFileSync('examples/hosts/bundlers/.vscode/settings.json', 'utf8'))[
    'html.customData'
  ];
  const provider = html.newHTMLDataProvider('games', JSON.parse(readFileSync(join(folder, path), 'utf8')));
  const service = html.getLanguageService({ customDataProviders: [provider], useDefaultDataProvider: false });
  const offers = (text: string) => {
    const page = html.TextDocument.create('page.html', 'html', 1, text);
    const { items } = service.doComplete(page, page.positionAt(text.length), service.parseHTMLDocument(page));
    return items.map(({ label }) => label);
  };
  assert.ok(offers('<mg').includes('mg-sudoku'));
  assert.ok(offers('<mg-sudoku ').includes('storage-key'));
  assert.deepEqual(offers('<mini-games-panel side="'), ['right', 'left']);
});
