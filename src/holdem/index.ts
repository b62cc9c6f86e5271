export { formatCard, formatCards, parseCards, rankOf, RANKS, suitOf, SUITS, type Card } from './cards.js';
export { bestFive, CATEGORIES, categoryOf, evaluate } from './evaluator.js';
export { IllegalActionError, STREETS } from './types.js';
export type { Action, BetEvent, HandEvent, LegalActions, Pot, Refusal } from './types.js';

export { playHand, type HandHistory } from './history.js';
export { formatPhh, formatPhhs } from './phh.js';
export { MAX_PHH_LENGTH, parsePhh, parsePhhs } from './read-phh.js';

export { checkOrCall } from './betting.js';
export { act, createMatch, decisionRandom, endMatch, nextHand } from './match.js';
export type { Match, Move, Standing } from './match.js';
export { raiseByPot, type Observation } from './observe.js';
export { project, type ProjectedSeat, type Projection, type PublicPlayer } from './projection.js';
export { restoreMatch, restoreMatchInSteps } from './saved.js';
export type { MatchOptions, Player } from './setup.js';

export { beatsSince, holdOf } from './table/beats.js';
export { housePlayers } from './table/house.js';
export { holdemGame } from './table/room.js';

export { historyFrames, replayFrames } from './frames.js';
export {
  MAX_REPLAY_LENGTH,
  readReplay,
  readReplayInSteps,
  verifyReplay,
  type Claim,
  type Verdict,
} from './read-replay.js';
export { publicReplay, refereeReplay, replayInSteps, type Replay, type ReplayHand } from './replay.js';
export { seatReplay } from './review.js';

export { coach, coachInSteps, type Advice } from './agents/coach.js';
export { agentMove, decide, type DecideOptions } from './agents/decide.js';
export { registerDecider, type Decider } from './agents/deciders.js';
export { deciderNames } from './agents/deciders.js';
export { openingRange, POSITIONS, previewStyle, type OpeningRange, type Position } from './agents/preview.js';
export { solvePushFold, type PushFoldGame, type PushFoldSolution } from './agents/push-fold.js';
export { regularPlayer, REGULARS, type Regular } from './agents/regulars.js';
export { createAgentVersion, POLICY_VERSION, REASONS, SLIDERS, SOURCES } from './agents/version.js';
export type {
  AgentVersion,
  Audit,
  Decision,
  DecisionSource,
  Reason,
  SliderName,
  Sliders,
} from './agents/version.js';

export { playDuplicate, type DuplicateOptions, type DuplicateResult, type RulePlayer } from './duplicate.js';
export { styleOf, type Style } from './style.js';
export { DUPLICATE_BIG_BLIND, mergeTotals, winRate, type Totals } from './totals.js';
export { runSliced } from '../core/scheduler.js';
export { finish, type Task } from '../core/task.js';
