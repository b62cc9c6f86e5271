import type { RoundRequest } from '../../src/core/options.js';
import { errorOf } from '../../src/core/room.js';
import { runSliced } from '../../src/core/scheduler.js';
import { replayInSteps, type Replay } from '../../src/holdem/replay.js';
import { CHOICES, createHouseMatch, readOptions, turnMsOf } from '../../src/holdem/table/house.js';
import { openTable } from '../../src/holdem/table/room.js';
import { MatchSlot } from '../../src/holdem/table/saves.js';
import { RoomSession } from '../../src/runtime/room-session.js';
import type { GameModule, Session, SessionHost } from '../../src/runtime/session.js';
import { listDownloads } from './downloads.js';
import { HoldemFace, tableModule } from './face.js';
import { openPlayback } from './playback.js';

/** A person against the house, with the match kept in this embed's slot. */
function openHouse(host: SessionHost): Session {
  async function seat(request: RoundRequest, reopen: boolean) {
    const slot = new MatchSlot(host);
    const saved = reopen ? await runSliced(slot.load()) : undefined;
    const options = saved?.options ?? readOptions(request);
    const match = saved?.match ?? createHouseMatch(options, request.seed, host.t('player'));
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
    downloads: listDownloads(host.t, replay),
  }));
  const session: Session = new RoomSession(host, face, {
    seat,
    refused: (error) => host.fail(error),
    watch: (data) => openPlayback(host, data),
  });
  return session;
}

export default { ...tableModule, choices: CHOICES, open: openHouse } satisfies GameModule;
