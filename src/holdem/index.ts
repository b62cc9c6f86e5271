export { formatCard, formatCards, parseCards, rankOf, RANKS, suitOf, SUITS, type Card } from './cards.js';
export { bestFive, CATEGORIES, categoryOf, evaluate } from './evaluator.js';
export { act, createMatch, endMatch, nextHand, type Match, type Move, type Standing } from './match.js';
export { raiseByPot, type Observation } from './observe.js';
export { project, type ProjectedSeat, type Projection, type PublicPlayer } from './projection.js';
export type { MatchOptions, Player } from './setup.js';
export { IllegalActionError, STREETS, type Action, type HandEvent, type LegalActions } from './types.js';
export { agentMove, decide } from './agents/decide.js';
export { registerDecider, type Decider } from './agents/deciders.js';
export { regularPlayer, REGULARS, type Regular } from './agents/regulars.js';
export {
  createAgentVersion,
  SLIDERS,
  type AgentVersion,
  type Decision,
  type Sliders,
} from './agents/version.js';
