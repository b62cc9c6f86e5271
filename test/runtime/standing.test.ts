import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { ScoreRecord } from '../../src/runtime/scores.js';
import { standingOf, type Measure } from '../../src/runtime/standing.js';

/** Rounds are written newest first, as `W12` for a win or `L12` for a loss, with 12 as both score and time. */
function standing(measure: Measure, text: string, record: Partial<ScoreRecord> = {}): string {
  const rounds = text.split(' ').map((word) => ({
    outcome: word[0] === 'W' ? ('won' as const) : ('lost' as const),
    score: +word.slice(1),
    timeMs: +word.slice(1),
  }));
  const wins = rounds.filter(({ outcome }) => outcome === 'won');
  const best = Math.max(...rounds.map(({ score }) => score));
  const bestTimeMs = Math.min(...wins.map(({ timeMs }) => timeMs));
  const whole = { best, bestTimeMs, played: rounds.length, won: wins.length, ...record };
  return Object.values(standingOf(rounds, whole, measure) ?? {}).join(' ');
}

test('a score is set against the last ten, an equal one is not beaten, and a poor one against the best', () => {
  assert.equal(standing('score', 'L5 L4 L5 L9'), 'better 1 3');
  assert.equal(standing('score', `L5 ${'L4 '.repeat(12)}L9`), 'better 10 10');
  assert.equal(standing('score', 'L5 L4'), 'betterThanLast 1 1');
  assert.equal(standing('score', 'L2 L4 L9'), 'short 7');
  assert.equal(standing('score', 'L4 L4'), 'unbeaten');
  assert.equal(standing('score', 'L0 L0'), '');
});

test('a round is called the first only if no score from before the history says otherwise', () => {
  assert.equal(standing('score', 'L5'), 'first');
  assert.equal(standing('score', 'L5', { played: 40, best: 80 }), 'short 75');
  assert.equal(standing('wins', 'W1', { played: 40, won: 7 }), 'winsInAll 7');
});

test('a puzzle is judged by its time against those that were solved, and an unsolved one by how many were', () => {
  assert.equal(standing('time', 'W50 L1 W60 W40'), 'faster 1 2');
  assert.equal(standing('time', 'W90 L99 W60'), 'slower 30');
  assert.equal(standing('time', 'W90 L1'), 'firstWin');
  assert.equal(standing('time', 'L1 W60 L1'), 'wins 1 3');
});

test('against an opponent it is wins that count', () => {
  assert.equal(standing('wins', 'L0 L0'), 'noWinYet');
  assert.equal(standing('wins', 'W1 L0'), 'firstWin');
  assert.equal(standing('wins', 'W1 W1 W1 L0 W1'), 'winsInARow 3');
  assert.equal(standing('wins', 'W1 L0 W1'), 'wins 2 3');
});
