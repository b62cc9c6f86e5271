import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  formatCards,
  formatPhh,
  formatPhhs,
  historyFrames,
  MAX_PHH_LENGTH,
  parsePhh,
  parsePhhs,
  playHand,
  refereeReplay,
  type HandHistory,
} from '../../src/holdem/index.js';
import { casePath, referencePath, withCases, withReference } from '../support/reference.js';
import { anyTable, history, playMatch } from './support.js';

const HAND = history([100, 100], 'AsAd ????', 'p2 cbr 30, p1 cc, d db 2c7d9h, p1 cbr 20, p2 f', {
  players: ['Zoë "Z"', '梅'],
  event: 'Friday # 3',
});
const TEXT = formatPhh(HAND);
const reference = (name: string) => readFileSync(referencePath(name), 'utf8');

test('a written hand reads back the same, other fields included', () => {
  assert.deepEqual(parsePhh(TEXT), HAND);
  assert.deepEqual(parsePhhs(formatPhhs([HAND, HAND])), [HAND, HAND]);
  assert.throws(() => parsePhh(formatPhhs([HAND, HAND])), /holds 2 hands/);
});

test('a line that only looks like the start of a hand stays text, and a fault is placed in the whole file', () => {
  const noted = `[1]\n${TEXT}note = '''\n[2]\n'''\n`;
  assert.deepEqual(parsePhhs(noted), [{ ...HAND, note: '[2]\n' }]);
  const first = `[1]\n${TEXT}`;
  const line = first.split('\n').length;
  assert.throws(() => parsePhhs(first + first), new RegExp(`line ${line},`));
  assert.throws(() => parsePhhs(`${first}[2]\nantes =`), new RegExp(`line ${line + 1},`));
});

test('a byte-order mark, line ends, letter case, spacing and comments change nothing', () => {
  const typed = TEXT.replace('"NT"', '" nt"')
    .replace('p2 cbr 30', ' P2  CBR 30.0 # a raise", "# thinks", "')
    .replace('2c7d9h', '2C 7D 9H');
  for (const lineEnd of ['\r\n', '\r'])
    assert.deepEqual(playHand(parsePhh(`\uFEFF${typed.replaceAll('\n', lineEnd)}`)), [130, 70]);
});

