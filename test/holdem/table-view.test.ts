import assert from 'node:assert/strict';
import { test } from 'node:test';
import { REASONS } from '../../src/holdem/agents/version.js';
import { CATEGORIES } from '../../src/holdem/evaluator.js';
import { act } from '../../src/holdem/match.js';
import { project } from '../../src/holdem/projection.js';
import { CHOICES, createHouseMatch, readOptions } from '../../src/holdem/table/house.js';
import { layOut, overlaps } from '../../src/holdem/table/layout.js';
import texts from '../../generated/texts/holdem.js';
import { Words } from '../../src/holdem/table/words.js';
import { translator } from '../../src/runtime/language.js';

const ROOMS = [
  [298, 230],
  [338, 260],
  [353, 510],
  [338, 760],
  [420, 310],
  [540, 540],
  [738, 520],
  [980, 540],
  [1240, 430],
  [1900, 900],
];

test('seats, bets, the button and the board never overlap or leave the room', () => {
  for (const [width, height] of ROOMS) {
    for (const count of [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 23]) {
      for (const isSeated of count > 9 ? [false] : [true, false]) {
        const layout = layOut(width, height, count, isSeated);
        const where = `${count} seats in ${width}×${height}`;
        const boxes = [layout.middle, ...layout.places.flatMap(({ seat, bet }) => [seat, bet])];
        assert.ok(
          layout.width * layout.unit < width + 0.01 && layout.height * layout.unit < height + 0.01,
          where,
        );
        for (const box of [...boxes, ...layout.places.map(({ button }) => button)]) {
          assert.ok(!boxes.some((other) => other !== box && overlaps(box, other)), where);
          assert.ok(2 * Math.abs(box.x - layout.width / 2) + box.width < layout.width + 0.01, where);
          assert.ok(2 * Math.abs(box.y - layout.height / 2) + box.height < layout.height + 0.01, where);
        }
      }
    }
  }
});

test('every kind of hand and every reason of the coach has a text', () => {
  for (const key of [...CATEGORIES, ...REASONS.map((reason) => `reason.${reason}`)])
    assert.ok(texts[key], key);
});

test('the chosen rival sits across the table, and nobody sits twice', () => {
  for (const seats of CHOICES.seats) {
    for (const rival of CHOICES.rival) {
      const { players } = createHouseMatch(readOptions({ seats, rival }), 'seats', 'Player');
      assert.equal(players[Math.floor(+seats / 2)].portrait, rival);
      assert.equal(new Set(players.map(({ name }) => name)).size, +seats);
    }
  }
});

test('a screen reader is told each thing once', async () => {
  const words = new Words(translator('en', [{ texts }]), 'not a language tag');
  const match = createHouseMatch(readOptions({ seats: 2 }), 'news', 'Player');
  const dealt = { projection: project(match, 0) };
  const [hand, cards, ...rest] = words.news(undefined, dealt);
  assert.equal(hand, 'Hand 1');
  assert.match(cards, /^You hold \w+ of \w+, \w+ of \w+\.$/);
  assert.deepEqual(rest, [
    'You: blind 10',
    'Inés: blind 20',
    'Your turn. The pot is 30, and it is 10 to call.',
  ]);
  assert.deepEqual(words.news(dealt, { ...dealt }), []);
  act(match, { seat: 0, turn: 0, action: { type: 'raise', to: 2000 } });
  assert.deepEqual(words.news(dealt, { projection: project(match, 0) }), ['You: raise to 2,000, all in']);
});
