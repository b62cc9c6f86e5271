import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  formatCards,
  formatPhh,
  formatPhhs,
  historyFrames,
  MAX_PHH_LENGTH,
  parsePhh,
  parsePhhs,
  playHand,
} from '../../src/holdem/index.js';
import { referencePath, withReference } from '../support/reference.js';
import { history } from './support.js';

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

test('a byte-order mark, CRLF, letter case, spacing and comments change nothing', () => {
  const typed = TEXT.replace('"NT"', '" nt"')
    .replace('p2 cbr 30', ' P2  CBR 30.0 # a raise", "# thinks", "')
    .replace('2c7d9h', '2C 7D 9H');
  assert.deepEqual(playHand(parsePhh(`\uFEFF${typed.replaceAll('\n', '\r\n')}`)), [130, 70]);
});

test('another variant is refused by name', () => {
  assert.throws(() => parsePhh('variant = "PO"'), /"PO" \(pot-limit Omaha/);
  assert.throws(() => playHand({ ...HAND, variant: 'FT' }), /"FT" \(fixed-limit Texas/);
});

test('a file that is not a usable hand is refused with the cause', () => {
  assert.throws(() => parsePhh(''), /empty/);
  assert.throws(() => parsePhh('variant = "NT"\nantes = [1,'), /line 2/);
  assert.throws(
    () => parsePhh(TEXT.replace('min_bet = 10', 'min_bet = 0.5')),
    /min_bet must be a whole number/,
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
