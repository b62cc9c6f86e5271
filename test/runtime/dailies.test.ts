import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyGames } from '../../components/panel/home/dailies.js';
import { groupOf } from '../../components/panel/home/groups.js';
import { dayOf } from '../../src/runtime/streak.js';
import { GAME_IDS } from '../support/catalog.js';

const cardsOf = (ids: readonly string[]) => ids.map((id) => ({ id, title: id }));
const idsOn = (ids: readonly string[], day: string) => dailyGames(cardsOf(ids), day).map(({ id }) => id);
const YEAR = Array.from({ length: 365 }, (_, index) => dayOf(20_800 + index));

test('each day has three games of three groups, none of them from the day before, and a fortnight has them all', () => {
  const days = YEAR.map((day) => idsOn([...GAME_IDS, 'holdem', 'center'], day));
  for (const [index, ids] of days.entries()) {
    assert.equal(new Set(cardsOf(ids).map(groupOf)).size, 3, YEAR[index]);
    assert.deepEqual(
      ids.filter((id) => days[index - 1]?.includes(id)),
      [],
    );
    if (index >= 14) assert.deepEqual(new Set(days.slice(index - 14, index).flat()), new Set(GAME_IDS));
  }
});

test('any offer gives up to three different games of its own, whatever its order and its plugins', () => {
  for (let count = 0; count <= GAME_IDS.length; count++) {
    const offer = GAME_IDS.slice(0, count);
    const other = [{ id: 'lights', title: '', plugin: 'engine' as const }, ...cardsOf(offer).reverse()];
    for (const day of YEAR.slice(0, 20)) {
      const ids = idsOn(offer, day);
      assert.equal(ids.length, Math.min(3, count));
      assert.deepEqual(new Set(dailyGames(other, day).map(({ id }) => id)), new Set(ids));
    }
  }
});
