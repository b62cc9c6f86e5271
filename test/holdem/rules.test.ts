import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playHand } from '../../src/holdem/index.js';
import { history } from './support.js';

const BOARD = 'd db 2c7d9h, d db Jc, d db 3s';
const THREE = 'AsAd KsKd QsQd';
const FOUR = `${THREE} 8s8d`;

const checkedDown = (board: string, ...players: string[]) =>
  board
    .split(', ')
    .flatMap((street) => [street, ...players.map((player) => `${player} cc`)])
    .join(', ');

test('an all-in player wins only what they matched, and an uncalled bet comes back', () => {
  assert.deepEqual(
    playHand(history([50, 200, 500], THREE, `p3 cbr 500, p1 cc, p2 cc, ${BOARD}`)),
    [150, 300, 300],
  );
});

test("a folded player's chips stay in the pots that they went into", () => {
  const play = 'p3 cbr 100, p1 cc, p2 cc, d db 2c7d9h, p2 cbr 50, p3 f, d db Jc, d db 3s';
  assert.deepEqual(playHand(history([30, 500, 500], THREE, play)), [90, 540, 400]);
});

test('an all-in below a full raise is allowed and does not reopen the betting', () => {
  const opening = 'p3 cbr 100, p1 cbr 150, p2 cc';
  assert.throws(() => playHand(history([150, 900, 900], THREE, `${opening}, p3 cbr 400`)), {
    reason: 'raise-closed',
    legal: { call: 50, raise: null },
  });
  const called = `${opening}, p3 cc, ${checkedDown(BOARD, 'p2', 'p3')}`;
  assert.deepEqual(playHand(history([150, 900, 900], THREE, called)), [450, 750, 750]);
});

test('short all-ins that add up to a full raise reopen it', () => {
  const play = (second: number) =>
    `p3 cbr 100, p4 cbr 150, p1 cbr ${second}, p2 cc, p3 cbr 280, p2 f, ${BOARD}`;
  assert.deepEqual(playHand(history([190, 900, 900, 150], FOUR, play(190))), [720, 710, 710, 0]);
  assert.throws(() => playHand(history([189, 900, 900, 150], FOUR, play(189))), { reason: 'raise-closed' });
});

test('a raise must be at least the last full one, and the refusal gives the range', () => {
  const raiseTo = (to: number) => () => playHand(history([500, 500, 500], THREE, `p3 cbr 40, p1 cbr ${to}`));
  assert.throws(raiseTo(69), {
    message:
      'action 5, "p1 cbr 69": a raise to 69 is below the minimum; legal: fold, call 35, raise to between 70 and 500',
    reason: 'raise-size',
    legal: { call: 35, raise: { min: 70, max: 500 } },
  });
  assert.throws(raiseTo(501), /more than the stack/);
});

test('heads-up, the button posts the small blind and acts first before the flop and last after it', () => {
  assert.deepEqual(playHand(history([100, 100], 'AsAd KsKd', 'p2 f')), [105, 95]);
  assert.throws(() => playHand(history([100, 100], 'AsAd KsKd', 'p1 cc')), /p2 is to act/);
  assert.throws(
    () => playHand(history([100, 100], 'AsAd KsKd', 'p2 cc, p1 cc, d db 2c7d9h, p2 cc')),
    /p1 is to act/,
  );
});

test('a board that plays splits, and odd chips go one each from the left of the button', () => {
  const royal = checkedDown('d db AhKhQh, d db Jh, d db Th', 'p2', 'p3', 'p4');
  const hand = history([100, 100, 100, 100], FOUR, `p3 cc, p4 cc, p1 f, p2 cc, ${royal}`);
  assert.deepEqual(playHand(hand), [95, 102, 102, 101]);
});

test('the others owe the whole big blind when its seat is short', () => {
  const play = `p3 cc, p1 cc, ${checkedDown(BOARD, 'p1', 'p3')}`;
  assert.deepEqual(playHand(history([100, 4, 100], 'KsKd AsAd QsQd', play)), [102, 12, 90]);
});

test('nobody acts when the small blind already covers a short big blind', () => {
  assert.deepEqual(playHand(history([3, 100], 'AsAd KsKd', BOARD)), [6, 97]);
});

test('a stack shorter than the ante wins its share of trimmed antes, but all dead ones', () => {
  const play = `p1 cc, p2 cc, ${checkedDown(BOARD, 'p1', 'p2')}`;
  const hand = history([100, 100, 2], 'KsKd QsQd AsAd', play, { antes: [5, 5, 5] });
  assert.deepEqual(playHand({ ...hand, ante_trimming_status: true }), [111, 85, 6]);
  assert.deepEqual(playHand({ ...hand, ante_trimming_status: false }), [105, 85, 12]);
});

test('a straddle acts last before the flop and sets the least raise', () => {
  const straddled = (play: string) =>
    playHand(history([200, 200, 200, 200], FOUR, play, { blinds_or_straddles: [5, 10, 20, 0] }));
  assert.deepEqual(straddled('p4 cc, p1 f, p2 f, p3 cbr 40, p4 f'), [195, 190, 235, 180]);
  assert.throws(() => straddled('p4 cbr 39'), /between 40 and 200/);
});

test('a mucked hand loses even if it was best, and unknown cards may be shown later', () => {
  const allIn = `p2 cbr 100, p1 cc, ${BOARD}`;
  assert.deepEqual(playHand(history([100, 100], 'AsAd KsKd', `${allIn}, p2 sm -, p1 sm`)), [0, 200]);
  assert.deepEqual(playHand(history([100, 100], '???? ????', `${allIn}, p2 sm KsKd, p1 sm AsAd`)), [200, 0]);
  assert.throws(() => playHand(history([100, 100], '???? ????', allIn)), /cards that are unknown/);
});

test('a history against the rules is refused, naming the action', () => {
  for (const [holes, play, cause] of [
    ['AsAd AsKd', '', /action 2.*As was dealt already/],
    ['AsAd', 'p2 f', /not every player has been dealt/],
    ['AsAd KsKd', 'p2 cc', /end before the hand does: p1 is to act/],
    ['AsAd KsKd', 'p2 cc, d db 2c7d9h', /action 4.*p1 is to act/],
    ['AsAd KsKd', 'p2 cc, p1 cc, d db 2c7d', /flop takes 3/],
    ['AsAd KsKd', 'p2 f, p1 cc', /the betting is over/],
    ['AsAd KsKd', 'p3 f', /only 2 players/],
    ['AsAd KsKd', 'p2 cbr', /cbr with an amount/],
    ['AsAd KsKd', 'p2 sm KsKd', /out of turn/],
    ['AsAd KsKd', 'p2 cbr 100, p1 cc, p2 sm QsQd', /not the cards that were dealt/],
  ] as const) {
    assert.throws(() => playHand(history([100, 100], holes, play)), cause);
  }
});
