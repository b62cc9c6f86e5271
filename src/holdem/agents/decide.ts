import type { Random } from '../../core/random.js';
import { runSliced } from '../../core/scheduler.js';
import { demandLegal } from '../betting.js';
import { decisionRandom, type Match, type Move } from '../match.js';
import { project, type Projection } from '../projection.js';
import { IllegalActionError, type Action } from '../types.js';
import { findDecider } from './deciders.js';
import { decideLocally } from './policy.js';
import type { AgentVersion, Decision } from './version.js';

const MODEL_TIMEOUT_MS = 10_000;

export interface DecideOptions {
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
  /** How long a model may take. */
  timeoutMs?: number;
}

/** The model's legal action, or why there is none. */
async function askModel(
  projection: Projection,
  { decider, sliders }: AgentVersion,
  { signal, timeoutMs = MODEL_TIMEOUT_MS }: DecideOptions,
): Promise<Action | NonNullable<Decision['fallback']>> {
  const ask = findDecider(decider);
  if (!ask) return 'unregistered';
  const asking = new AbortController();
  const stop = () => asking.abort();
  const timer = setTimeout(stop, timeoutMs);
  signal?.addEventListener('abort', stop);
  let answer: Action;
  try {
    answer = await new Promise<Action>((resolve, reject) => {
      asking.signal.addEventListener('abort', reject);
      const context = { signal: asking.signal, sliders: { ...sliders } };
      Promise.resolve(ask(structuredClone(projection), context)).then(resolve, reject);
    });
  } catch {
    return asking.signal.aborted ? 'late' : 'failed';
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
  try {
    if (projection.legal) demandLegal(projection.legal, answer);
    return answer.type === 'raise' ? { type: 'raise', to: answer.to } : { type: answer.type };
  } catch {
    return 'illegal';
  }
}

/** An agent's decision from its seat's projection alone. It never blocks the main thread for long. */
export async function decide(
  projection: Projection,
  version: AgentVersion,
  random: Random,
  options: DecideOptions = {},
): Promise<Decision> {
  const { signal } = options;
  signal?.throwIfAborted();
  if (!projection.legal) throw new IllegalActionError('out-of-turn', "it is not this seat's turn");
  const answer = version.source === 'model' ? await askModel(projection, version, options) : undefined;
  signal?.throwIfAborted();
  if (typeof answer === 'object') return { action: answer, source: 'model' };
  const decision = await runSliced(decideLocally(projection, version, random), signal);
  return answer ? { ...decision, fallback: answer } : decision;
}

/** The move of the agent whose turn it is, ready for `act`. It does not change the match. */
export async function agentMove(match: Match, options?: DecideOptions): Promise<Move> {
  const { turn } = match;
  const seat = match.hand.toAct;
  const agent = match.players[seat]?.agent;
  if (!agent) throw new IllegalActionError('out-of-turn', 'no agent is to act');
  const decision = await decide(project(match, seat), agent.version, decisionRandom(match), options);
  return { seat, turn, ...decision };
}
