import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrange, padNeedsOf } from '../../components/game/layout.js';
import { createRound } from '../../src/core/index.js';
import { zoomOf } from '../../src/runtime/engine/surface.js';
import type { Size } from '../../src/runtime/view.js';
import { GAME_IDS } from '../support/catalog.js';

const lengthsFrom = (least: number) =>
  Array.from({ length: 26 }, (_, step) => least + Math.round(1.1 * step ** 2));
const BOXES = lengthsFrom(240).flatMap((width) => lengthsFrom(200).map((height) => ({ width, height })));

for (const id of GAME_IDS) {
  test(`in every box from 240×200 up, ${id} has its share, its pad, and nothing over it but on sky`, async () => {
    const { engine, view, controls, hasSky, hints, message, texts } = (
      await import(`../../src/games/${id}/index.js`)
    ).default;
    const keys = controls.pad && padNeedsOf(controls.pad, (key) => texts[key] ?? key);
    // A difficulty may change the picture's shape. Sudoku's does not, and is slow to deal.
    for (const difficulty of id === 'sudoku' ? [undefined] : (engine.difficulties ?? [undefined])) {
      const { state } = createRound(engine, { seed: 'layout', difficulty });
      const pictureIn = (room: Size) => {
        const size = view.size(state, room);
        const zoom = zoomOf(size, room);
        return { width: size.width * zoom, height: size.height * zoom, zoom };
      };
      for (const touch of [false, true]) {
        const pad = touch || controls.pad?.always ? keys : undefined;
        const needs = {
          pictureIn,
          hasSky,
          touch,
          pad,
          hasMessage: hints || !!message,
          legend: [150, 110, 80, 80],
        };
        for (const box of BOXES) {
          const layout = arrange({ ...needs, box, bare: false, banner: 'end' });
          const { width, height } = pictureIn(layout.room);
          const where = `${difficulty} ${box.width}×${box.height} by ${touch ? 'touch' : 'mouse'}`;
          assert.ok(Math.max(width / box.width, height / box.height) >= (pad ? 0.6 : 0.8), where);
          assert.equal(!!layout.pad, !!pad, where);
          assert.ok(hasSky || layout.hud !== 'over', where);
        }
      }
    }
  });
}
