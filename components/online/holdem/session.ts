import { explain } from '../../../src/core/faults.js';
import type { Replay } from '../../../src/holdem/replay.js';
import { MAKER } from '../../../src/online/protocol.js';
import { RoomSession, type TableFace } from '../../../src/runtime/room-session.js';
import type { Session, SessionHost } from '../../../src/runtime/session.js';
import { listDownloads } from '../../holdem/downloads.js';
import { HoldemFace } from '../../holdem/face.js';
import type { Afterwards } from '../../holdem/panels.js';
import type { MatchReview } from '../../holdem/review.js';
import { download } from '../../shared/download.js';
import type { PacedRoom, PacedView } from './paced-room.js';
import { People, type HoldemVisit } from './people.js';

function afterwardsOf(visit: HoldemVisit, { t }: SessionHost, replay: () => Promise<Replay>): Afterwards {
  const { room, view, isSeated } = visit;
  const referee = {
    label: t('room.holdem.refereeReplay'),
    note: t('room.holdem.refereeHolds'),
    save: async () => download('holdem-referee-replay.json', JSON.stringify(await room.replay('referee'))),
  };
  const mayReferee = view.options.referee === 'on' && view.you === MAKER;
  // There is nobody to ask.
  const isAlone = view.members.filter(({ seat }) => seat !== null).length === 1 && visit.own?.isOwner;
  return {
    rematch: isSeated ? () => (isAlone ? visit.attempt(room.start()) : visit.toggleReady()) : undefined,
    lobby: visit.showRoom,
    labels: { rematch: visit.rematchText, lobby: t('room.room') },
    downloads: [...listDownloads(t, replay), ...(mayReferee ? [referee] : [])].map((offer) => ({
      ...offer,
      save: () => visit.attempt(offer.save()),
    })),
  };
}

/** The match that a room has on show, at the table of solo play. */
export function openShared(
  host: SessionHost,
  visit: HoldemVisit,
  room: PacedRoom,
  review?: MatchReview,
): Session {
  const people = new People(visit, room);
  // A room of this game has no other kind of replay.
  const replay = () => visit.room.replay() as Promise<Replay>;
  const holdem = new HoldemFace(host, () => ({ ...afterwardsOf(visit, host, replay), review }));
  const { table } = holdem;
  table.company = people;
  const face: TableFace<PacedView> = {
    judge(view) {
      const { hud, ...standing } = holdem.judge(view);
      return { ...standing, hud: { ...hud, score: null } };
    },
    show(view, controls) {
      // The dock is about to go, and must not take the focus with it.
      if (table.controls && !people.isPlaying && table.matches(':focus-within'))
        host.stage.focus({ preventScroll: true });
      table.controls = people.isPlaying ? controls : undefined;
      holdem.lay(view);
    },
    key: (event) => holdem.key(event),
    command: (command, pressed) => holdem.command(command, pressed),
    refresh: () => holdem.refresh(),
    destroy: () => holdem.destroy(),
  };
  return new RoomSession(host, face, {
    seat: async () => ({
      room,
      unranked: true,
      replay: async () => (visit.view.status === 'finished' ? replay() : null),
    }),
    refused: (error) => visit.view.problem || visit.tell((t) => explain(error, t)),
  });
}
