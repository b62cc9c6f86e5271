import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { click, find, untilStatus, useSite } from '../support/browser.js';
import { run } from '../support/package.js';
import {
  checkNothingShifts,
  checkScoreAndRestart,
  installExample,
  KEEP_WARNINGS,
  serve,
  warningsOf,
} from './support.js';

const site = useSite();
let folder: string, url: string, buildOutput: string;

before(async () => {
  folder = await installExample('vue');
  // Only Vue's development build reports hydration mismatches in full.
  buildOutput = await run(folder, ['npm', 'run', 'build'], { NODE_ENV: 'development' });
  url = await serve(join(folder, 'dist'));
});

test('Vue: tags and events pass vue-tsc with strict templates, and wrong ones do not', async () => {
  cpSync('test/hosts/types/Tags.vue', join(folder, 'Tags.vue'));
  await run(folder, ['npm', 'run', 'check']);
});

test('Vue: the server renders with no warning, and one CSS rule keeps the page from shifting', async () => {
  assert.doesNotMatch(buildOutput, /warn/i);
  await checkNothingShifts(site, url, 'footer');
});

test('Vue: it hydrates with no warning; events, the ref and a bound list work', async () => {
  const page = await site.open(url, { before: KEEP_WARNINGS });
  await checkScoreAndRestart(page);
  await click(page, '[part=launcher]');
  await find(page, '[part=card]');
  const offered = await page.$$eval('>>> [part=card]', (cards) => cards.map(({ dataset }) => dataset.game));
  assert.deepEqual(offered, ['snake', 'tetris']);
  assert.deepEqual(await warningsOf(page), []);
});

test('Vue: a boolean attribute without a value is on', async () => {
  const page = await site.open(url);
  await untilStatus(page, 'ready');
  assert.deepEqual(await page.$eval('mg-2048', (game) => [game.sound, game.storageKey]), [true, 'lobby']);
});
