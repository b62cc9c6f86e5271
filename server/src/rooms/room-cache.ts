import { setImmediate as breathe } from 'node:timers/promises';
import { OnlineError } from 'mini-games-panel/online/serving';
import type { Services } from '../services.js';
import { kindOf } from '../tables/kinds.js';
import type { Decision } from './decisions.js';
import { ROOM_FORMAT, type Entry, type RoomEvent } from './events.js';
import { PAGE, type RoomLog } from './log.js';
import { RoomState } from './state.js';

/** Keeps one room's state in step with its log. Its methods are called one at a time. */
export class RoomCache {
  /** Missing before the first read, and after anything that may have left it apart from the log. */
  state?: RoomState;
  readonly #id: string;
  readonly #log: RoomLog;
  readonly #services: Services;

  constructor(id: string, log: RoomLog, services: Services) {
    this.#id = id;
    this.#log = log;
    this.#services = services;
  }

  /** Applies whatever other nodes have stored. */
  async catchUp(): Promise<RoomState> {
    let { state } = this;
    for (;;) {
      const entries = await this.#log.read(this.#id, state?.revision ?? 0);
      const isLast = entries.length < PAGE;
      state ??= await this.#open(entries.shift());
      await this.#learnNames(state, entries);
      this.state = undefined;
      for (const entry of entries) state.apply(entry);
      if (isLast) return (this.state = state);
      await breathe();
    }
  }

  /** Stores what `decide` makes of the room. If the room turns out to have moved on, it is asked again. */
  async commit(decide: (state: RoomState) => Decision): Promise<void> {
    for (;;) {
      const state = this.state ?? (await this.catchUp());
      const { revision } = state;
      const isBehind = async () => (await this.catchUp()).revision > revision;
      try {
        const event = decide(state);
        if (event ? await this.#store(state, event) : !(await isBehind())) return;
      } catch (error) {
        if (!(error instanceof OnlineError && (await isBehind()))) throw error;
      }
    }
  }

  /** Returns false if another node has stored an entry first. */
  async #store(state: RoomState, event: RoomEvent): Promise<boolean> {
    const entry = { at: Math.max(Date.now(), state.lastAt), event };
    const place = state.revision;
    // Nodes race for the table's own events, and the loser should not have to rebuild the room.
    const isOwn = event.type === 'outage' || (event.type === 'play' && !event.member);
    if (event.type !== 'play') await this.#learnNames(state, [entry]);
    try {
      if (!isOwn) state.apply(entry);
      const isStored = await this.#log.append(this.#id, place, entry);
      if (isStored) {
        if (isOwn) state.apply(entry);
        this.#services.peers.tell('moved', this.#id);
      } else if (isOwn) await this.catchUp();
      else this.state = undefined;
      return isStored;
    } catch (error) {
      if (!(error instanceof OnlineError)) this.state = undefined;
      throw error;
    }
  }

  async #open(first: Entry | undefined): Promise<RoomState> {
    if (first?.event.type !== 'created') throw new OnlineError('no-room');
    const { event, at } = first;
    const kind = await kindOf(event.game, this.#services);
    if (event.format !== ROOM_FORMAT || event.rulesVersion !== kind.rulesVersion)
      throw new OnlineError('old-room');
    return new RoomState(this.#id, event, at, kind);
  }

  async #learnNames(state: RoomState, entries: Entry[]): Promise<void> {
    const players = new Set(entries.flatMap(({ event }) => (event.type === 'joined' ? event.player : [])));
    if (entries.some(({ event }) => event.type === 'renamed'))
      for (const member of [...state.members, ...state.lineup]) if (member) players.add(member.player);
    if (!players.size) return;
    const names = await this.#services.players.namesOf([...players]);
    for (const player of players) state.names.set(player, names.get(player) ?? '');
  }
}
