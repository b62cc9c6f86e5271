import type { HandSetup } from './hand.js';
import { demandWhole } from './limits.js';
import { MAX_CHIPS, MAX_SEATS, MIN_SEATS } from './types.js';

/** One hand in the fields of PHH. Lists run from `p1`, left of the button, to the button. */
export interface HandHistory {
  variant: string;
  ante_trimming_status?: boolean;
  /** Heads-up, these two lists are the other way round: the button's comes first. */
  antes: number[];
  blinds_or_straddles: number[];
  min_bet: number;
  starting_stacks: number[];
  actions: string[];
  players?: string[];
  finishing_stacks?: number[];
  [field: string]: unknown;
}

export const MAX_HISTORY_ACTIONS = 10_000;

const OTHER_VARIANTS = new Map([
  ['FT', "fixed-limit Texas hold'em"],
  ['NS', "no-limit short-deck hold'em"],
  ['PO', "pot-limit Omaha hold'em"],
  ['FO/8', "fixed-limit Omaha hold'em high/low"],
  ['F7S', 'fixed-limit seven card stud'],
  ['F7S/8', 'fixed-limit seven card stud high/low'],
  ['FR', 'fixed-limit razz'],
  ['N2L1D', 'no-limit deuce-to-seven single draw'],
  ['F2L3D', 'fixed-limit deuce-to-seven triple draw'],
  ['FB', 'fixed-limit badugi'],
]);

function demandNoLimitHoldem(variant: unknown): void {
  if (variant === 'NT') return;
  if (typeof variant !== 'string') throw new RangeError('variant is missing: a PHH hand has variant = "NT"');
  const code = variant.trim().toUpperCase();
  if (code === 'NT') return;
  const name = OTHER_VARIANTS.get(code) ?? 'unknown';
  throw new RangeError(
    `variant "${code.slice(0, 40)}" (${name}) is not supported: only "NT", no-limit Texas hold'em, is`,
  );
}

function demandChips(name: string, list: unknown, players: number, min: number): void {
  if (!Array.isArray(list) || list.length !== players) {
    throw new RangeError(`${name} must be a list of ${players} amounts, one for each player`);
  }
  for (let index = 0; index < players; index++) demandWhole(name, list[index], min, MAX_CHIPS);
}

/** Checks the fields that decide the play, and seats `p1` at 0. */
export function readSetup(history: HandHistory): HandSetup {
  if (typeof history !== 'object' || !history)
    throw new TypeError('a hand history is an object of PHH fields');
  const { starting_stacks: stacks, antes, blinds_or_straddles: blinds, actions } = history;
  const { ante_trimming_status: trimAntes = false } = history;
  demandNoLimitHoldem(history.variant);
  if (!Array.isArray(stacks)) throw new RangeError('starting_stacks must be a list of amounts');
  const players = demandWhole('the number of starting_stacks', stacks.length, MIN_SEATS, MAX_SEATS);
  demandChips('starting_stacks', stacks, players, 1);
  demandChips('antes', antes, players, 0);
  demandChips('blinds_or_straddles', blinds, players, 0);
  if (typeof trimAntes !== 'boolean') throw new RangeError('ante_trimming_status must be true or false');
  if (!Array.isArray(actions) || actions.length > MAX_HISTORY_ACTIONS) {
    throw new RangeError(`actions must be a list of at most ${MAX_HISTORY_ACTIONS} texts`);
  }
  return {
    stacks,
    button: players - 1,
    antes: players === 2 ? [antes[1], antes[0]] : antes,
    blinds: players === 2 ? [blinds[1], blinds[0]] : blinds,
    minBet: demandWhole('min_bet', history.min_bet, 1, MAX_CHIPS),
    trimAntes,
  };
}
