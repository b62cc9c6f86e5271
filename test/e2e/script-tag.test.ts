import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { launchOptions } from '../../scripts/lib/chrome.mjs';
import { DIST, eventsOf, untilStatus, useSite } from '../support/browser.js';
import { GAME_IDS } from '../support/catalog.js';
import { chooseInPanel, dealAtTable, play2048, playOpponent, runArena } from '../support/guest.js';
import { scratchFolder } from '../support/package.js';

const PLAIN_HOST = 'games.test';
const PANEL = '<mini-games-panel></mini-games-panel>';
const OPPONENTS = '<mg-gomoku seed="1"></mg-gomoku><mg-othello seed="1"></mg-othello>';

const site = useSite(() => {
  const options = launchOptions();
  options.args.push(`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server');
  return options;
});

const htmlOf = (script: string, body: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${script}${body}</html>`;

function publish(body: string): string {
  const path = `/guest-${site.files.size}.html`;
  site.files.set(path, { body: htmlOf('<script type="module" src="/dist/mini-games.js"></script>', body) });
  return path;
}

/** Each opens a page with this body, and checks that the place is as hard as it is meant to be. */
const PLACES: Record<string, (body: string) => Promise<Page>> = {
  async 'in a sandboxed iframe'(body) {
    const frame = `<iframe sandbox="allow-scripts" src="${publish(body)}" width="1100" height="760"></iframe>`;
    const page = await site.visit(frame, { head: '' });
    const inner = (await (await page.$('iframe'))!.contentFrame())!;
    await assert.rejects(inner.evaluate('localStorage'), /sandboxed/);
    // A frame answers the same calls as a page, except for the input devices.
    return Object.assign(inner, { keyboard: page.keyboard, mouse: page.mouse }) as unknown as Page;
  },

  async 'on plain http'(body) {
    const page = await site.open(site.origin.replace('127.0.0.1', PLAIN_HOST) + publish(body));
    assert.equal(await page.evaluate('isSecureContext || !!crypto.subtle || !!navigator.locks'), false);
    return page;
  },

  async 'from disk with mini-games.all.js alone'(body) {
    const folder = scratchFolder();
    cpSync(join(DIST, 'mini-games.all.js'), join(folder, 'mini-games.all.js'));
    writeFileSync(join(folder, 'index.html'), htmlOf('<script src="mini-games.all.js"></script>', body));
    return site.open(pathToFileURL(join(folder, 'index.html')).href);
  },
};

for (const [place, open] of Object.entries(PLACES)) {
  test(`${place}, a game plays in the panel`, async () => {
    const page = await open(PANEL);
    await chooseInPanel(page, '2048');
    await play2048(page);
  });

  test(`${place}, the opponents answer`, async () => {
    const page = await open(OPPONENTS);
    await playOpponent(page, 'mg-gomoku', 112);
    await page.$eval('mg-gomoku', (game) => game.remove());
    await playOpponent(page, 'mg-othello', 19);
  });

  test(`${place}, the Game Center runs an Arena and deals a hand`, async () => {
    const page = await open(PANEL);
    await chooseInPanel(page, 'center');
    await runArena(page);
    await dealAtTable(page);
    assert.deepEqual(await eventsOf(page, 'error'), []);
  });
}

test('the classic script gives the API as `MiniGames`, and every game loads from it', async () => {
  const page = await PLACES['from disk with mini-games.all.js alone']('<mg-game></mg-game>');
  assert.deepEqual(
    await page.evaluate('MiniGames.getGames().map(({ id }) => id).sort()'),
    [...GAME_IDS, 'holdem'].sort(),
  );
  for (const id of [...GAME_IDS, 'holdem']) {
    await page.evaluate(`document.body.replaceChildren(document.createElement('mg-${id}'))`);
    await untilStatus(page, 'ready');
  }
});
