// Bots that play on through anything, and keep what the server acknowledged, to hold it to that afterwards.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { nextInt, pick, seedRandom, type Random } from 'mini-games-panel/core';
import { checkOrCall } from 'mini-games-panel/holdem';
import type { OnlineRoom, OnlineView } from 'mini-games-panel/online';
import { arrive, untilView } from '../support/server.js';

interface Game {
  request: object;
  choose(view: OnlineView, random: Random): unknown;
  /** What each view must satisfy. */
  check(view: OnlineView): void;
  /** The people's moves in a finished match, as the server has them. */
  stored(room: OnlineRoom): Promise<unknown[]>;
}

export const GOMOKU: Game = {
  request: { game: 'gomoku', options: { clock: '5+5' } },
  choose: ({ projection: { cells } }, random) => [
    'place',
    pick(random, [...cells.keys()].filter((cell) => !cells[cell]).slice(0, 40)),
  ],
  check: ({ projection, table }) => assert.equal(projection.cells.filter(Boolean).length, table.moves),
  stored: async (room) => (await room.replay()).actions.map(([, ...action]) => action),
};

const STACK = 500;

/** Two people and a regular. */
export const HOLDEM: Game = {
  request: { game: 'holdem', seats: 3, options: { stack: STACK, maxHands: 6, clock: 'off', pace: 0 } },
  choose({ projection: { legal } }, random) {
    if (legal.raise && !nextInt(random, 5)) return { type: 'raise', to: legal.raise.min };
    return checkOrCall(legal);
  },
  check({ projection: { seats, pot, phase } }) {
    const stacks = seats.reduce((sum, { stack }) => sum + stack, 0);
    assert.equal(stacks + (phase === 'playing' ? pot : 0), 3 * STACK);
  },
  stored: async (room) =>
    (await room.replay()).hands.flatMap(({ decisions }) =>
      decisions.flatMap(({ action, source }) => (source ? [] : action)),
    ),
};

export class Match {
  /** When each move was acknowledged. */
  readonly times: number[] = [];
  readonly rooms: OnlineRoom[] = [];
  checkedMoves = 0;
  #isEnding = false;
  #playing!: Promise<void>;

  /** Two people, each through an address of their own. They play rematches until they are told to end. */
  static async begin(game: Game, urls: string[], seed: string): Promise<Match> {
    const match = new Match();
    const { rooms } = match;
    const [owner, guest] = [await arrive(urls[0], 'Ada'), await arrive(urls[1], 'Bo')];
    rooms.push(await owner.rooms.create(game.request));
    rooms.push(await guest.rooms.join(rooms[0].invitation));
    await rooms[0].start();
    match.#playing = match.#playAll(game, seedRandom(seed));
    // It is reported by `end`.
    match.#playing.catch(() => {});
    return match;
  }

  end(): Promise<void> {
    this.#isEnding = true;
    return this.#playing;
  }

  async #playAll(game: Game, random: Random): Promise<void> {
    for (let number = 1; ; number++) {
      const acknowledged = new Map<number, unknown>();
      await Promise.all(this.rooms.map((room) => this.#playOne(game, room, number, acknowledged, random)));
      const inOrder = [...acknowledged].sort(([one], [other]) => one - other).map(([, action]) => action);
      for (const room of this.rooms) assert.deepEqual(await game.stored(room), inOrder);
      this.checkedMoves += inOrder.length;
      if (this.#isEnding) return;
      await Promise.all(this.rooms.map((room) => room.setReady()));
    }
  }

  async #playOne(
    game: Game,
    room: OnlineRoom,
    number: number,
    acknowledged: Map<number, unknown>,
    random: Random,
  ) {
    const isDue = ({ match, status, seat, toMove, turn }: OnlineView) =>
      match === number && (status === 'finished' || (seat === toMove && !acknowledged.has(turn)));
    for (;;) {
      const view = await untilView(room, isDue);
      game.check(view);
      if (view.status === 'finished') return;
      const action = game.choose(view, random);
      await room.act(action, view.turn);
      acknowledged.set(view.turn, action);
      this.times.push(performance.now());
      if (!this.#isEnding) await sleep(nextInt(random, 40));
    }
  }

  /** Resolves to how long it took for two more moves to be played. */
  async resumed(since = performance.now()): Promise<number> {
    const next = () => this.times.filter((time) => time > since)[1];
    while (!next()) await Promise.race([sleep(20), this.#playing]);
    return next() - since;
  }
}
