import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertPlayable, playProbe } from '../e2e/plugins-support.js';
import { useSite } from '../support/browser.js';
import { projectWith } from './support.js';

const site = useSite();

const MORPHS = {
  'idiomorph/dist/idiomorph.js': 'Idiomorph.morph',
  'morphdom/dist/morphdom-umd.js': 'morphdom',
};

test('a canvas plugin plays on when Idiomorph or morphdom brings in new HTML', async () => {
  const folder = await projectWith('idiomorph@0.8.0', 'morphdom@2.7.8');
  for (const [script, morph] of Object.entries(MORPHS)) {
    const page = await playProbe(site, 'mg-game', 'document.body.append(element)');
    await page.addScriptTag({ path: join(folder, 'node_modules', script) });
    for (const children of ['', '<div hidden>Loading</div>']) {
      await page.evaluate(`void ${morph}(element, '<mg-game>${children}</mg-game>')`);
      await assertPlayable(page, `${morph} ${children}`);
    }
    assert.equal(await page.evaluate('creations'), 1);
  }
});
