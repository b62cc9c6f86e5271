import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createRound, nextInt, opponentMove, pick, seedRandom, verifyReplay } from '../../src/core/index.js';
import type { Action, Effect, Engine, GameState, Random, Round } from '../../src/core/index.js';

/** A well-formed action, which the rules may still refuse. */
export function randomAction(engine: Engine, random: Random): Action {
  const [name, rules] = pick(random, Object.entries(engine.actions));
  return [
    name,
    ...rules.map((rule) =>
      'min' in rule ? rule.min + nextInt(random, rule.max - rule.min + 1) : pick(random, rule),
    ),
  ];
}

/** Plays the log of a round on a new one. */
export function playAgain<S extends GameState, A extends Action, E extends Effect>(round: Round<S, A, E>) {
  const again = createRound(round.engine, { ...round.options, seed: round.seed });
  for (const [tick, ...action] of round.log) {
    again.step(tick - again.ticks);
    assert.ok(again.act(action as Action as A));
  }
  again.step(round.ticks - again.ticks);
  return again;
}

/** What `verifyReplay` must say of the replay of this round. */
export const verdictOn = ({ score, assisted, ranked, outcome, ticks }: Round) => ({
  valid: true,
  score,
  assisted,
  ranked,
  outcome,
  ticks,
});

interface RandomPlay<S, A> {
  /** Throws when the state breaks a rule. */
  invariant?(state: S): void;
  /** For games in which most well-formed actions are refused. */
  chooseAction?(state: S, random: Random): A;
  difficulties?: Engine['difficulties'];
  runs?: number;
  moves?: number;
}

/** Random input keeps the invariant, a refused action changes nothing, the state is plain JSON and the replay verifies. */
export async function checkRandomPlay<S extends GameState, A extends Action, E extends Effect>(
  engine: Engine<S, A, E>,
  {
    invariant,
    chooseAction,
    difficulties = engine.difficulties,
    runs = 12,
    moves = 200,
  }: RandomPlay<S, A> = {},
): Promise<void> {
  const property = fc.asyncProperty(fc.nat(), fc.constantFrom(...difficulties), async (seed, difficulty) => {
    const random = seedRandom(`input ${seed}`);
    const round = createRound(engine, { seed, difficulty });
    for (let move = 0; move < moves && !round.outcome; move++) {
      const before = JSON.stringify(round.state);
      if (round.awaitsOpponent) assert.ok(round.act(await opponentMove(round)));
      else if (engine.undoable && nextInt(random, 25) === 0) round.act(['undo']);
      else if (!round.act(chooseAction?.(round.state, random) ?? (randomAction(engine, random) as A))) {
        assert.equal(JSON.stringify(round.state), before, 'a refused action changed the state');
      }
      round.step(nextInt(random, 20));
      invariant?.(round.state);
    }
    // Adding zero turns -0, which JSON cannot hold and no rule can tell from 0, into 0.
    const plain = (value: unknown): unknown =>
      typeof value === 'number'
        ? value + 0
        : Array.isArray(value)
          ? value.map(plain)
          : value?.constructor === Object
            ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]))
            : value;
    assert.deepEqual(
      JSON.parse(JSON.stringify(round.state)),
      plain(round.state),
      'the state is not plain JSON',
    );
    assert.deepEqual(plain(playAgain(round).state), plain(round.state));
    assert.deepEqual(await verifyReplay(engine, JSON.stringify(round.replay())), verdictOn(round));
  });
  await fc.assert(property, { seed: 2027, numRuns: runs, endOnFailure: true });
}

/** Collects what the engine reports from now on. */
export function recordEffects<E extends Effect>(round: { emit(effect: E): void }): E[] {
  const effects: E[] = [];
  round.emit = (effect) => effects.push(effect);
  return effects;
}
