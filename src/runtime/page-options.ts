import errors from '../../generated/errors/common.js';
import { faultsOf } from '../core/faults.js';
import { readChoice } from '../core/options.js';
import { wordsOf } from './locks.js';
import type { GameModule } from './session.js';

/** A round's choices by name, or as text such as `side=friend mode=sprint`. */
export type PageOptions = string | Readonly<Record<string, string | number | null | undefined>>;

const fault = faultsOf(errors);

const plain = (typed: unknown) => `${typed ?? ''}`.trim().toLowerCase();

const splitPairs = (text: string) =>
  wordsOf(text.replace(/\s*=\s*/g, '=')).map((pair) => pair.split(/=(.*)/));

/** The same for all ways to write the same options. A name that was typed without a value has ''. */
export function pairsOf(typed?: PageOptions | null): [name: string, value: string][] {
  const pairs =
    typeof typed === 'string'
      ? splitPairs(typed)
      : Object.entries(typed ?? {}).filter(([, value]) => plain(value));
  return [...new Map(pairs.map(([name, value]) => [plain(name), plain(value)]))].sort();
}

export const offeredBy = ({
  difficulties,
  modes,
  choices,
}: GameModule): Record<string, readonly string[]> => ({
  ...(difficulties && { difficulty: difficulties }),
  ...(modes && { mode: modes }),
  ...choices,
});

/** The options in the game's own spelling. Throws at a name or a value that it does not have. */
export function readPageOptions(module: GameModule, typed?: PageOptions): Record<string, string> {
  const offered = offeredBy(module);
  const names = Object.keys(offered);
  return Object.fromEntries(
    pairsOf(typed).map(([typedName, value]) => {
      if (!names.length) throw fault('error.noOptions', { typed: typedName });
      const name = readChoice('option', typedName || '=', names);
      if (!value) throw fault('error.noValue', { name, allowed: offered[name] });
      return [name, readChoice(name, value, offered[name])];
    }),
  );
}
