import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readLocales } from '../../scripts/generate/texts.mjs';
import { REGULARS } from '../../src/holdem/agents/regulars.js';
import { CATEGORIES } from '../../src/holdem/evaluator.js';
import { act, createMatch, nextHand } from '../../src/holdem/match.js';
import { project } from '../../src/holdem/projection.js';
import { beatsSince } from '../../src/holdem/table/beats.js';
import { CHOICES, createHouseMatch, readOptions } from '../../src/holdem/table/house.js';
import { layOut, overlaps } from '../../src/holdem/table/layout.js';
import texts from '../../generated/texts/holdem.js';
import { nameOf, shortNameOf } from '../../src/holdem/table/regular-texts.js';
import { outcomeOf, potFigures, scoreOf } from '../../src/holdem/table/state.js';
import { Words } from '../../src/holdem/table/words.js';
import { translator } from '../../src/runtime/language.js';
import { anyTable, people, playMatch } from './support.js';

const ROOMS = [
  [298, 230],
  [306, 274],
  [346, 193],
  [562, 150],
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

test('every kind of hand has a text', () => {
  for (const key of CATEGORIES) assert.ok(texts[key], key);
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
  const words = new Words(translator('not a language tag', [{ texts }]));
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

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

test('the stacks and the pots on show always add up to the chips in play', () => {
  let betsBesideSidePots = 0;
  fc.assert(
    fc.property(anyTable, fc.constantFrom(3, Infinity), (options, most) => {
      playMatch(options, (match) => {
        for (const shown of beatsSince(project(match, 0), 0)) {
          const pots = potFigures(shown, most);
          assert.equal(sum([...pots, ...shown.seats.map(({ stack }) => stack)]), sum(options.stack));
          assert.ok(pots.length <= most && (pots.length === 1 || pots.every((amount) => amount > 0)));
          if (pots.length > 1 && shown.seats.some(({ bet }) => bet)) betsBesideSidePots++;
        }
      });
    }),
    { seed: 1, numRuns: 50 },
  );
  assert.ok(betsBesideSidePots > 0);
});

test('a bet joins the side pot that is still open, and begins another when there is none', () => {
  const potsAfterBet = (stack: number[]) => {
    const match = createMatch({ players: people(4), stack, button: 3, smallBlind: 5, seed: 'pots' });
    const play = (action) => act(match, { seat: match.hand.toAct, turn: match.turn, action });
    for (const type of ['raise', 'call', 'call', 'call'])
      play(type === 'raise' ? { type, to: 200 } : { type });
    play({ type: 'raise', to: 50 });
    return potFigures(project(match, 0));
  };
  assert.deepEqual(potsAfterBet([100, 900, 900, 900]), [400, 350]);
  assert.deepEqual(potsAfterBet([100, 200, 900, 900]), [400, 300, 50]);
});

test('a language may put the chips of a raise first, and words a win of one’s own apart', () => {
  const own = { raiseTo: '{amount} is the raise', 'event.win.own': '{amount} for me' };
  const words = new Words(translator('en', [{ texts }, { texts: own }]));
  assert.deepEqual(words.move('raiseTo', 1200), ['1,200 is the raise', '1,200']);
  const match = createMatch({ players: people(2), button: 0, smallBlind: 5 });
  act(match, { seat: 0, turn: match.turn, action: { type: 'fold' } });
  assert.equal(words.result(project(match, 1)), '10 for me');
  assert.equal(words.result(project(match, 0)), `${match.players[1].name} won 10`);
});

test('a tie for first place is no win', () => {
  const words = new Words(translator('en', [{ texts }]));
  const endOf = (maxHands: number) => {
    const match = createMatch({ players: people(2), seed: 'tie', maxHands });
    while (!match.finished) {
      if (match.hand.phase === 'over') nextHand(match, match.turn);
      else act(match, { seat: match.hand.toAct, turn: match.turn, action: { type: 'fold' } });
    }
    const seen = project(match, project(match, 0).standings[0].seat);
    return [words.verdict(seen), outcomeOf(seen), scoreOf(seen)];
  };
  assert.deepEqual(endOf(2), ['You tied for first place', 'drawn', 0]);
  assert.deepEqual(endOf(3), ['You won the table!', 'won', 100]);
});

test('in every language a regular goes by the first part of their name', () => {
  for (const [tag, texts] of Object.entries(readLocales())) {
    const t = translator(tag, [{ texts }]);
    for (const { id, name } of REGULARS) {
      const [short, whole] = [shortNameOf, nameOf].map((of) => of({ name, agent: { id } }, t));
      assert.match(short, /^\p{L}+$/u, `${tag}: ${whole}`);
    }
  }
});
