// Which rounds are today's, and what a game element is told in order to play one.
import { seedRandom, shuffle } from '../../../src/core/random.js';
import { dayNumberOf } from '../../../src/runtime/streak.js';
import { CENTER } from '../../shared/fetch-ahead.js';
import type { Card } from '../offered.js';
import type { RoundAttributes } from '../panel.js';
import { inGroups } from './groups.js';

const ROUNDS_A_DAY = 3;

/** Every built-in game has this difficulty. The lock also holds any other choice at its default. */
export const DAILY_ROUND: RoundAttributes = { seed: 'daily', difficulty: 'normal', lock: 'options' };

export const isTodaysRound = ({ seed, difficulty, lock }: RoundAttributes = {}): boolean =>
  seed === DAILY_ROUND.seed && difficulty === DAILY_ROUND.difficulty && lock === DAILY_ROUND.lock;

/** A match of poker is too long. A plugin may ignore its seed, and comes too late to be the same for everyone. */
export const isDailyGame = ({ id, plugin }: Card): boolean => !plugin && id !== 'holdem' && id !== CENTER;

/** One list of games for each of the day's rounds. They follow the groups, so that a day's rounds are unlike. */
function lanesOf(cards: readonly Card[]): Card[][] {
  const games = cards.filter(isDailyGame).sort((one, other) => (one.id < other.id ? -1 : 1));
  const lanes = inGroups(games).map(([, members]) => members);
  while (lanes.length !== Math.min(ROUNDS_A_DAY, games.length)) {
    lanes.sort((one, other) => other.length - one.length);
    if (lanes.length > ROUNDS_A_DAY) lanes.push(lanes.splice(-2).flat());
    else lanes.push(lanes[0].splice(0, lanes[0].length / 2));
  }
  return lanes;
}

/** A lane's games all have a day before any has another, and none has two in a row. */
function turnOf(lane: Card[], day: number): Card {
  if (lane.length < 3) return lane[day % lane.length];
  const orderOf = (cycle: number) => shuffle(seedRandom(`${lane[0].id} ${cycle}`), [...lane]);
  const cycle = Math.floor(day / lane.length);
  const order = orderOf(cycle);
  if (order[0] === orderOf(cycle - 1).at(-1)) order.unshift(...order.splice(1, 1));
  return order[day % lane.length];
}

/** The same for everyone who is offered these games, in whatever order. */
export function dailyGames(cards: readonly Card[], day: string): Card[] {
  const picked = lanesOf(cards).map((lane) => turnOf(lane, dayNumberOf(day)));
  return cards.filter((card) => picked.includes(card));
}
