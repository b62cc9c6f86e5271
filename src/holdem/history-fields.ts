import type { HandSetup } from './hand.js';
import { quote } from './limits.js';
import { MAX_CHIPS, MIN_SEATS, UNKNOWN_STACK } from './types.js';

/** One hand in the fields of PHH. Lists run from `p1`, left of the button, to the button. */
export interface HandHistory {
  variant: string;
  ante_trimming_status?: boolean;
  /** Heads-up, these two lists are the other way round: the button's comes first. */
  antes: number[];
  /** A negative one is a newcomer's post. */
  blinds_or_straddles: number[];
  min_bet: number;
  /** `Infinity` where a stack is unknown. */
  starting_stacks: number[];
  actions: string[];
  players?: string[];
  finishing_stacks?: number[];
  winnings?: number[];
  [field: string]: unknown;
}

/** What an error about a history may carry, to say where the fault lies. Lines and actions count from 1. */
export interface HistoryFault {
  line?: number;
  field?: string;
  action?: number;
}

export const fieldFault = (field: string, fault: string): RangeError & HistoryFault =>
  Object.assign(new RangeError(`${field} ${fault}`), { field });

export const MAX_HISTORY_ACTIONS = 10_000;
/** As many as one deck can serve. */
const MAX_PLAYERS = 23;
/** The parts that an amount of 1 may be cut into: none, cents, or up to eight decimal places. */
const SCALES = [1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8];
export const LEAST_AMOUNT = 1 / Math.max(...SCALES);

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

/** True for a hand that names a variant other than no-limit Texas hold'em. */
export const isOtherVariant = (history: HandHistory): boolean =>
  typeof history?.variant === 'string' && !['NT', ''].includes(history.variant.trim().toUpperCase());

function demandNoLimitHoldem(history: HandHistory): void {
  const { variant } = history;
  if (variant === 'NT') return;
  if (typeof variant !== 'string' || !variant.trim())
    throw fieldFault('variant', 'is missing: a PHH hand has variant = "NT"');
  if (!isOtherVariant(history)) return;
  const code = variant.trim().toUpperCase();
  const name = OTHER_VARIANTS.get(code) ?? 'unknown';
  throw fieldFault(
    'variant',
    `"${code.slice(0, 40)}" (${name}) is not supported: only "NT", no-limit Texas hold'em, is`,
  );
}

/** The coarsest scale at which an amount is whole, less the dust that a writer's own floating point left on it. */
function scaleOf(amount: number): number | undefined {
  if (Number.isInteger(amount)) return 1;
  const dusted = +amount.toFixed(10);
  return SCALES.find((scale) => Math.round(dusted * scale) / scale === dusted);
}

/** Checks an amount, and gives the scale that it needs. */
export function demandAmount(name: string, amount: unknown, least: number): number {
  const scale = typeof amount === 'number' && amount >= least && amount <= MAX_CHIPS && scaleOf(amount);
  if (scale) return scale;
  const range = least > 0 ? 'above 0 and up to' : `from ${least} to`;
  throw fieldFault(
    name,
    `must be a number ${range} ${MAX_CHIPS} with at most 8 decimal places, not ${quote(amount)}`,
  );
}

function demandAmounts(name: string, list: unknown, players: number, least: number): number {
  if (!Array.isArray(list) || list.length !== players) {
    throw fieldFault(name, `must be a list of ${players} amounts, one for each player`);
  }
  let scale = 1;
  for (const amount of list) scale = Math.max(scale, demandAmount(name, amount, least));
  return scale;
}

const isUnknown = (stack: number | null) => stack === UNKNOWN_STACK || stack === null;
const hasFraction = (list: unknown) =>
  Array.isArray(list) && list.some((amount) => typeof amount === 'number' && amount % 1);

/** Checks the fields that decide the play, and gives the scale at which all their amounts are whole. */
export function checkFields(history: HandHistory): number {
  if (typeof history !== 'object' || !history)
    throw new TypeError('a hand history is an object of PHH fields');
  const { starting_stacks: stacks, actions, ante_trimming_status: trimAntes = false } = history;
  demandNoLimitHoldem(history);
  const players = Array.isArray(stacks) ? stacks.length : 0;
  if (players < MIN_SEATS || players > MAX_PLAYERS) {
    throw fieldFault('starting_stacks', `must be a list of ${MIN_SEATS} to ${MAX_PLAYERS} amounts`);
  }
  if (typeof trimAntes !== 'boolean') throw fieldFault('ante_trimming_status', 'must be true or false');
  if (!Array.isArray(actions) || actions.length > MAX_HISTORY_ACTIONS) {
    throw fieldFault('actions', `must be a list of at most ${MAX_HISTORY_ACTIONS} texts`);
  }
  const known = stacks.map((stack) => (isUnknown(stack) ? 1 : stack));
  return Math.max(
    demandAmounts('starting_stacks', known, players, LEAST_AMOUNT),
    demandAmounts('antes', history.antes, players, 0),
    demandAmounts('blinds_or_straddles', history.blinds_or_straddles, players, -MAX_CHIPS),
    demandAmount('min_bet', history.min_bet, LEAST_AMOUNT),
    // Whole bets may still have been split, or raked, to the cent.
    hasFraction(history.finishing_stacks) || hasFraction(history.winnings) ? 100 : 1,
  );
}

/** An amount in the whole chips that the rules count, `scale` of them to 1. */
export function toChips(amount: number, scale: number): number {
  const chips = Math.round(amount * scale);
  if (Math.abs(chips) <= MAX_CHIPS) return chips;
  throw fieldFault(
    'starting_stacks',
    `and bets cannot reach ${amount} in a hand with amounts as fine as ${1 / scale}`,
  );
}

/** The table of a checked history, in chips, with `p1` at seat 0. */
export function setupOf(history: HandHistory, scale: number): HandSetup {
  const { starting_stacks: stacks } = history;
  const forced = (amounts: number[]) => {
    const chips = amounts.map((amount) => toChips(amount, scale));
    return stacks.length === 2 ? chips.reverse() : chips;
  };
  return {
    stacks: stacks.map((stack) => (isUnknown(stack) ? UNKNOWN_STACK : toChips(stack, scale))),
    button: stacks.length - 1,
    antes: forced(history.antes),
    blinds: forced(history.blinds_or_straddles),
    minBet: toChips(history.min_bet, scale),
    trimAntes: history.ante_trimming_status ?? false,
  };
}
