// A racer's uploads, and their way to everyone else in the room.
import { OnlineError, type Relayed } from 'mini-games-panel/online/serving';
import { PAGE, type Part } from '../rounds/parts.js';
import { RaceTable, resultIn, type RaceEvent } from '../tables/race.js';
import type { Handlers, Visitor } from '../visitor.js';
import { memberIn } from './decisions.js';
import type { Rooms } from './rooms.js';
import type { RoomState } from './state.js';

/** A page starts when its own countdown ends, and two nodes' clocks differ a little. */
const EARLY_MS = 500;

const relayed = (seat: number, place: number, part: Part, isSecret: boolean): Relayed => [
  seat,
  place,
  part.ticks,
  part.score,
  isSecret ? (part.progress ?? 0) : part.moves,
];

function raceIn({ table }: RoomState): RaceTable {
  if (!(table instanceof RaceTable)) throw new OnlineError('not-playing');
  return table;
}

export function raceHandlers(rooms: Rooms) {
  const { players, rounds, rates, peers } = rooms.services;

  peers.hear('moves', ([room, turn, part]: [string, number, Relayed]) =>
    rooms.held(room)?.audience.relay(turn, part),
  );

  /** What a member needs to know of the present heat. */
  async function heatOf(room: string, turn: number, visitor: Visitor) {
    const player = visitor.player.id ?? (await players.idOf(visitor.player));
    return rooms.get(room).read((state) => {
      const member = memberIn(state, player);
      const table = raceIn(state);
      // An upload that was on its way for longer than the rest between two heats is too late to be told anything.
      if (turn !== state.turn) throw new OnlineError('stale');
      const { isSecret, seats, phase, startsAt, turn: heat } = table;
      const lostMs = state.outageMs;
      const ms = state.timeAt(Date.now()) - startsAt + lostMs;
      const termsOf = (seat: number) => table.termsOf(seat, heat);
      return { member, seat: state.seatAtTable(member), seats, phase, isSecret, termsOf, ms, lostMs };
    });
  }

  return {
    async 'race.send'({ room, turn, ...upload }, visitor) {
      const { member, seat, phase, isSecret, termsOf, ms, lostMs } = await heatOf(room, turn, visitor);
      if (seat === null) throw new OnlineError('not-seated');
      if (ms < -EARLY_MS) throw new OnlineError('not-playing');
      const [round, clock] = [rounds.get(termsOf(seat)), { ms: Math.max(0, ms), lostMs }];
      // When time is up, the table stops the rounds only once somebody has the room open.
      const taken = await (phase === 'racing' ? round.take(upload, clock) : round.stop(clock));
      if (taken.isNew) {
        const part = relayed(seat, taken.place, taken.part, isSecret);
        rooms.held(room)?.audience.relay(turn, part, visitor);
        peers.tell('moves', [room, turn, part]);
      }
      const result = resultIn(taken);
      if (!result) return { score: taken.part.score, progress: taken.part.progress };
      await rooms.get(room).change((state) => {
        const { phase, results } = raceIn(state);
        const isAwaited = turn === state.turn && phase === 'racing' && !results[seat];
        if (!isAwaited || !state.members.some(({ id }) => id === member.id)) return;
        const event: RaceEvent = { type: 'result', result };
        return { type: 'play', member: member.id, event };
      });
      return result;
    },

    async 'race.catchUp'({ room, turn, from }, visitor) {
      await rates.spend('boards', visitor.player.key);
      const { seat: own, seats, isSecret, termsOf } = await heatOf(room, turn, visitor);
      const parts: Relayed[] = [];
      let hasMore = false;
      for (const seat of seats) {
        if (isSecret && seat !== own) {
          const last = await rounds.parts.last(termsOf(seat));
          if (last) parts.push(relayed(seat, ...last, true));
          continue;
        }
        const first = from[seat] ?? 0;
        const page = await rounds.parts.page(termsOf(seat), first);
        parts.push(...page.map((part, index) => relayed(seat, first + index, part, false)));
        hasMore ||= page.length === PAGE;
      }
      return { parts, hasMore };
    },
  } satisfies Partial<Handlers>;
}
