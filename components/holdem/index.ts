import type { RoundRequest } from '../../src/core/options.js';
import { errorOf } from '../../src/core/room.js';
import { runSliced } from '../../src/core/scheduler.js';
import type { Match } from '../../src/holdem/match.js';
import { replayInSteps, type Replay } from '../../src/holdem/replay.js';
import { holeCardsIn } from '../../src/holdem/review.js';
import { CHOICES, createHouseMatch, readOptions, turnMsOf } from '../../src/holdem/table/house.js';
import { openTable } from '../../src/holdem/table/room.js';
import { MatchSlot } from '../../src/holdem/table/saves.js';
import { OWN_SEAT } from '../../src/holdem/types.js';
import { RoomSession } from '../../src/runtime/room-session.js';
import type { Session, SessionHost } from '../../src/runtime/session.js';
import type { RoomGame } from '../online/kind.js';
import { listDownloads } from './downloads.js';
import { HoldemFace, tableModule } from './face.js';
import { openPlayback, showRecording } from './playback.js';
import { MatchReview } from './review.js';

/** Of the match that was last dealt. A session ends when a replay takes its place, but its host stays. */
const reviews = new WeakMap<SessionHost, MatchReview>();

function reviewOf(host: SessionHost, match: Match): MatchReview {
  const load = async () => ({
    seat: OWN_SEAT,
    replay: await runSliced(replayInSteps(match, 'public')),
    cards: holeCardsIn(await runSliced(replayInSteps(match, 'referee')), OWN_SEAT),
  });
  return new MatchReview(load, (recording) => showRecording(host, recording));
}

/** A person against the house, with the match kept in this embed's slot. */
function openHouse(host: SessionHost): Session {
  async function seat(request: RoundRequest, reopen: boolean) {
    const slot = new MatchSlot(host);
    const saved = reopen ? await runSliced(slot.load()) : undefined;
    const options = saved?.options ?? readOptions(request);
    const match = saved?.match ?? createHouseMatch(options, request.seed, host.t('player'));
    reviews.get(host)?.close();
    reviews.set(host, reviewOf(host, match));
    let away = !!saved?.away;
    const record = () => ({ match, away, options, timeMs: session.timeMs });
    const room = openTable({ match, away }, { turnMs: turnMsOf(options) }, (changed) => {
      away = changed.away;
      if (!slot.save(record())) host.overtaken();
    });
    room.subscribe(() => room.view.connection === 'lost' && host.fail(errorOf(room.view)));
    return {
      room,
      options,
      resumedAtMs: saved?.timeMs,
      keep: () => slot.save(record()),
      isBehind: () => slot.isBehind(record()),
      discard: () => slot.discard(record()),
      replay: () => runSliced(replayInSteps(structuredClone(match), 'public')),
    };
  }

  // Downloads come with the final standings, when the session has the replay that `seat` made.
  const replay = async () => (await session.replay?.()) as Replay;
  const face = new HoldemFace(host, () => ({
    rematch: host.locks.has('restart') ? undefined : () => host.restart(),
    changeTable: host.locks.has('restart') || host.locks.has('options') ? undefined : () => host.reset(),
    review: reviews.get(host),
    downloads: listDownloads(host.t, replay),
  }));
  const session: Session = new RoomSession(host, face, {
    seat,
    refused: (error) => host.fail(error),
    watch: (data) => openPlayback(host, data),
  });
  return session;
}

export default {
  ...tableModule,
  choices: CHOICES,
  open: openHouse,
  loadRoomKind: () => import('../online/holdem/kind.js'),
} satisfies RoomGame;
