import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { platformUse } from './platform-use.js';
import { projectWith } from './support.js';

/** MDN's name for each row of the table in the docs. */
const BROWSERS = { chrome: 'Chrome and Edge', firefox: 'Firefox', safari: 'Safari', safari_ios: 'Safari' };

/** Features that the library works without. */
const OPTIONAL = [
  /currentCSSZoom/, // Read as 1 where it is missing.
  /Navigator\.share/, // The clipboard takes its place.
  /PointerLock|pointerLockElement/, // Aim Training is played by dragging instead.
  /imageSmoothingQuality|scrollbar-width|backdrop-filter|accent-color|forced-color-adjust/, // Looks only.
  /hyphenate-limit-chars|text-wrap\.pretty|word-break\.auto-phrase/, // Without them lines break in the usual places.
  /^api\.Touch/, // Read only from touch events, which a Mac has none of.
  /justify-content\.safe/, // Without it the figures stand on the left.
  /content-visibility/, // Only saves painting portraits that are out of view.
  /-moz-range-thumb|-webkit-slider-thumb/, // Each engine has its own rule.
  /properties\.(cursor|resize|user-select|text-size-adjust)/, // For a mouse, or given with a prefix too.
];

const features = new Map<string, { file: string; support: object }>();

before(async () => {
  const folder = await projectWith('@mdn/browser-compat-data@8.1.9');
  const data = createRequire(join(folder, 'package.json'))('@mdn/browser-compat-data');
  const supportOf = (key: string) =>
    key.split('.').reduce((node, name) => node?.[name], data)?.__compat?.support;
  for (const { keys, file } of platformUse()) {
    const key = keys.find(supportOf);
    if (key) features.set(key, { file, support: supportOf(key) });
  }
});

test('the scan finds methods, statics, destructured properties and CSS', () => {
  const samples = [
    'api.HTMLElement.togglePopover',
    'api.AbortSignal.any_static',
    'api.ElementInternals.states',
  ];
  for (const key of [...samples, 'css.types.color.light-dark']) assert.ok(features.has(key), key);
});

for (const [browser, row] of Object.entries(BROWSERS)) {
  test(`${browser} documents every feature that the library needs, from the version that the docs state`, () => {
    const [, stated] = readFileSync('docs/frameworks.md', 'utf8').match(RegExp(`\\| ${row} +\\| ([\\d.]+)`))!;
    const isThere = ({ version_added: added, prefix, flags, alternative_name: alias }) =>
      !prefix && !flags && !alias && parseFloat(`${added}`.replace('≤', '')) <= Number(stated);
    const missing = [...features]
      .filter(
        ([key, { support }]) =>
          !OPTIONAL.some((name) => name.test(key)) && ![support[browser]].flat().some(isThere),
      )
      .map(([key, { file }]) => `${key} in ${file}`);
    assert.deepEqual(missing, []);
  });
}
