// Rounds in progress, between the store and the file. A slot offers one round, and any others wait there as spares.
import { resolveSeed } from '../core/options.js';
import { dateOfSlot } from '../runtime/game-store.js';
import { ENDINGS_KEY, endingsWith, roundIdOf } from '../runtime/slot.js';
import { amountOf, type Store } from '../runtime/store.js';
import type { SavedRound } from './format.js';
import { descending, progressOf } from './merge.js';

/** By key. Undefined removes a value. */
export type Changes = Map<string, unknown>;

const slotsUnder = (store: Store, start: string) => store.keys(start).map((key) => key.slice(start.length));

/** Nothing offers a daily round once its day is over. */
export const isCurrent = ({ slot, save }: SavedRound, today = resolveSeed('daily')): boolean =>
  save.daily === false || (dateOfSlot(slot) ?? today) >= today;

/** Unchecked. The log stops short where a part of it is lost. */
export function readOffered(store: Store): unknown[] {
  return slotsUnder(store, 'save:').map((slot) => {
    const save = store.read<{ segments?: unknown }>(`save:${slot}`);
    const log: unknown[] = [];
    while (log.length < amountOf(save?.segments)) {
      const segment = store.read(`log:${slot}:${log.length}`);
      if (!Array.isArray(segment)) break;
      log.push(segment);
    }
    return { slot, save, log };
  });
}

/** Unchecked. */
export const readSpares = (store: Store): unknown[] => store.keys('spare:').flatMap((key) => store.read(key));

/** The deal that was played last comes first, and of two rounds of one deal the further. */
function inOrder(rounds: SavedRound[]): SavedRound[] {
  const dealOf = ({ save }: SavedRound) => save.seed ?? roundIdOf(save);
  const lastPlayed = (round: SavedRound) =>
    Math.max(...rounds.filter((other) => dealOf(other) === dealOf(round)).map(({ save }) => save.savedAt));
  return rounds.toSorted(descending((round) => [lastPlayed(round), ...progressOf(round)]));
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** What must change for the store to hold these rounds. A slot that is `inPlay` goes on offering its own. */
export function roundChanges(
  store: Store,
  offered: SavedRound[],
  rounds: SavedRound[],
  inPlay: string[],
): Changes {
  const changes: Changes = new Map();
  const replaced: string[] = [];
  const slots = [...offered, ...rounds].map(({ slot }) => slot);
  for (const slot of new Set([...slots, ...slotsUnder(store, 'spare:')])) {
    const own = offered.find((round) => round.slot === slot);
    const all = inOrder(rounds.filter((round) => round.slot === slot));
    const next = inPlay.includes(slot) ? own : all[0];
    const spares = all.filter((round) => !isSame(round, next));
    const waiting = spares.length ? spares : undefined;
    if (!isSame(waiting, store.read(`spare:${slot}`))) changes.set(`spare:${slot}`, waiting);
    if (isSame(next, own)) continue;
    for (const key of store.keys(`log:${slot}:`)) changes.set(key, undefined);
    next?.log.forEach((segment, index) => changes.set(`log:${slot}:${index}`, segment));
    changes.set(`save:${slot}`, next?.save);
    if (own) replaced.push(slot);
  }
  // Copies that still show the old round learn from this that they are behind.
  if (replaced.length) changes.set(ENDINGS_KEY, endingsWith(store, replaced));
  return changes;
}