test('another variant is refused by name', () => {
  assert.throws(() => parsePhh('variant = "PO"'), /"PO" \(pot-limit Omaha/);
  assert.throws(() => playHand({ ...HAND, variant: 'FT' }), /"FT" \(fixed-limit Texas/);
});

test('a file that is not a usable hand is refused with the cause', () => {
  assert.throws(() => parsePhh(''), /empty/);
  assert.throws(() => parsePhh('variant = "NT"\nantes = [1,'), /line 2/);
  assert.throws(
    () => parsePhh(TEXT.replace('min_bet = 10', 'min_bet = 0')),
    /min_bet must be a number above 0/,
  );
  assert.throws(() => formatPhh({ ...HAND, antes: [0] }), /antes must be a list of 2/);
  assert.throws(() => parsePhh(' '.repeat(MAX_PHH_LENGTH + 1)), /longer than/);
});

test('a viewer gets a frame for each step, with the known cards face up', () => {
  const frames = historyFrames(HAND);
  assert.deepEqual(
    frames.map((frame) => frame.pot),
    [15, 40, 60, 60, 80, 60, 0],
  );
  assert.deepEqual(
    frames[0].seats.map(({ player, cards }) => [player.name, cards && formatCards(cards)]),
    [
      ['Zoë "Z"', 'AsAd'],
      ['梅', null],
    ],
  );
  assert.equal(historyFrames({ ...HAND, actions: HAND.actions.slice(0, 3) }).length, 2);
});

const inCents = (hand: HandHistory): HandHistory => {
  const cents = (amounts: number[]) => amounts.map((amount) => amount / 100);
  return {
    ...hand,
    antes: cents(hand.antes),
    blinds_or_straddles: cents(hand.blinds_or_straddles),
    min_bet: hand.min_bet / 100,
    starting_stacks: cents(hand.starting_stacks),
    finishing_stacks: hand.finishing_stacks && cents(hand.finishing_stacks),
    actions: hand.actions.map((action) => action.replace(/(?<=cbr )\d+/, (to) => (+to / 100).toFixed(2))),
  };
};
const HIDDEN = '???? ???? ???? ????';
const CHECKED_DOWN = ['2c7d9h', 'Js', '3c'].map((cards) => `d db ${cards}, p1 cc, p2 cc`).join(', ');

test('any hand played in cents ends on exactly the cent, in its frames too', () => {
  const holds = fc.property(anyTable, (table) => {
    for (const { history: inChips } of refereeReplay(playMatch(table)).hands) {
      const hand = parsePhh(formatPhh(inCents(inChips)));
      assert.deepEqual(playHand(hand), hand.finishing_stacks);
      const frames = historyFrames(hand);
      assert.deepEqual(
        frames.at(-1)?.seats.map(({ stack }) => stack),
        hand.finishing_stacks,
      );
      assert.deepEqual(
        frames.map(({ pot }) => pot),
        historyFrames(inChips).map(({ pot }) => pot / 100),
      );
    }
  });
  fc.assert(holds, { numRuns: 20, seed: 1 });
});

test('the finest amount anywhere in a hand says how far a pot is split', () => {
  const split = (bet: string, fields = {}) =>
    playHand(
      history(
        [100, 100, 100],
        'AsKd 4s4d AhKc',
        `p3 cbr ${bet}, p1 cc, p2 cc, d db 2c7d9h, p1 cbr 10, p2 f, p3 cc, d db Js, p1 cc, p3 cc, d db 3c, p1 cc, p3 cc`,
        fields,
      ),
    );
  assert.deepEqual(split('21'), [111, 79, 110]);
  assert.deepEqual(split('21', { finishing_stacks: [110.5, 79, 110.5] }), [110.5, 79, 110.5]);
  assert.deepEqual(split('20.5'), [110.25, 79.5, 110.25]);
  assert.deepEqual(split('2.0001e1'), [110.001, 79.999, 110]);
  assert.deepEqual(split(`${20.1 + 0.1}`), [110.1, 79.8, 110.1]);
  assert.throws(() => split('20.123456789'), /action 4.*at most 8 decimal places/);
});

test('a refusal in a hand in cents speaks in cents', () => {
  assert.throws(() => playHand(inCents(history([100, 150], 'AsAd KsKd', 'p2 cbr 15'))), {
    reason: 'raise-size',
    legal: { call: 0.05, raise: { min: 0.2, max: 1.5 } },
    message: /raise to 0.15 is below the minimum.*between 0.2 and 1.5/,
  });
});

test('an unknown stack covers any bet, until a short raise shows it to be all-in', () => {
  const hand = history([Infinity, 40], 'AsAd KsKd', 'p2 cbr 40, p1 cc, d db 2c7d9h, d db Js, d db 3c');
  assert.deepEqual(playHand(parsePhh(formatPhh(hand))), [Infinity, 0]);
  assert.equal(historyFrames(hand).at(-1)?.seats[0].won, 80);
  assert.deepEqual(playHand({ ...hand, starting_stacks: JSON.parse('[null, 40]') }), [Infinity, 0]);
  const short = 'p2 cbr 40, p1 cbr 45, p2 cc, d db 2c7d9h, d db Js, d db 3c';
  assert.deepEqual(playHand(history([Infinity, 100], 'AsAd KsKd', short)), [90, 55]);
});

test("a newcomer's post is live, and leaves the order of play alone", () => {
  const posted = history([100, 100, 100, 100], HIDDEN, 'p3 f, p4 cc, p1 f, p2 cbr 20, p4 f', {
    blinds_or_straddles: [5, 10, 0, -10],
  });
  assert.deepEqual(playHand(posted), [95, 115, 100, 90]);
});

test('as many players as one deck serves can play', () => {
  const table = (count: number) => {
    const folds = Array.from({ length: count - 2 }, (_, index) => `p${index + 3} f`).join(', ');
    return history(Array(count).fill(100), Array(count).fill('????').join(' '), `${folds}, p1 f`);
  };
  for (const count of [10, 23])
    assert.deepEqual(playHand(table(count)), [95, 105, ...Array(count - 2).fill(100)]);
  assert.throws(() => playHand(table(24)), /2 to 23 amounts/);
});

test('cards may be dealt one by one, and be unknown on the board too', () => {
  const play = 'd dh p1 Ad, d dh p2 K?, p2 cc, p1 cc, d db 2c, d db ??9h, p1 cbr 10, p2 f';
  const hand = history([100, 100], 'As Ks', play, { players: ['', 'Bo'] });
  assert.deepEqual(playHand(hand), [110, 90]);
  const { board, seats } = historyFrames(hand).at(-1)!;
  assert.equal(formatCards(board), '2c??9h');
  assert.deepEqual(
    seats.map(({ player, cards, best }) => [player.name, formatCards(cards!), best]),
    [
      ['p1', 'AsAd', null],
      ['Bo', 'Ks??', null],
    ],
  );
});

test('a showdown of unknown cards goes by the winnings, and without them is shown but not paid', () => {
  const hand = history([100, 100], '???? ????', `p2 cc, p1 cc, ${CHECKED_DOWN}, p1 sm ????, p2 sm ??Ad`);
  assert.deepEqual(playHand({ ...hand, winnings: [0, 19.5] }), [90, 110]);
  assert.throws(() => playHand({ ...hand, winnings: [0, 0] }), /cards that are unknown/);
  assert.equal(historyFrames(hand).at(-1)?.pot, 20);
  const halfKnown = { ...hand, actions: hand.actions.with(0, 'd dh p1 KsKd') };
  assert.deepEqual(playHand(halfKnown), [110, 90]);
  assert.deepEqual(playHand({ ...halfKnown, winnings: [0, 20] }), [90, 110]);
  assert.throws(() => playHand({ ...halfKnown, winnings: [10, 10] }), /cards that are unknown/);
});

test('the last player with chips may check although nobody is left to bet against', () => {
  const play = 'p3 cc, p1 f, p2 cc, d db 2c7d9h, d db Js, d db 3c';
  assert.deepEqual(playHand(history([100, 100, 10], 'QsQd KsKd AsAd', play)), [95, 90, 25]);
});

test('a hand of another variant among others is kept, and refused only when it is played', () => {
  const text = `[1]\n${TEXT}\n[2]\nvariant = "FR"\nhand = 12345678901234567890\n`;
  const hands = parsePhhs(text);
  assert.deepEqual(playHand(hands[0]), [130, 70]);
  assert.throws(() => playHand(hands[1]), /"FR" \(fixed-limit razz/);
  assert.deepEqual(parsePhhs(formatPhhs(hands)), hands);
});

test('the sample files of online hands end as they should', withCases, () => {
  const read = (name: string) => parsePhhs(readFileSync(casePath(`phh/${name}`), 'utf8'));
  assert.deepEqual(read('cents.phh').map(playHand), [[79.75, 99, 43.6]]);
  assert.deepEqual(read('posted-blind.phh').map(playHand), [[199, 198, 200, 203]]);
  assert.deepEqual(read('ten-seats.phh').map(playHand), [[98, 100, ...Array(8).fill(99)]]);
  const { won, matched } = historyFrames(read('unknown-stacks.phh')[0]).at(-1)!.seats[2];
  assert.equal(won - matched, 3);
  const [first, second, third] = read('mixed.phhs');
  assert.deepEqual([first, third].map(playHand), [
    [98, 102],
    [98, 102],
  ]);
  assert.throws(() => playHand(second), /fixed-limit Texas/);
});

test('every reference hand ends with its finishing stacks, also after being written', withReference, () => {
  const lines = ['holdem.jsonl', 'holdem-sidepots.jsonl'].flatMap((name) =>
    reference(name).trim().split('\n'),
  );
  assert.equal(lines.length, 497);
  for (const hand of lines.map((line) => JSON.parse(line))) {
    assert.deepEqual(playHand(hand), hand.finishing_stacks, hand.id);
    assert.deepEqual(playHand(parsePhh(formatPhh(hand))), hand.finishing_stacks, hand.id);
  }
});

test('the published PHH files play', withReference, () => {
  const play = (name: string) => playHand(parsePhh(reference(`phh/${name}.phh`)));
  assert.deepEqual(play('dwan-ivey-2009'), [572100, 1997500, 1109500]);
  for (const name of ['pluribus-103-8', 'wsop-2023-43-5-68']) {
    assert.deepEqual(play(name), parsePhh(reference(`phh/${name}.phh`)).finishing_stacks);
  }
});
