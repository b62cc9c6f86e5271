// Joins the progress of two browsers. Every choice is the greatest by some order, so the order of merges is no matter.
import { newest } from '../runtime/finished-rounds.js';
import { roundIdOf } from '../runtime/slot.js';
import { amountOf } from '../runtime/store.js';
import type { Progress, SavedRound } from './format.js';

type Join<T> = (one: T, other: T) => T;

/** Compares by the first of the ranks that differs, and at last by text, so that only equals tie. The greatest is first. */
export const descending =
  <T>(ranksOf: (item: T) => number[]) =>
  (one: T, other: T): number => {
    const [ones, others] = [ranksOf(one), ranksOf(other)];
    const at = ones.findIndex((rank, index) => rank !== others[index]);
    if (at >= 0) return others[at] - ones[at];
    const [oneText, otherText] = [JSON.stringify(one), JSON.stringify(other)];
    return +(oneText < otherText) - +(oneText > otherText);
  };

const greatest =
  <T>(ranksOf: (item: T) => number[]): Join<T> =>
  (one, other) =>
    descending(ranksOf)(one, other) > 0 ? other : one;

/** In the order of their names, so that equal progress is equal text. */
function joinEntries<T>(entries: [string, T][], join: Join<T>): [string, T][] {
  const joined = new Map<string, T>();
  for (const [name, item] of entries)
    joined.set(name, joined.has(name) ? join(joined.get(name)!, item) : item);
  return [...joined].sort(([one], [other]) => (one < other ? -1 : 1));
}

const joinTables = <T>(one: Record<string, T>, other: Record<string, T>, join: Join<T>) =>
  Object.fromEntries(joinEntries([...Object.entries(one), ...Object.entries(other)], join));

const joinLists = <T>(items: T[], nameOf: (item: T) => string, join: Join<T>) =>
  joinEntries(
    items.map((item) => [nameOf(item), item]),
    join,
  ).map(([, item]) => item);

const joinScores: Join<Progress['scores'][string]> = (one, other) => ({
  ...greatest<typeof one>(({ best, bestTimeMs }) => [best, -(bestTimeMs ?? Infinity)])(one, other),
  shares: joinTables(one.shares, other.shares, ([played, won], share) => [
    Math.max(played, share[0]),
    Math.max(won, share[1]),
  ]),
});

/** A match of Hold'em counts turns, and saves of 0.1.0 have only their log. */
const movesOf = ({ save, log }: SavedRound): number =>
  amountOf(save.moves ?? Object(save.match).turn ?? log.flat().length + Object(save.tail).length);

export const progressOf = (round: SavedRound): number[] => [
  movesOf(round),
  amountOf(round.save.ticks ?? round.save.timeMs),
  round.save.savedAt,
];

export function mergeProgress(one: Progress, other: Progress): Progress {
  const closed = joinLists(
    [...one.closed, ...other.closed],
    ([id]) => `${id}`,
    greatest(([, moves]) => [moves]),
  );
  const closedAfter = new Map(closed);
  const rounds = joinLists(
    [...one.rounds, ...other.rounds],
    ({ slot, save }) => `${slot}${roundIdOf(save)}`,
    greatest(progressOf),
  );
  return {
    scores: joinTables(one.scores, other.scores, joinScores),
    replays: joinTables(
      one.replays,
      other.replays,
      greatest(({ score, timeMs }) => [score, -timeMs]),
    ),
    levels: joinTables(one.levels, other.levels, (stars, others) => joinTables(stars, others, Math.max)),
    history: newest([...one.history, ...other.history]),
    days: joinTables(one.days, other.days, (months, others) => months.map((days, at) => days | others[at])),
    settings: joinTables(
      one.settings,
      other.settings,
      greatest(([changedAt]) => [changedAt]),
    ),
    // To give up an early copy of a round does not end one that has gone further elsewhere.
    rounds: rounds.filter((round) => movesOf(round) > (closedAfter.get(roundIdOf(round.save)) ?? -1)),
    closed,
  };
}
