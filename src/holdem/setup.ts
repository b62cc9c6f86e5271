import { resolveSeed } from '../core/options.js';
import { createAgentVersion, type AgentVersion } from './agents/version.js';
import type { Stakes } from './hand.js';
import { demandObject, demandText, demandWhole, MAX_HANDS, MAX_NAME_LENGTH } from './limits.js';
import { createSecret } from './shuffle.js';
import { MAX_CHIPS, MAX_SEATS, MIN_SEATS } from './types.js';

/** Who sits in a seat, as they were when the match began. */
export interface Player {
  name: string;
  background?: string;
  /** Whatever the table needs to find the picture, such as a URL. The engine only keeps it. */
  portrait?: string;
  /** Left out for a person. `id` is the stable identity and `versionId` the exact version. */
  agent?: { id: string; versionId: string; version: AgentVersion };
}

export interface MatchOptions extends Partial<Stakes> {
  players: readonly Player[];
  /** One stack for everybody, or one for each seat. */
  stack?: number | readonly number[];
  /** The stakes rise after this many hands; at 0 they never do. */
  handsPerLevel?: number;
  /** The match ends after this many hands, ranked by chips. */
  maxHands?: number;
  /** The first hand's button. */
  button?: number;
  /** Whoever knows the seed knows every card. Left out, the cards come from `crypto`. */
  seed?: string | number | null;
}

export interface Structure extends Stakes {
  stacks: number[];
  handsPerLevel: number;
  maxHands: number;
  button: number;
}

const DEFAULT_SMALL_BLIND = 10;
const DEFAULT_STACK_IN_BIG_BLINDS = 100;

export function readStructure(options: Omit<MatchOptions, 'players'>, seats: number): Structure {
  demandWhole('the number of players', seats, MIN_SEATS, MAX_SEATS);
  const { ante = 0, handsPerLevel = 0, maxHands = MAX_HANDS, button = 0 } = options;
  const chips = (name: string, value: unknown) => demandWhole(name, value, 1, MAX_CHIPS);
  const bigBlind = chips(
    'bigBlind',
    options.bigBlind ?? 2 * chips('smallBlind', options.smallBlind ?? DEFAULT_SMALL_BLIND),
  );
  const { smallBlind = Math.ceil(bigBlind / 2), stack = DEFAULT_STACK_IN_BIG_BLINDS * bigBlind } = options;
  const stacks: unknown[] = Array.isArray(stack) ? stack : new Array(seats).fill(stack);
  if (stacks.length !== seats) throw new RangeError(`there are ${stacks.length} stacks for ${seats} players`);
  return {
    bigBlind,
    smallBlind: demandWhole('smallBlind', smallBlind, 1, bigBlind),
    ante: demandWhole('ante', ante, 0, MAX_CHIPS),
    stacks: stacks.map((amount) => demandWhole('stack', amount, 1, Math.floor(MAX_CHIPS / seats))),
    handsPerLevel: demandWhole('handsPerLevel', handsPerLevel, 0, MAX_HANDS),
    maxHands: demandWhole('maxHands', maxHands, 1, MAX_HANDS),
    button: demandWhole('button', button, 0, seats - 1),
  };
}

export function readPlayer(player: Player): Player {
  const { name, background, portrait, agent } = demandObject('a player', player);
  if ([background, portrait].some((text) => text && typeof text !== 'string')) {
    throw new RangeError("a player's background and portrait must be text");
  }
  return {
    name: demandText("a player's name", name, MAX_NAME_LENGTH),
    ...(background && { background }),
    ...(portrait && { portrait }),
    ...(agent && {
      agent: {
        id: demandText("an agent's id", agent.id, MAX_NAME_LENGTH),
        versionId: demandText("an agent's versionId", agent.versionId, MAX_NAME_LENGTH),
        version: createAgentVersion(agent.version),
      },
    }),
  };
}

export const secretFor = (seed: MatchOptions['seed']): string =>
  createSecret(`${seed ?? ''}`.trim() && resolveSeed(seed));

/** The stakes go 1, 1.5, 2, 3, 4, 6, 8 … times the first level's. Hands count from 1. */
export function stakesAt(structure: Structure, handNumber: number): Stakes {
  const { handsPerLevel, smallBlind, bigBlind, ante } = structure;
  const level = handsPerLevel && Math.floor((handNumber - 1) / handsPerLevel);
  let factor = level % 2 ? 1.5 : 1;
  for (let step = 2; step <= level; step += 2) factor *= 2;
  const raised = (chips: number) => Math.min(MAX_CHIPS, Math.ceil(chips * factor));
  // Rounding must not break a big blind of twice the small one.
  const big = bigBlind === 2 * smallBlind ? Math.min(MAX_CHIPS, 2 * raised(smallBlind)) : raised(bigBlind);
  return { smallBlind: raised(smallBlind), bigBlind: big, ante: raised(ante) };
}
