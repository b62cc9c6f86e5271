import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dayNumberOf, streakOf } from '../../src/runtime/streak.js';

const streakOn = (days: string[], today: string) => streakOf(days.map(dayNumberOf), today);

test('a streak runs over the ends of months and years, whatever the order, and counts a day once', () => {
  const days = ['2028-01-01', '2027-12-30', '2028-01-01', '2027-12-31'];
  assert.deepEqual(streakOn(days, '2028-01-01'), { current: 3, longest: 3 });
  assert.deepEqual(streakOn(['2028-02-28', '2028-03-01'], '2028-03-01'), { current: 1, longest: 1 });
});

test('a streak stands while today can still be played, and is over once a whole day is missed', () => {
  const days = ['2027-05-01', '2027-05-02'];
  assert.deepEqual(streakOn(days, '2027-05-03'), { current: 2, longest: 2 });
  assert.deepEqual(streakOn(days, '2027-05-04'), { current: 0, longest: 2 });
  assert.deepEqual(streakOn([...days, '2027-05-04'], '2027-05-04'), { current: 1, longest: 2 });
});

test('days that are yet to come, and words that are no days, make no streak', () => {
  assert.deepEqual(streakOn(['2027-05-02', '2027-05-03', 'soon'], '2027-05-01'), { current: 0, longest: 0 });
});
