import type { Replay } from '../../../src/holdem/replay.js';
import { holeCardsIn } from '../../../src/holdem/review.js';
import { showRecording } from '../../holdem/playback.js';
import { MatchReview } from '../../holdem/review.js';
import type { HoldemVisit } from './people.js';

/** A spectator has none. */
export function reviewOf({ room, host, view }: HoldemVisit, signal: AbortSignal): MatchReview | undefined {
  const { seat } = view;
  if (seat === null) return;
  const load = async () => {
    // A room of this game has no other kind of replay.
    const [replay, own] = (await Promise.all([room.replay(), room.replay('own')])) as Replay[];
    return { seat, replay, cards: holeCardsIn(own, seat) };
  };
  const review = new MatchReview(load, (recording) => host.runner && showRecording(host.runner, recording));
  signal.addEventListener('abort', () => review.close());
  return review;
}
