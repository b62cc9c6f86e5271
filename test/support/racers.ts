// Headless rivals for races in a page. They play by the wall clock.
import type { Connection, OnlineRoom } from 'mini-games-panel/online';
import { playerFor } from '../../bench/headless/players.js';
import { createRound, seedRandom, type Action, type Engine } from '../../src/core/index.js';
import { rulesOf } from '../../src/core/modes.js';

const BEAT_MS = 50;

export interface Manner {
  /** How much later than the countdown it begins. */
  lateMs?: number;
  /** Its first actions. Without them, all bots play the same round alike. */
  opening?: Action[];
  /** It hands its round in after so long. */
  stopsAfterMs?: number;
}

/** Plays every heat in the room, and agrees to every rematch. Returns a function that stops it. */
export function raceAsBot(me: Connection, room: OnlineRoom, game: Engine, manner: Manner = {}): () => void {
  const { lateMs = 0, opening = [], stopsAfterMs = Infinity } = manner;
  const race = me.race(room);
  const random = seedRandom(`${me.name}`);
  let playing: { stream: unknown; playOn(elapsedMs: number): void } | undefined;

  function begin(stream: NonNullable<typeof race.round>) {
    const { seed, options } = stream;
    const round = createRound(rulesOf(game, options), { ...options, seed });
    const play = playerFor(round, random);
    for (const action of opening) round.act(action);
    let playedMs = lateMs;
    let isOver = false;
    const playOn = (elapsedMs: number) => {
      if (isOver) return;
      // A board's clock may stand still, but its player takes as long all the same.
      for (let before = round.ticks; playedMs < elapsedMs && !round.outcome; before = round.ticks) {
        play();
        playedMs += (Math.max(1, round.ticks - before) * 1000) / 60;
      }
      isOver = !!round.outcome || elapsedMs > stopsAfterMs;
      if (isOver) stream.finish(round.replay()).catch(() => {});
      else void stream.send({ actions: round.log, ticks: round.ticks });
    };
    return { stream, playOn };
  }

  const timer = setInterval(() => {
    const { status, members, you } = room.view;
    if (status === 'finished' && !members.find(({ id }) => id === you)?.isReady)
      room.setReady().catch(() => {});
    if (!race.round || race.startsInMs > 0) return;
    if (playing?.stream !== race.round) playing = begin(race.round);
    playing.playOn(-race.startsInMs);
  }, BEAT_MS).unref();
  return () => {
    clearInterval(timer);
    race.close();
  };
}
