import assert from 'node:assert/strict';
import { test } from 'node:test';
import { coach, finish, project, regularPlayer, REGULARS } from '../../src/holdem/index.js';
import { publicReplay, refereeReplay } from '../../src/holdem/replay.js';
import { holeCardsIn, ownReplay, reviewMatch } from '../../src/holdem/review.js';
import { people, playMatch } from './support.js';

/** A match, with what one seat won in each hand and what the coach told it there. */
function play(regulars: number) {
  const players = [...people(1), ...REGULARS.slice(0, regulars).map(regularPlayer)].reverse();
  const seat = regulars > 1 ? 1 : 0;
  const told: number[][] = [];
  const nets: number[] = [];
  const match = playMatch({ players, seed: 'review', stack: 20_000, maxHands: 14 }, (match) => {
    const { hand, moves } = match;
    const equities = (told[moves.length - 1] ??= []);
    if (hand.phase === 'betting' && hand.toAct === seat) equities.push(coach(project(match, seat))!.equity);
    nets[moves.length - 1] = hand.seats[seat].stack - hand.seats[seat].startingStack;
  });
  return {
    told,
    nets,
    record: { seat, replay: publicReplay(match), cards: holeCardsIn(refereeReplay(match), seat) },
  };
}

test('the review lists the hands that won and cost most, with the equity that the coach gave at the time', () => {
  for (const { told, nets, record } of [play(1), play(4)]) {
    const hands = finish(reviewMatch(record));
    const ranked = nets.toSorted((one, other) => other - one);
    assert.deepEqual(
      hands.map(({ net }) => net),
      [...ranked.filter((net) => net > 0).slice(0, 3), ...ranked.filter((net) => net < 0).slice(-3)],
    );
    assert.ok(
      hands.some(({ decisions }) => decisions.length),
      'there were decisions to review',
    );
    for (const { index, decisions, cards } of hands) {
      assert.deepEqual(
        decisions.map(({ equity }) => equity),
        told[index],
      );
      assert.deepEqual(cards, record.cards[index]);
    }
  }
});

test('a hand whose cards were neither kept nor shown has its moves but no equity', () => {
  const { record } = play(4);
  const unseen = finish(reviewMatch({ ...record, cards: [] })).filter(({ cards }) => cards.includes(-1));
  assert.deepEqual(
    [...new Set(unseen.flatMap(({ decisions }) => decisions.map(({ equity }) => equity)))],
    [null],
  );
});

test('the replay from one seat turns up no cards but its own', () => {
  const { record } = play(4);
  ownReplay(record).hands.forEach(({ history, seats }, index) => {
    const added = history.actions.filter(
      (action) => !record.replay.hands[index].history.actions.includes(action),
    );
    const own = `d dh p${seats.indexOf(record.seat) + 1} `;
    assert.deepEqual(
      added.filter((action) => !action.startsWith(own)),
      [],
    );
    assert.equal(history.actions.includes(`${own}????`), false);
  });
});
