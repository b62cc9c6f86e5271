import { finish, type Task } from '../core/task.js';
import { FALLBACKS, REASONS, SOURCES, type Audit } from './agents/version.js';
import { demandList, demandObject, demandWhole, MAX_HANDS, messageOf, quote } from './limits.js';
import { endMatch, MATCH_FORMAT, type Match, type RecordedMove } from './match.js';
import { rerun } from './rerun.js';
import { readPlayer, readStructure } from './setup.js';
import { SECRET_PATTERN } from './shuffle.js';

const isAudit = ({ reason, equity, potOdds, range, threshold, exploitability = 0 }: Audit) =>
  REASONS.includes(reason) && [equity, potOdds, range, threshold, exploitability].every(Number.isFinite);

/** The rules check the action. The rest is only copied, and would spoil the match's replay much later. */
function checkMove(move: RecordedMove): void {
  const { source, fallback, audit } = demandObject('a move', move);
  if (
    (source && !SOURCES.includes(source)) ||
    (fallback && !FALLBACKS.includes(fallback)) ||
    (audit && !isAudit(audit))
  ) {
    throw new RangeError("the record of an agent's decision is damaged");
  }
}

function* rebuild(saved: Match): Task<Match> {
  const { secret, moves, players } = saved;
  if (typeof secret !== 'string' || !SECRET_PATTERN.test(secret))
    throw new RangeError('its secret is missing');
  demandList('players', players);
  demandList('moves', moves);
  demandWhole('the number of hands', moves.length, 1, MAX_HANDS);
  for (const handMoves of moves) {
    demandList("a hand's moves", handMoves);
    for (const move of handMoves) checkMove(move);
    yield;
  }
  const { stacks, ...stakes } = demandObject('structure', saved.structure);
  const structure = readStructure({ ...stakes, stack: stacks }, players.length);
  let match!: Match;
  for (const step of rerun({ players: Array.from(players, readPlayer), structure, secret, moves })) {
    match = step.match;
    if (!step.move) yield;
  }
  if (saved.finished && !match.finished) endMatch(match, match.turn);
  if (match.turn !== saved.turn) throw new RangeError('moves are missing');
  return match;
}

/** `restoreMatch` as a task, for a page: the longest match is too much for one go. */
export function* restoreMatchInSteps(data: unknown): Task<Match> {
  try {
    // Only what `rebuild` checks is taken from it.
    const saved = (typeof data === 'string' ? JSON.parse(data.trim()) : data) as Match | null;
    if (saved?.format === MATCH_FORMAT) return yield* rebuild(saved);
    throw new RangeError(
      `its format is ${quote(saved?.format)}, but only format ${MATCH_FORMAT} can be read`,
    );
  } catch (cause) {
    throw new RangeError(`The saved match cannot be restored: ${messageOf(cause)}`, { cause });
  }
}

/**
 * Takes a saved match, as an object or as JSON text, and plays it through again, so that what comes back is
 * a state that the rules can reach. Throws on a damaged or newer save.
 */
export const restoreMatch = (data: unknown): Match => finish(restoreMatchInSteps(data));
