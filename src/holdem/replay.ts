import { finish, type Task } from '../core/task.js';
import type { AgentVersion } from './agents/version.js';
import { dealingOrder } from './hand.js';
import type { HandHistory } from './history-fields.js';
import { standingsOf, type Match, type RecordedMove, type Standing } from './match.js';
import { rerun } from './rerun.js';
import { stakesAt, type Player, type Structure } from './setup.js';
import { writeHistory } from './write-history.js';

export const REPLAY_FORMAT = 'mini-games-panel/holdem-replay';
export const REPLAY_VERSION = 1;

export interface ReplayPlayer {
  name: string;
  /** Only a referee replay has the `version`. */
  agent?: { id: string; versionId: string; digest: string; version?: AgentVersion };
}

export interface ReplayHand {
  history: HandHistory;
  /** The seats of `p1`, `p2` and so on. */
  seats: number[];
  /** One for each move. Only a referee replay has their audits. */
  decisions: RecordedMove[];
}

/** The finished hands of a match, as plain JSON. */
export interface Replay {
  format: typeof REPLAY_FORMAT;
  version: typeof REPLAY_VERSION;
  kind: 'public' | 'referee';
  players: ReplayPlayer[];
  structure: Structure;
  /** Only in a referee replay. Every card of the match follows from it, also of hands not yet dealt. */
  secret?: string;
  hands: ReplayHand[];
  standings: Standing[];
}

const replayPlayer = ({ name, agent }: Player, isReferee: boolean): ReplayPlayer => ({
  name,
  ...(agent && {
    agent: {
      id: agent.id,
      versionId: agent.versionId,
      digest: agent.version.digest,
      ...(isReferee && { version: agent.version }),
    },
  }),
});

const withoutAudit = ({ action, source, fallback }: RecordedMove): RecordedMove => ({
  action,
  ...(source && { source }),
  ...(fallback && { fallback }),
});

/** The record of the match's current hand, which must be over. */
export function replayHand({ hand, moves, structure, players }: Match, isReferee: boolean): ReplayHand {
  const seats = dealingOrder(
    hand.seats.map((seat) => seat.startingStack),
    hand.button,
  );
  const decisions = moves[moves.length - 1];
  return {
    history: {
      ...writeHistory(hand, stakesAt(structure, moves.length), isReferee),
      hand: moves.length,
      players: seats.map((seat) => players[seat].name),
    },
    seats,
    decisions: isReferee ? decisions : decisions.map(withoutAudit),
  };
}

/** `publicReplay` or `refereeReplay` as a task, for a page. The match must not change while it runs. */
export function* replayInSteps(source: Match, kind: Replay['kind']): Task<Replay> {
  const isReferee = kind === 'referee';
  const hands: ReplayHand[] = [];
  for (const { match } of rerun(source)) {
    if (match.hand.phase !== 'over') continue;
    hands.push(replayHand(match, isReferee));
    yield;
  }
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    kind,
    players: structuredClone(source.players.map((player) => replayPlayer(player, isReferee))),
    structure: structuredClone(source.structure),
    ...(isReferee && { secret: source.secret }),
    hands,
    standings: standingsOf(source),
  };
}

/** What a spectator saw: no card that was not shown, no seed, no audit and no sliders. */
export const publicReplay = (match: Match): Replay => finish(replayInSteps(match, 'public'));

/** Everything, so that each card and each agent's move can be worked out again. It is not encrypted. */
export const refereeReplay = (match: Match): Replay => finish(replayInSteps(match, 'referee'));
