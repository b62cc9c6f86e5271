import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seedRandom, shuffle } from '../../src/core/random.js';
import { decideLocally } from '../../src/holdem/agents/policy.js';
import {
  coach,
  finish,
  formatCards,
  project,
  publicReplay,
  refereeReplay,
  REGULARS,
  type Match,
} from '../../src/holdem/index.js';
import { anyTable, MIXED_TABLE, playMatch } from './support.js';

/** The same match, with other cards wherever the viewer cannot see, and another secret for those to come. */
function withOtherHiddenCards(match: Match, viewer: number | null): Match {
  const other = { ...structuredClone(match), secret: 'f'.repeat(64) };
  const hidden = other.hand.seats.filter((seat, index) => index !== viewer && !seat.shown);
  const seen = other.hand.seats.flatMap((seat) => (hidden.includes(seat) ? [] : seat.cards));
  const unseen = [...Array(52).keys()].filter((card) => ![...seen, ...other.hand.board].includes(card));
  shuffle(seedRandom(`${match.turn}`), unseen);
  for (const seat of hidden) seat.cards = unseen.splice(0, 2);
  return other;
}

test('changing the hidden cards changes neither a projection nor a decision nor the advice', () => {
  let decisions = 0;
  const check = (match: Match) => {
    for (const viewer of [null, match.turn % match.players.length]) {
      assert.deepEqual(project(withOtherHiddenCards(match, viewer), viewer), project(match, viewer));
    }
    const seat = match.hand.toAct;
    if (seat < 0) return;
    const { version } = REGULARS[decisions++ % REGULARS.length];
    const [real, changed] = [match, withOtherHiddenCards(match, seat)].map((state) => {
      const view = project(state, seat);
      return [view, finish(decideLocally(view, version, seedRandom('dice'))), coach(view)];
    });
    assert.deepEqual(changed, real);
  };
  fc.assert(
    fc.property(anyTable, (options) => void playMatch(options, check)),
    { seed: 2, numRuns: 25 },
  );
  assert.ok(decisions > 200);
});

test('changing a projection does not change the match', () => {
  const match = playMatch(MIXED_TABLE);
  const before = structuredClone(match);
  const wipe = (value: unknown) => {
    if (typeof value !== 'object' || !value) return;
    for (const [key, inner] of Object.entries(value)) {
      wipe(inner);
      Reflect.set(value, key, null);
    }
  };
  wipe(project(match, 0));
  assert.deepEqual(match, before);
});

test('a public replay holds no hidden card, seed, secret, audit or sliders', () => {
  const match = playMatch(MIXED_TABLE);
  const replay = publicReplay(match);
  const text = JSON.stringify([replay, project(match, null)]);
  for (const secret of [match.secret, `${MIXED_TABLE.seed}`, 'equity', 'sliders'])
    assert.ok(!text.includes(secret));
  let hidden = 0;
  refereeReplay(match).hands.forEach(({ history: { actions } }, index) => {
    const open = JSON.stringify(replay.hands[index].history.actions);
    for (const [, , player, cards] of actions
      .filter((step) => step.startsWith('d dh'))
      .map((step) => step.split(' '))) {
      if (actions.includes(`${player} sm ${cards}`)) continue;
      hidden++;
      assert.ok(!open.includes(cards.slice(0, 2)) && !open.includes(cards.slice(2)), cards);
    }
  });
  assert.ok(hidden > 10);
});

test('a public replay leaves out the hand in play', () => {
  playMatch({ ...MIXED_TABLE, maxHands: 1 }, (match) => {
    const text = JSON.stringify(publicReplay(match));
    if (!match.finished) assert.ok(match.hand.seats.every(({ cards }) => !text.includes(formatCards(cards))));
    assert.equal(publicReplay(match).hands.length, match.finished ? 1 : 0);
  });
});
