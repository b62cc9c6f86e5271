import type { Engine } from './engine.js';
import { readChoice } from './options.js';

/** The game as it comes. Options, replays and saves leave it unsaid. */
export const CLASSIC = 'classic';

/** A game's engine with all its modes at hand, as `mini-games-panel/engines/<id>` gives it. */
export const withModes = <Classic extends Pick<Engine, 'choices'>>(
  classic: Classic,
  modes: Engine[],
): Classic => ({
  ...classic,
  choices: { mode: [CLASSIC, ...modes.map(({ mode }) => mode)], ...classic.choices },
  modes,
});

/** The engine that plays the `mode` among these options. Throws at one that the game does not have. */
export function rulesOf<Rules extends Pick<Engine, 'choices' | 'modes'>>(
  engine: Rules,
  options: unknown,
): Rules {
  if (!engine.modes) return engine;
  const wanted = readChoice('mode', Object(options).mode, engine.choices!.mode);
  // A mode may have a state and actions of its own, which whoever asks for it knows.
  return (engine.modes.find(({ mode }) => mode === wanted) as Rules | undefined) ?? engine;
}

/** The values of a `level` choice. */
export const levelsUpTo = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${index + 1}`);
