import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from '../support/browser.js';
import { GAME_IDS } from '../support/catalog.js';
import { hang, inspectAll, openWall, show, type Screen } from './layout-support.js';

const site = useSite();

const SCREENS: Screen[] = ['ready', 'playing', 'paused', 'ended'];
const BOXES = '375x620 480x540 800x540 240x480 320x420 802x293 568x272 300x300 240x200 320x200 640x200'.split(
  ' ',
);
const STRIPS = ['600x150', '728x90', '320x100'];
const RUNNERS = ['dino', 'flappy', 'hop'];

for (const [pointer, lang] of [
  ['mouse', 'en'],
  ['touch', 'en'],
]) {
  test(`by ${pointer}, every game keeps its picture and its buttons on every screen in every box`, async () => {
    const page = await openWall(site, pointer === 'touch', lang);
    const faults: string[] = [];
    for (const id of GAME_IDS) {
      await hang(page, id, RUNNERS.includes(id) ? [...BOXES, ...STRIPS] : BOXES);
      const atStart = await inspectAll(page);
      for (const screen of SCREENS) {
        await show(page, screen);
        for (const [index, seen] of (await inspectAll(page)).entries()) {
          const [width, height] = seen.box.split('x').map(Number);
          const share = Math.max(seen.picture.width / width, seen.picture.height / height);
          const mayCoverSky = RUNNERS.includes(id) && width > 3 * height;
          const expectations = {
            [`the picture has only ${share.toFixed(2)}`]: share >= (seen.hasPad ? 0.6 : 0.8),
            'the picture has moved': JSON.stringify(seen.picture) === JSON.stringify(atStart[index].picture),
            [`${seen.overPicture} over the picture`]: mayCoverSky || !seen.overPicture.length,
            'no way on': {
              ready: seen.starts,
              playing: seen.tools.includes('Pause'),
              paused: seen.starts,
              ended: seen.endButtons,
            }[screen],
          };
          const missed = Object.keys(expectations).filter((fault) => !expectations[fault]);
          faults.push(...[...seen.faults, ...missed].map((fault) => `${id} ${seen.box} ${screen}: ${fault}`));
        }
      }
    }
    assert.deepEqual(faults, []);
  });
}
