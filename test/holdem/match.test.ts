import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  act,
  createMatch,
  endMatch,
  nextHand,
  playHand,
  project,
  refereeReplay,
  restoreMatch,
  type Match,
  type Move,
} from '../../src/holdem/index.js';
import { deckOf, standingsOf } from '../../src/holdem/match.js';
import { readStructure, stakesAt } from '../../src/holdem/setup.js';
import { advance, anyTable, MIXED_TABLE, people, playMatch } from './support.js';

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
const fold = (match: Match) =>
  act(match, { seat: match.hand.toAct, turn: match.turn, action: { type: 'fold' } });

test('chips are whole and conserved at every step, and nobody wins more than they matched', () => {
  const check = (match: Match) => {
    const { seats, pots, pot, phase } = project(match, null);
    assert.ok(seats.every(({ stack }) => Number.isInteger(stack) && stack >= 0));
    assert.equal(sum(seats.map((seat) => seat.stack)) + pot, sum(match.structure.stacks));
    assert.equal(sum(pots.map(({ amount }) => amount)) + sum(seats.map((seat) => seat.bet)), pot);
    if (phase === 'playing') return;
    for (const { won, matched, status } of seats) {
      assert.ok(
        won <= (status === 'folded' ? 0 : sum(seats.map((other) => Math.min(other.matched, matched)))),
      );
    }
  };
  fc.assert(
    fc.property(anyTable, (options) => {
      for (const { history } of refereeReplay(playMatch(options, check)).hands) {
        assert.deepEqual(playHand(history), history.finishing_stacks);
      }
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('a stale, early or illegal move is refused and changes nothing', () => {
  const match = createMatch({ players: people(3), seed: 1 });
  const before = structuredClone(match);
  const refusals: [Partial<Move>, string][] = [
    [{ turn: 1 }, 'stale'],
    [{ seat: 1 }, 'out-of-turn'],
    [{ action: { type: 'check' } }, 'must-call'],
    [{ action: { type: 'raise', to: 39 } }, 'raise-size'],
    [{ action: { type: 'raise', to: NaN } }, 'raise-size'],
    [{ action: { type: 'raise', to: 80.5 } }, 'raise-size'],
    [{ action: JSON.parse('{"type": "dance"}') }, 'unknown-action'],
  ];
  for (const [fault, reason] of refusals) {
    assert.throws(() => act(match, { seat: 0, turn: 0, action: { type: 'call' }, ...fault }), { reason });
  }
  assert.throws(() => nextHand(match, 0), /not over/);
  assert.deepEqual(match, before);
});

test('a match saved as JSON at any step goes on exactly as it would have', () => {
  const saves: string[] = [];
  const played = playMatch(MIXED_TABLE, (match) => saves.push(JSON.stringify(match)));
  for (const save of saves) assert.deepEqual(restoreMatch(save), JSON.parse(save));
  const resumed = restoreMatch(saves[saves.length >> 1]);
  while (!resumed.finished) advance(resumed);
  assert.deepEqual(resumed, played);
});

test('a damaged or newer save is refused', () => {
  const match = playMatch(MIXED_TABLE);
  assert.throws(() => restoreMatch({ ...match, format: 2 }), /format is 2/);
  assert.throws(() => restoreMatch({ ...match, secret: '' }), /secret/);
  assert.throws(() => restoreMatch({ ...match, moves: match.moves.slice(0, -1) }), /moves are missing/);
  assert.throws(
    () => restoreMatch({ ...match, moves: [[{ action: { type: 'check' } }]] }),
    /hand 1: cannot check/,
  );
  for (const junk of [null, '{', { format: 1 }])
    assert.throws(() => restoreMatch(junk), /cannot be restored/);
});

test('blinds and antes rise level by level', () => {
  const structure = readStructure({ smallBlind: 5, ante: 2, handsPerLevel: 10 }, 2);
  assert.deepEqual(
    [10, 11, 21, 31, 41].map((hand) => Object.values(stakesAt(structure, hand)).join('/')),
    ['5/10/2', '8/16/3', '10/20/4', '15/30/6', '20/40/8'],
  );
  const match = createMatch({ players: people(2), handsPerLevel: 1 });
  fold(match);
  nextHand(match, match.turn);
  assert.equal(project(match, 0).pot, 45);
});

test('nobody pays the big blind twice running when play turns heads-up', () => {
  let turnedHeadsUp = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { hands } = refereeReplay(playMatch({ players: people(3), stack: 100, seed }));
    const bigBlinds = hands.map(({ seats }) => seats[seats.length === 2 ? 0 : 1]);
    hands.forEach(({ seats }, index) => {
      if (seats.length > 2) return;
      if (hands[index - 1].seats.length > 2) turnedHeadsUp++;
      assert.notEqual(bigBlinds[index], bigBlinds[index - 1]);
    });
  }
  assert.ok(turnedHeadsUp > 10);
});

test('standings rank by chips, then by who lasted longer, then by who brought more', () => {
  const { hand } = playMatch({ players: people(5), seed: 1 });
  hand.seats.forEach((seat, index) => (seat.stack = index === 2 ? 10_000 : 0));
  const exits = [
    { hand: 3, stack: 50 },
    { hand: 7, stack: 10 },
    null,
    { hand: 3, stack: 90 },
    { hand: 3, stack: 50 },
  ];
  assert.deepEqual(
    standingsOf({ hand, exits }).map(({ seat, place }) => `${place}: seat ${seat}`),
    ['1: seat 2', '2: seat 1', '3: seat 3', '4: seat 0', '4: seat 4'],
  );
});

test('a match can be ended between hands, and stays ended', () => {
  const match = createMatch({ players: people(2) });
  fold(match);
  endMatch(match, match.turn);
  assert.equal(project(restoreMatch(match), 0).phase, 'finished');
  assert.equal(project(match, 0).standings[0].seat, 1);
  assert.throws(() => nextHand(match, match.turn), /match is over/);
});

test('options out of range are refused by name', () => {
  assert.throws(() => createMatch({ players: people(10) }), /number of players.*2 to 9/);
  assert.throws(() => createMatch({ players: people(2), stack: 10.5 }), /stack must be a whole number/);
  assert.throws(() => createMatch({ players: people(2), smallBlind: 30, bigBlind: 20 }), /smallBlind/);
  assert.throws(() => createMatch({ players: [{ name: ' ' }, { name: 'B' }] }), /name/);
});

test('a seed fixes the cards, and without one each match has a fresh 256-bit secret', () => {
  const create = (seed?: string) => createMatch({ players: people(9), seed });
  assert.deepEqual(create('7'), create(' 7 '));
  assert.notDeepEqual(create().hand.seats, create().hand.seats);
  assert.match(create().secret, /^[0-9a-f]{64}$/);
});

test('every card is equally likely in every place of the deck', () => {
  const hands = 5200;
  const counts = new Array(23 * 52).fill(0);
  for (let hand = 0; hand < hands; hand++)
    deckOf('secret', hand, 9).forEach((card, at) => counts[at * 52 + card]++);
  const chiSquared = sum(counts.map((count) => (count - 100) ** 2 / 100));
  // About 1,173 is expected, give or take 49.
  assert.ok(chiSquared > 1000 && chiSquared < 1350, `${chiSquared}`);
});
