import assert from 'node:assert/strict';
import { test } from 'node:test';
import texts from '../../generated/texts/holdem.js';
import { coach, project, regularPlayer, REGULARS, type Advice } from '../../src/holdem/index.js';
import { people, playMatch } from './support.js';

/** At tables of two to six, some with stacks of a few blinds. */
function adviceOverManySpots(): Advice[] {
  const given: Advice[] = [];
  for (let seed = 0; seed < 30; seed++) {
    const players = [...people(1), ...REGULARS.slice(0, 1 + (seed % 5)).map(regularPlayer)];
    const stack = players.map((_, seat) => (seed % 3 || seat % 2 ? 2000 : 15 + 9 * seed));
    playMatch({ players, stack, seed, maxHands: 8 }, (match) => {
      if (match.hand.phase === 'betting') given.push(coach(project(match, match.hand.toAct))!);
    });
  }
  return given;
}

test('over hundreds of spots, the coach puts chips in just when its figure reaches what is needed', () => {
  const given = adviceOverManySpots();
  assert.ok(given.length > 1000, `${given.length} spots`);
  for (const advice of given) {
    const { action, equity, potOdds, threshold } = advice;
    const { why, figure, needed } = advice.grounds;
    const spot = JSON.stringify(advice);
    const isRank = why === 'play' || why === 'pass';
    const isEnough = needed !== null && (isRank ? figure <= needed : figure >= needed);
    assert.equal(action.type === 'call' || action.type === 'raise', isEnough, spot);
    assert.ok(texts[`why.${why}`], spot);
    if (needed !== null) assert.equal(needed, Math.round(threshold * 100), spot);
    if (!isRank && why !== 'raiseAlone') assert.ok(Math.abs(figure - equity * 100) <= 1.5, spot);
    if (why === 'call' || why === 'fold') assert.equal(needed, Math.round(potOdds * 100), spot);
  }
  assert.equal(new Set(given.map(({ grounds }) => grounds.why)).size, 11, 'every kind of grounds was met');
});
