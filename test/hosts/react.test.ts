import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { eventsOf, until, untilIdle, untilStatus, useSite } from '../support/browser.js';
import { play2048 } from '../support/guest.js';
import { run } from '../support/package.js';
import {
  checkNothingShifts,
  checkScoreAndRestart,
  enginesIn,
  installExample,
  KEEP_WARNINGS,
  NPM_INSTALL,
  serve,
  warningsOf,
} from './support.js';

const VERSIONS = {
  18: ['react@18.3.1', 'react-dom@18.3.1', '@types/react@18.3.33', '@types/react-dom@18.3.7'],
  19: [],
};

const site = useSite();

for (const [major, packages] of Object.entries(VERSIONS)) {
  describe(`React ${major}`, () => {
    let folder: string, url: string, buildOutput: string;
    before(async () => {
      folder = await installExample('react', packages);
      assert.match(await run(folder, ['node', '-p', 'require("react").version']), RegExp(`^${major}\\.`));
      // Only React's development build has strict mode and warnings.
      buildOutput = await run(folder, ['npm', 'run', 'build'], { NODE_ENV: 'development' });
      url = await serve(join(folder, 'dist'));
    });

    test('components and bare tags type-check, and wrong props do not', async () => {
      cpSync('test/hosts/types/react.tsx', join(folder, 'types.tsx'));
      await run(folder, ['npm', 'run', 'check']);
    });

    test('the server renders with no warning, and one CSS rule keeps the page from shifting', async () => {
      assert.doesNotMatch(buildOutput, /warning/i);
      await checkNothingShifts(site, url, 'footer');
    });

    test('it hydrates in strict mode with no warning; props, onScore and the ref work', async () => {
      const page = await site.open(url, { before: KEEP_WARNINGS });
      await checkScoreAndRestart(page);
      const bare = await page.$eval('mg-snake', (game) => [game.difficulty, game.storageKey, game.noStorage]);
      assert.deepEqual(bare, ['hard', 'lobby', true]);
      assert.deepEqual(await warningsOf(page), []);
    });

    test('an unmounted game leaves nothing running, and comes back with its round', async () => {
      const page = await site.open(url, { before: KEEP_WARNINGS });
      const score = await play2048(page);
      await page.click('input');
      await until(page, '!document.querySelector("mg-2048")');
      await untilIdle(page);
      await page.click('input');
      await untilStatus(page, 'paused', 'mg-2048');
      assert.equal(await page.$eval('mg-2048', (game) => game.score), score);
      assert.deepEqual([await warningsOf(page), await eventsOf(page, 'error')], [[], []]);
    });

    test('the bundle has the two games that the page imports, and no other', () => {
      assert.deepEqual(enginesIn(join(folder, 'dist/assets')), ['2048', 'snake']);
    });

    if (major === '19')
      test('webpack also leaves out the games of unused components', async () => {
        await run(folder, [...NPM_INSTALL, '--ignore-scripts', 'webpack@5.114.5', 'webpack-cli@6.0.1']);
        writeFileSync(
          join(folder, 'one.js'),
          `import { Hop } from 'mini-games-panel/react'; window.Hop = Hop;`,
        );
        await run(folder, ['npx', 'webpack', '--mode', 'production', './one.js', '-o', 'one']);
        assert.deepEqual(enginesIn(join(folder, 'one')), ['hop']);
      });
  });
}
