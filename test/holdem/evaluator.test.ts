import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bestFive, categoryOf, evaluate, formatCards, parseCards } from '../../src/holdem/index.js';

const strength = (cards: string) => evaluate(parseCards(cards));
const DECK = Array.from({ length: 52 }, (_, card) => card);

test('the 2,598,960 five-card hands have the known categories and 7,462 strengths', () => {
  const counts = new Array(9).fill(0);
  const strengths = new Set<number>();
  const cards = [0, 0, 0, 0, 0];
  const choose = (place: number, from: number) => {
    for (cards[place] = from; cards[place] < 52; cards[place]++) {
      if (place < 4) choose(place + 1, cards[place] + 1);
      else {
        strengths.add(evaluate(cards));
        counts[categoryOf(evaluate(cards))]++;
      }
    }
  };
  choose(0, 0);
  assert.deepEqual(counts, [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]);
  assert.equal(strengths.size, 7462);
});

test('hands rank in the order of the rules, with the wheel as the lowest straight', () => {
  const ladder =
    `7s5d4c3h2s AsKdQcJh9s 2s2d5c4h3s 2s2dAc4h3s 3s3d5c4h2s 3s3d2c2hAs AsAd2c2h3s AsAdKcKh2s 2s2d2c4h3s
    AsAdAcKhQs As2d3c4h5s 2d3c4h5s6s AsKdQcJhTs 7s5s4s3s2s AsKsQsJs9s 2s2d2cAhAs 3s3d3c2h2s 2s2d2c2hAs 3s3d3c3h2s
    As2s3s4s5s 2s3s4s5s6s AsKsQsJsTs`.split(/\s+/);
  for (let rung = 1; rung < ladder.length; rung++) {
    assert.ok(strength(ladder[rung]) > strength(ladder[rung - 1]), ladder[rung]);
  }
  assert.equal(categoryOf(strength('QsKdAc2h3s')), 0);
});

test('six or seven cards are worth their best five', () => {
  const best = (cards: number[]): number =>
    cards.length === 5
      ? evaluate(cards)
      : Math.max(...cards.map((_, out) => best(cards.filter((_, at) => at !== out))));
  // Short decks make the rare categories common.
  const decks = [DECK, DECK.slice(32), DECK.filter((card) => card % 4 < 2)];
  const hands = fc.oneof(...decks.map((deck) => fc.shuffledSubarray(deck, { minLength: 6, maxLength: 7 })));
  fc.assert(
    fc.property(hands, (cards) => {
      assert.equal(evaluate(cards), best(cards));
      assert.equal(bestFive(cards).length, 5);
      assert.equal(evaluate(bestFive(cards)), best(cards));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('cards are read as people type them', () => {
  for (const typed of ['AsTh', ' as  TH\r\n', 'As, 10h', 'A♠ 10♥'])
    assert.equal(formatCards(parseCards(typed)), 'AsTh');
});

test('cards that cannot be are refused with the cause', () => {
  assert.throws(() => parseCards('AsXd'), /"Xd" is not a card/);
  assert.throws(() => parseCards('AsK'), /"K" is not a card/);
  assert.throws(() => parseCards('AsAs'), /As comes twice/);
  assert.throws(() => parseCards('??'), /unknown card/);
  for (const cards of [
    [],
    DECK.slice(0, 4),
    DECK.slice(0, 8),
    [0, 0, 1, 2, 3],
    [0, 1, 2, 3, 52],
    [0, 1, 2, 3, 4, -1],
  ]) {
    assert.throws(() => evaluate(cards), /five to seven different cards/);
  }
});
