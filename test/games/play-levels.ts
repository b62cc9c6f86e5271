import assert from 'node:assert/strict';
import { createRound } from '../../src/core/index.js';
import type { Action, Effect, Engine, GameState, Round } from '../../src/core/index.js';
import { range } from '../../src/games/shared/numbers.js';

const GIVE_UP_TICKS = 6 * 60 * 60;

type Levelled = GameState & { stars: Record<number, number> };

/** Lets a bot start at a level, and play until it is finished or the round is over. */
export function playLevel<S extends Levelled, A extends Action, E extends Effect>(
  engine: Engine<S, A, E>,
  options: { level: number; seed: number; difficulty?: string },
  bot: (round: Round<S, A, E>) => void,
) {
  const round = createRound(engine, { ...options, level: `${options.level}` });
  for (; !round.outcome && !round.state.stars[options.level] && round.ticks < GIVE_UP_TICKS; round.step())
    bot(round);
  return { stars: round.state.stars[options.level] ?? 0, ticks: round.ticks };
}

/** The levels that the bot finishes on none of so many seeds. */
export const unfinishedLevels = <S extends Levelled, A extends Action, E extends Effect>(
  engine: Engine<S, A, E>,
  { seeds, difficulty }: { seeds: number; difficulty: string },
  bot: (round: Round<S, A, E>) => void,
): number[] =>
  engine
    .choices!.level.map(Number)
    .filter(
      (level) => !range(seeds).some((seed) => playLevel(engine, { level, seed, difficulty }, bot).stars),
    );

/** The bot earns fewer stars in each group of levels than in the one before. */
export function assertGetsHarder<S extends Levelled, A extends Action, E extends Effect>(
  engine: Engine<S, A, E>,
  { groups, seeds }: { groups: number[][]; seeds: number },
  bot: (round: Round<S, A, E>) => void,
): void {
  const stars = groups.map((levels) =>
    levels
      .flatMap((level) => range(seeds).map((seed) => playLevel(engine, { level, seed }, bot).stars))
      .reduce((sum, earned) => sum + earned),
  );
  assert.ok(
    stars.every((earned, group) => !group || earned < stars[group - 1]),
    `stars by group: ${stars}`,
  );
}
