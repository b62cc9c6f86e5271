import assert from 'node:assert/strict';
import { findOnPath } from '../../scripts/lib/chrome.mjs';
import { testBrowser } from './other-browser.js';
import { puppeteerDriver } from './visitor.js';

testBrowser('Firefox', () => {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');
  assert.ok(executablePath, 'Install Firefox, or name it in FIREFOX_PATH');
  return puppeteerDriver({ browser: 'firefox', executablePath });
});
