import type { Action, Effect, Engine, GameState, Outcome, RoundOptions, Turn } from './engine.js';
import { rulesOf } from './modes.js';
import { FRESH_SEED_PREFIX, resolveOptions, resolveSeed, type RoundRequest } from './options.js';
import { seedRandom } from './random.js';
import { MAX_ACTIONS, MAX_TICKS, REPLAY_FORMAT, type LoggedAction, type Replay } from './replay.js';
import { finish, type Task } from './task.js';

const UNDO_DEPTH = 500;

/** Open to every game whose rules allow them. Both mark the round as assisted. */
export type Assistance = readonly ['undo'] | readonly ['hint'];

/** One game from deal to end: the state, the clock and the log of what was done. */
export class Round<
  S extends GameState = GameState,
  A extends Action = Action,
  E extends Effect = Effect,
> implements Turn<E> {
  ticks = 0;
  assisted = false;
  /** Of the opponent that the round began against. */
  opponentVersion: number;
  log: LoggedAction[] = [];
  /** The states that undo goes back to, as JSON, oldest first. */
  history: string[] = [];
  /** Replace it to hear the engine's effects. */
  emit: (effect: E) => void = () => {};

  constructor(
    readonly engine: Engine<S, A, E>,
    readonly seed: string,
    readonly options: RoundOptions,
    public state: S,
  ) {
    this.opponentVersion = engine.opponent?.version ?? 1;
  }

  get score(): number {
    return this.state.score;
  }

  get outcome(): Outcome | null {
    return this.state.outcome;
  }

  /** Whether the score counts for a best. */
  get ranked(): boolean {
    return !this.assisted && !this.options.puzzle && this.engine.isRanked?.(this.options) !== false;
  }

  /** True while the next action must be the opponent's; see `opponentMove` in `mini-games-panel/core`. */
  get awaitsOpponent(): boolean {
    return !this.outcome && !!this.engine.opponent?.isToMove(this.state);
  }

  /** Returns false, having changed nothing, when the action is malformed or the rules refuse it. */
  act(action: A | Assistance): boolean {
    if (this.outcome || !Array.isArray(action)) return false;
    // Anything but assistance is checked against the engine's own list before it is applied.
    if (!this.#assist(action) && !this.#apply(action as Action as A)) return false;
    if (this.log.push([this.ticks, ...(action as Action)]) >= MAX_ACTIONS) this.state.outcome ??= 'finished';
    return true;
  }

  /** Lets time pass, in sixtieths of a second. */
  step(ticks = 1): void {
    if (!Number.isInteger(ticks) || ticks < 0)
      throw new RangeError(`ticks must be a whole number, not ${ticks}`);
    const { engine, state } = this;
    const until = Math.min(this.ticks + ticks, MAX_TICKS);
    while (this.ticks < until && !state.outcome && engine.isClockRunning?.(state) !== false) {
      this.ticks = engine.tick ? this.ticks + 1 : until;
      engine.tick?.(state, this);
    }
    if (this.ticks === MAX_TICKS) state.outcome ??= 'finished';
  }

  replay(): Replay {
    const { engine, seed, ticks, score, assisted } = this;
    return {
      format: REPLAY_FORMAT,
      game: engine.id,
      rulesVersion: engine.rulesVersion,
      ...(engine.opponent && { opponentVersion: this.opponentVersion }),
      seed,
      options: { ...this.options },
      actions: [...this.log],
      ticks,
      score,
      assisted,
    };
  }

  #assist([name, ...extra]: Action): boolean {
    if (extra.length) return false;
    if (name === 'undo' && this.history.length) this.state = JSON.parse(this.history.pop()!);
    else if (name !== 'hint') return false;
    return (this.assisted = true);
  }

  #apply(action: A): boolean {
    if (!isWellFormed(this.engine, action)) return false;
    // Undo skips the opponent's moves: it returns to the player's last decision.
    const before = this.engine.undoable && !this.awaitsOpponent && JSON.stringify(this.state);
    if (!this.engine.apply(this.state, action, this)) return false;
    if (before && this.history.push(before) > UNDO_DEPTH) this.history.shift();
    return true;
  }
}

function isWellFormed({ actions }: Engine, [name, ...values]: Action): boolean {
  return (
    typeof name === 'string' &&
    Object.hasOwn(actions, name) &&
    actions[name].length === values.length &&
    actions[name].every((rule, index) => {
      const value = values[index];
      return 'min' in rule
        ? Number.isInteger(value) && +value >= rule.min && +value <= rule.max
        : typeof value === 'string' && rule.includes(value);
    })
  );
}

/** `createRound` as a task, for callers that must not block while a puzzle is dealt. */
export function* dealRound<S extends GameState, A extends Action, E extends Effect>(
  game: Engine<S, A, E>,
  request: RoundRequest = {},
): Task<Round<S, A, E>> {
  const engine = rulesOf(game, request);
  const seed = resolveSeed(request.seed);
  const options = resolveOptions(engine, request);
  const dealt = engine.init(options, seedRandom(seed), !seed.startsWith(FRESH_SEED_PREFIX));
  return new Round(engine, seed, options, Symbol.iterator in dealt ? yield* dealt : dealt);
}

export const createRound = <S extends GameState, A extends Action, E extends Effect>(
  engine: Engine<S, A, E>,
  request?: RoundRequest,
): Round<S, A, E> => finish(dealRound(engine, request));
