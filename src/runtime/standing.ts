import type { FinishedRound } from './finished-rounds.js';
import type { ScoreRecord } from './scores.js';

const ROUNDS_COMPARED = 10;

type Result = Pick<FinishedRound, 'score' | 'outcome' | 'timeMs'>;

/** What a player of this game cares about. */
export type Measure = 'score' | 'time' | 'wins';

/** The key of a text, and its values. `gap` is in the measure's unit: points or milliseconds. */
export interface Standing {
  key: string;
  count?: number;
  of?: number;
  gap?: number;
}

const isWin = ({ outcome }: Result) => outcome === 'won';

function amongWins(rounds: readonly Result[], record: ScoreRecord): Standing {
  const latest = rounds.slice(0, ROUNDS_COMPARED);
  const run = rounds.findIndex((round) => !isWin(round));
  const count = run < 0 ? rounds.length : run;
  if (!record.won) return { key: 'noWinYet' };
  if (count && record.won === 1) return { key: 'firstWin' };
  if (count > 1) return { key: 'winsInARow', count };
  if (latest.length === 1) return { key: 'winsInAll', count: record.won };
  return { key: 'wins', count: latest.filter(isWin).length, of: latest.length };
}

/**
 * How a round compares with the player's own at its difficulty. `rounds` are the ranked ones, with this one first.
 * `record` counts it too, and reaches further back: to rounds that were given up, or played before there was a history.
 */
export function standingOf(
  rounds: readonly Result[],
  record: ScoreRecord,
  measure: Measure,
): Standing | undefined {
  const [round, ...earlier] = rounds;
  if (!round) return;
  if (!earlier.length && record.played <= 1) return { key: 'first' };
  const isTimed = measure === 'time';
  if (measure === 'wins' || (isTimed && (!isWin(round) || record.won === 1)))
    return amongWins(rounds, record);
  const others = (isTimed ? earlier.filter(isWin) : earlier).slice(0, ROUNDS_COMPARED);
  const count = others.filter((other) =>
    isTimed ? round.timeMs < other.timeMs : round.score > other.score,
  ).length;
  const better = isTimed ? 'faster' : 'better';
  if (count) return { key: others.length > 1 ? better : `${better}ThanLast`, count, of: others.length };
  const gap = isTimed ? round.timeMs - (record.bestTimeMs ?? Infinity) : record.best - round.score;
  if (gap > 0) return { key: isTimed ? 'slower' : 'short', gap };
  if (round.score) return { key: 'unbeaten' };
}
