import { Dealer, type DealtGame } from '../../core/dealer.js';
import { LocalRoom } from '../../core/local-room.js';
import { MoveError } from '../../core/room.js';
import { agentMove } from '../agents/decide.js';
import { act, endMatch, nextHand, type Match } from '../match.js';
import { project, type Projection } from '../projection.js';
import { IllegalActionError, OWN_SEAT, type Action } from '../types.js';
import { beatsSince, holdOf } from './beats.js';

/** What to keep so that a table resumes at the same hand. It holds every secret. */
export interface TableRecord {
  match: Match;
  away: boolean;
}

export interface TablePace {
  /** The time for the person's turn; 0 runs no clock. */
  turnMs?: number;
  /** Multiplies every pause but the turn clock; 0 plays at once. */
  pace?: number;
}

/** A match for a dealer, who changes it in place. Every player who is not an agent is a person. */
export function holdemGame(match: Match): DealtGame<Projection> {
  const people = match.players.flatMap(({ agent }, seat) => (agent ? [] : seat));
  const change = (make: () => void) => {
    make();
    const areAllOut = people.length && people.every((seat) => match.exits[seat]);
    if (areAllOut && !match.finished) endMatch(match, match.turn);
  };
  return {
    get turn() {
      return match.turn;
    },
    get toMove() {
      return match.hand.phase === 'over' ? null : match.hand.toAct;
    },
    get isOver() {
      return match.finished;
    },
    forfeit: { type: 'fold' },
    project: (seat) => project(match, seat),
    stepsSince: (seat, { handNumber, events }) =>
      beatsSince(project(match, seat), handNumber === match.moves.length ? events.length : 0),
    play(action) {
      try {
        // The rules refuse whatever is not an action.
        change(() => act(match, { seat: match.hand.toAct, turn: match.turn, action: action as Action }));
      } catch (error) {
        throw error instanceof IllegalActionError ? new MoveError('illegal', error.message) : error;
      }
    },
    prepare(signal) {
      if (match.finished) return;
      if (match.hand.phase === 'over')
        return Promise.resolve(() => change(() => nextHand(match, match.turn)));
      if (people.includes(match.hand.toAct)) return;
      return agentMove(match, { signal }).then((move) => () => change(() => act(match, move)));
    },
  };
}

export const takeSeat = (dealer: Dealer<Projection>, seat: number | null, { turnMs, pace = 1 }: TablePace) =>
  new LocalRoom(dealer, seat, {
    turnMs,
    holdMs: (step) => holdOf(step) * pace,
    isBreak: ({ phase }) => phase === 'between-hands',
  });

/** The person's room at a table that this page deals. `save` gets the record after each change, and the table waits for it. */
export function openTable(
  { match, away }: TableRecord,
  pace: TablePace,
  save: (record: TableRecord) => unknown,
) {
  const dealer: Dealer<Projection> = new Dealer(holdemGame(match), {
    away: away ? [OWN_SEAT] : [],
    save: () => save({ match, away: dealer.away.has(OWN_SEAT) }),
  });
  return takeSeat(dealer, OWN_SEAT, pace);
}
