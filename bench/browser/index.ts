// The built script tag in Chromium. Arguments name the rows to run.
import assert from 'node:assert/strict';
import { Site } from '../../test/support/browser.js';
import { chosen, SEED } from '../headless/harness.js';
import { ROWS } from './stage.js';

const rows = chosen(Object.fromEntries(ROWS.map((row) => [row, row])));
const site = await new Site().start();
try {
  console.log(`${await site.browser.version()}, with SEED=${SEED}`);
  for (const row of rows) {
    const began = performance.now();
    await (await import(`./${row}.js`)).default(site);
    await site.closePages();
    assert.deepEqual(site.errors, []);
    console.log(`(${row} took ${Math.round((performance.now() - began) / 1000)} s)\n`);
  }
} finally {
  await site.stop();
}
