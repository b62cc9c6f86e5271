import type { Card } from '../../../src/holdem/cards.js';
import type { Replay } from '../../../src/holdem/replay.js';
import { showRecording } from '../../holdem/playback.js';
import { MatchReview } from '../../holdem/review.js';
import type { HoldemVisit } from './people.js';

/** The public replay hides the cards that were never shown, so the player's own are noted as they are dealt. */
export function reviewOf(visit: HoldemVisit, signal: AbortSignal): MatchReview | undefined {
  const { room, host } = visit;
  const { match, seat } = visit.view;
  if (seat === null) return;
  const cards: (Card[] | undefined)[] = [];
  const note = () => {
    const { projection } = visit.view;
    if (visit.view.match === match)
      cards[projection.handNumber - 1] ??= projection.seats[seat].cards ?? undefined;
  };
  const review = new MatchReview(
    // A room of this game has no other kind of replay.
    async () => ({ seat, cards, replay: (await room.replay()) as Replay }),
    (recording) => host.runner && showRecording(host.runner, recording),
  );
  note();
  signal.addEventListener('abort', room.subscribe(note));
  signal.addEventListener('abort', () => review.close());
  return review;
}
