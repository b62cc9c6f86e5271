import { demandWhole, MAX_HANDS, messageOf } from './limits.js';
import { endMatch, MATCH_FORMAT, type Match } from './match.js';
import { rerun } from './rerun.js';
import { readPlayer, readStructure } from './setup.js';
import { SECRET_PATTERN } from './shuffle.js';

function rebuild(saved: Match): Match {
  const { secret, moves } = saved;
  if (!SECRET_PATTERN.test(secret)) throw new RangeError('its secret is missing');
  demandWhole('the number of hands', moves.length, 1, MAX_HANDS);
  const structure = readStructure(
    { ...saved.structure, stack: saved.structure.stacks },
    saved.players.length,
  );
  const steps = [...rerun({ players: saved.players.map(readPlayer), structure, secret, moves })];
  const { match } = steps[0];
  if (saved.finished && !match.finished) endMatch(match, match.turn);
  if (match.turn !== saved.turn) throw new RangeError('moves are missing');
  return match;
}

/**
 * Takes a saved match, as an object or as JSON text, and plays it through again, so that what comes back is
 * a state that the rules can reach. Throws on a damaged or newer save.
 */
export function restoreMatch(data: unknown): Match {
  try {
    // Only what `rebuild` checks is taken from it.
    const saved = (typeof data === 'string' ? JSON.parse(data.trim()) : data) as Match | null;
    if (saved?.format === MATCH_FORMAT) return rebuild(saved);
    throw new RangeError(`its format is ${saved?.format}, but only format ${MATCH_FORMAT} can be read`);
  } catch (cause) {
    throw new RangeError(`The saved match cannot be restored: ${messageOf(cause)}`, { cause });
  }
}
