import type { GameState, Outcome } from '../../../src/core/engine.js';
import type { BoardDetails, BoardResult } from '../../../src/online/protocol.js';
import type { Visit } from '../visit.js';

export type BoardVisit = Visit<GameState, BoardDetails>;

/** Text keys, by seat. */
export const COLOURS = ['black', 'white'];

/** A spectator neither wins nor loses. */
export function outcomeFor(seat: number | null, { winner }: BoardResult): Outcome {
  if (winner === null) return 'drawn';
  return seat === null ? 'finished' : seat === winner ? 'won' : 'lost';
}

export function describeVerdict(visit: BoardVisit, { winner }: BoardResult): string {
  const { t } = visit.host;
  if (winner === null) return t('drawn');
  return winner === visit.view.seat ? t('won') : t('room.wins', { name: visit.nameAt(winner) });
}

/** For a game that its rules did not end. */
export function describeReason(visit: BoardVisit, { winner, by }: BoardResult): string {
  const loser = winner === null ? null : 1 - winner;
  const isOwn = loser !== null && loser === visit.view.seat;
  return visit.host.t(`room.by.${by}${isOwn ? '.own' : ''}`, { name: visit.nameAt(loser ?? 0) });
}
