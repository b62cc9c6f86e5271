// Frames that change the DOM although the HUD and the spoken status read as before.
import assert from 'node:assert/strict';
import type { Site } from '../../test/support/browser.js';
import { report } from '../headless/harness.js';
import { ACTION_GAMES, recordRound } from './players.js';
import { openPlayed, simulateTime } from './stage.js';

const FRAMES = 1200;

async function countChanges(frames: number) {
  const root = game.shadowRoot;
  const read = () =>
    [...root.querySelectorAll('[part=hud], [role=status]')].map((part) => part.textContent).join();
  const counts = { needed: 0, needless: 0 };
  let changes = 0;
  await game.start();
  await advance(30, 1000 / 60);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => changes++).observe(root, everything);
  for (let frame = 0; frame < frames; frame++) {
    const [before, changesBefore] = [read(), changes];
    await advance(1, 1000 / 60);
    await game.updateComplete;
    if (changes > changesBefore) counts[read() === before ? 'needless' : 'needed']++;
  }
  return counts;
}

export default async function dom(site: Site): Promise<void> {
  for (const id of ACTION_GAMES) {
    const page = await openPlayed(site, await recordRound(id, FRAMES + 60));
    await simulateTime(page);
    const { needed, needless } = await page.evaluate(countChanges, FRAMES);
    assert.ok(needed, 'the observer must see the HUD change');
    report(
      `${id}, DOM work with the HUD unchanged`,
      `${needless} of ${FRAMES - needed} frames`,
      '0',
      !needless,
    );
    await site.closePages();
  }
}
