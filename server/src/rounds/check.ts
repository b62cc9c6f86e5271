// Plays one upload on from where the last one stopped. It keeps nothing, so any thread can take any upload.
import type { Engine, LoggedAction, Outcome, Task } from 'mini-games-panel/core';
import {
  dealRound,
  packMoves,
  reach,
  Round,
  rulesOf,
  unpackMoves,
  type Deal,
  type Unranked,
} from 'mini-games-panel/online/serving';

/** A round between two uploads. Its size does not grow with the round. */
export interface Checkpoint {
  state: string;
  ticks: number;
  dealtScore: number;
}

export interface Job {
  deal: Deal;
  /** Missing until this node has checked an upload of the round. */
  checkpoint?: Checkpoint;
  /** Moves since the checkpoint that were checked before, on another node or before a restart. */
  known: string[];
  /** How far the round had come before this upload, and comes with it. */
  fromTick: number;
  ticks: number;
  moves: string;
  /** A race stops here. */
  lastTick?: number;
  /** For a board game: the server's time, at which the move that ends it is played. */
  endTick?: number;
}

export interface Checked {
  checkpoint: Checkpoint;
  /** The moves that stand, packed afresh, and how many they are. */
  moves: string;
  count: number;
  score: number;
  /** What the page made it, by its own clock. */
  pageScore: number;
  progress?: number;
  outcome: Outcome | null;
  fault?: Unranked;
}

type Mind = Awaited<ReturnType<NonNullable<Engine['opponent']>['load']>>;

export interface Checker {
  engine: Engine;
  mind?: Mind;
}

export async function checkerOf(game: Engine, { deal }: Job): Promise<Checker> {
  const engine = rulesOf(game, deal.options);
  // Undo would keep a copy of the state for every move.
  return { engine: { ...engine, undoable: false }, mind: await engine.opponent?.load() };
}

function* restore(engine: Engine, { deal, checkpoint, known, fromTick }: Job): Task<[Round, number]> {
  const { seed, options } = deal;
  const round = checkpoint
    ? new Round(engine, seed, options, JSON.parse(checkpoint.state))
    : yield* dealRound(engine, { ...options, seed });
  round.ticks = checkpoint?.ticks ?? 0;
  const dealtScore = checkpoint?.dealtScore ?? round.score;
  for (const moves of known) {
    for (const [tick, ...action] of unpackMoves(moves)) {
      if (!(yield* reach(round, tick)) || !round.act(action))
        throw new Error(`the rules of ${deal.game} have changed`);
      yield;
    }
    round.log = [];
  }
  yield* reach(round, fromTick);
  return [round, dealtScore];
}

function* faultIn(round: Round, [tick, ...action]: LoggedAction, mind?: Mind): Task<Unranked | undefined> {
  if (action[0] === 'undo' || action[0] === 'hint') return 'assisted';
  if (!(yield* reach(round, tick))) return 'illegal';
  if (mind && round.awaitsOpponent && `${yield* mind.think(round.state)}` !== `${action}`) return 'illegal';
}

/** Plays the last move again at another time, unless the round would then not end. */
function retime(round: Round, stateBefore: string, tick: number): Round {
  const again = new Round(round.engine, round.seed, round.options, JSON.parse(stateBefore));
  const [, ...action] = round.log.at(-1)!;
  again.log = round.log.slice(0, -1);
  again.ticks = tick;
  return again.act(action) && again.outcome ? again : round;
}

export function* check({ engine, mind }: Checker, job: Job): Task<Checked> {
  const { lastTick = Infinity, endTick } = job;
  const [played, dealtScore] = yield* restore(engine, job);
  let fault: Unranked | undefined;
  let actions: LoggedAction[] = [];
  try {
    actions = unpackMoves(job.moves).filter(([tick]) => tick <= lastTick);
  } catch {
    fault = 'illegal';
  }
  let stateBefore: string | undefined;
  for (const entry of actions) {
    const [, ...action] = entry;
    if ((fault = yield* faultIn(played, entry, mind))) break;
    if (endTick !== undefined && entry === actions.at(-1)) stateBefore = JSON.stringify(played.state);
    if ((fault = played.act(action) ? undefined : 'illegal')) break;
    yield;
  }
  const round = !fault && stateBefore && played.outcome ? retime(played, stateBefore, endTick!) : played;
  // A board's clock is the server's, so what its page counts after the last move is of no weight.
  if (!fault && engine.tick && !(yield* reach(round, Math.min(job.ticks, lastTick)))) fault = 'illegal';
  return {
    checkpoint: { state: JSON.stringify(round.state), ticks: round.ticks, dealtScore },
    moves: packMoves(round.log),
    count: round.log.length,
    score: round.score,
    pageScore: played.score,
    progress: engine.progress && Math.round(100 * engine.progress(round.state)) / 100,
    outcome: round.outcome,
    fault,
  };
}
