import fc from 'fast-check';
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { classOf } from '../../src/holdem/agents/combos.js';
import {
  act,
  coach,
  createAgentVersion,
  createMatch,
  finish,
  openingRange,
  parseCards,
  POSITIONS,
  previewStyle,
  project,
  REGULARS,
  SLIDERS,
  type Action,
  type Sliders,
} from '../../src/holdem/index.js';
import { actWithDeck, openMatch } from '../../src/holdem/match.js';
import { readStructure } from '../../src/holdem/setup.js';
import { SLIDER_STATISTICS } from './slider-statistics.js';
import { anyTable, people, playMatch } from './support.js';

const { sliders } = REGULARS[0].version;
const CALL: Action = { type: 'call' };
const CHECK: Action = { type: 'check' };
const raise = (to: number): Action => ({ type: 'raise', to });

/** The coach's advice heads-up after some moves. `cards` is the board, then the button's two, then the other's. */
function adviceAfter(cards: string, ...actions: Action[]) {
  const deck = parseCards(cards);
  const match = openMatch(people(2), readStructure({}, 2), '', deck);
  for (const action of actions)
    actWithDeck(match, { seat: match.hand.toAct, turn: match.turn, action }, deck);
  return coach(project(match, match.hand.toAct))!;
}

test('the digest is a SHA-256 of all that decides play, in any order of keys', () => {
  const base = createAgentVersion({ sliders });
  const text = JSON.stringify(['holdem', 1, 'estimate', null, SLIDERS.map((name) => sliders[name])]);
  assert.equal(base.digest, createHash('sha256').update(text).digest('hex'));
  const reversed = Object.fromEntries(Object.entries(sliders).reverse()) as Sliders; // The same six keys.
  assert.equal(createAgentVersion({ sliders: reversed }).digest, base.digest);
  const others = [
    ...SLIDERS.map((name) => ({ sliders: { ...sliders, [name]: sliders[name] - 1 } })),
    { sliders, source: 'solver' as const },
    { sliders, source: 'model' as const },
    { sliders, source: 'model' as const, decider: 'other' },
  ];
  assert.equal(new Set([base, ...others.map(createAgentVersion)].map(({ digest }) => digest)).size, 10);
});

test('a version out of bounds, from another policy or with a wrong digest is refused', () => {
  assert.throws(() => createAgentVersion({ sliders: { ...sliders, bluffing: 101 } }), /bluffing.*0 to 100/);
  assert.throws(() => createAgentVersion({ sliders, policyVersion: 2 }), /policyVersion is 2/);
  assert.throws(() => createAgentVersion({ ...REGULARS[1].version, sliders }), /digest/);
});

test('any sliders play legally at any table, with their numbers on record', () => {
  const slider = fc.oneof(fc.constantFrom(0, 100), fc.integer({ min: 0, max: 100 }));
  const anySliders = fc.record(
    Object.fromEntries(SLIDERS.map((name) => [name, slider])),
  ) as fc.Arbitrary<Sliders>; // All six.
  fc.assert(
    fc.property(anyTable, anySliders, (options, chosen) => {
      const agent = { id: 'a', versionId: 'a@1', version: createAgentVersion({ sliders: chosen }) };
      const players = options.players.map((player, seat) => (seat % 3 === 1 ? player : { ...player, agent }));
      for (const { source, audit } of playMatch({ ...options, players }).moves.flat()) {
        if (!source) continue;
        const { equity, potOdds, range, threshold } = audit!;
        assert.ok(
          [equity, potOdds, range].every((share) => share >= 0 && share <= 1) && Number.isFinite(threshold),
        );
      }
    }),
    { seed: 3, numRuns: 80 },
  );
});

for (const [slider, { statistic, measure }] of Object.entries(SLIDER_STATISTICS)) {
  test(`${slider} raises ${statistic}`, () => {
    const [low, high] = [0, 100].map((value) => measure(value, 250));
    assert.ok(high > low + 0.1, `${low} to ${high}`);
  });
}

test('the coach folds air to a big bet, raises the nuts, and gives the pot odds', () => {
  const facingPotBet = (hole: string) =>
    adviceAfter(`AhKh7c2d9h ${hole} 3c3d`, CALL, CHECK, CHECK, CHECK, CHECK, CHECK, raise(40));
  const air = facingPotBet('5s4s');
  assert.deepEqual([air.action.type, air.reason, air.potOdds], ['fold', 'priced-out', 0.333]);
  const nuts = facingPotBet('QhJh');
  assert.deepEqual([nuts.action.type, nuts.reason, nuts.equity], ['raise', 'value', 1]);
});

test('the same hand has less equity against a range that has bet', () => {
  const cards = 'Kh8c3d2s2h 8s7s AcAd';
  const checkedTo = adviceAfter(cards, CALL, CHECK, CHECK);
  const raisedAndBet = adviceAfter(cards, raise(60), raise(200), CALL, raise(400));
  assert.ok(raisedAndBet.equity < checkedTo.equity - 0.15);
  assert.ok(raisedAndBet.range < checkedTo.range / 3);
});

test('aces have 85% against an unknown hand, and the coach is silent out of turn', () => {
  assert.ok(Math.abs(adviceAfter('2c3d4h5s7c AsAd KsKd').equity - 0.852) < 0.005);
  assert.equal(coach(project(createMatch({ players: people(2) }), 1)), null);
});

test('the previewed opening range widens with position and looseness', () => {
  const shares = POSITIONS.map((position) => openingRange(sliders, position).share);
  assert.ok(shares.every((share, index) => !index || share > shares[index - 1]));
  assert.ok(openingRange({ ...sliders, looseness: 0 }).share < openingRange(sliders).share / 2);
  assert.deepEqual(
    [0, 1, 13, 168].map((cell) => openingRange(sliders).cells[cell].name),
    ['AA', 'AKs', 'AKo', '22'],
  );
});

test('the previewed opening range is the one that is played', () => {
  const plain = { looseness: 50, aggression: 65, bluffing: 0, betSize: 55, trapping: 0, adaptation: 100 };
  const { cells } = openingRange(plain, 'middle');
  for (let seed = 0; seed < 200; seed++) {
    const match = createMatch({ players: people(6), seed });
    act(match, { seat: 3, turn: 0, action: { type: 'fold' } });
    const view = project(match, 4);
    const [one, other] = view.seats[4].cards!;
    assert.equal(coach(view)!.action.type, cells[classOf(one, other)].play);
  }
});

test('the previewed statistics tell a rock from a raiser', () => {
  const [rock, raiser] = [1, 2].map((index) => finish(previewStyle(REGULARS[index].version.sliders, 60)));
  assert.ok(raiser.vpip > 2 * rock.vpip && raiser.pfr > 2 * rock.pfr);
});

test('decisions use no arithmetic that engines may round differently', () => {
  const folder = new URL('../../src/holdem/agents/', import.meta.url);
  for (const name of readdirSync(folder)) {
    const source = readFileSync(new URL(name, folder), 'utf8');
    assert.doesNotMatch(source, /Math\.(?!min|max|floor|round|abs|sqrt)|\w \*\* /, name);
  }
});
