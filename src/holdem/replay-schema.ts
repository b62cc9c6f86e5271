import * as v from 'valibot';
import type { Task } from '../core/task.js';
import { FALLBACKS, REASONS, SLIDERS, SOURCES } from './agents/version.js';
import { MAX_HISTORY_ACTIONS } from './history-fields.js';
import { MAX_HANDS, MAX_NAME_LENGTH } from './limits.js';
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from './replay.js';
import { count, faultOf, list } from './schemas.js';
import { SECRET_PATTERN } from './shuffle.js';
import { MAX_SEATS } from './types.js';

/** Nine seats that check every one of the most hands down to the river make 36,000. */
const MAX_MOVES = 100_000;

const text = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const hash = v.pipe(v.string(), v.regex(SECRET_PATTERN, 'expected 64 hex digits'));

const listUpTo = <Item extends v.GenericSchema>(item: Item, max: number) =>
  list(item, max, 0, `expected at most ${max} entries`);
const counts = listUpTo(count, MAX_SEATS);

const agentVersion = v.object({
  policyVersion: count,
  source: v.picklist(SOURCES),
  decider: v.optional(text),
  sliders: v.object(v.entriesFromList(SLIDERS, count)),
  digest: hash,
});

const decision = v.object({
  action: v.variant('type', [
    v.object({ type: v.literal('fold') }),
    v.object({ type: v.literal('check') }),
    v.object({ type: v.literal('call') }),
    v.object({ type: v.literal('raise'), to: count }),
  ]),
  source: v.optional(v.picklist(SOURCES)),
  fallback: v.optional(v.picklist(FALLBACKS)),
  audit: v.optional(
    v.object({
      reason: v.picklist(REASONS),
      ...v.entriesFromList(['equity', 'potOdds', 'range', 'threshold'], v.number()),
      exploitability: v.optional(v.number()),
    }),
  ),
});

const history = v.object({
  variant: text,
  ante_trimming_status: v.boolean(),
  antes: counts,
  blinds_or_straddles: counts,
  min_bet: count,
  starting_stacks: counts,
  actions: listUpTo(text, MAX_HISTORY_ACTIONS),
  seats: counts,
  seat_count: count,
  finishing_stacks: counts,
  hand: count,
  players: listUpTo(text, MAX_SEATS),
});

const hand = v.object({ history, seats: counts, decisions: listUpTo(decision, MAX_HISTORY_ACTIONS) });

const replay = v.object({
  format: v.literal(REPLAY_FORMAT, "this is not a Hold'em replay"),
  version: v.literal(
    REPLAY_VERSION,
    ({ received }) => `is ${received}, but only ${REPLAY_VERSION} can be read`,
  ),
  kind: v.picklist(['public', 'referee']),
  players: listUpTo(
    v.object({
      name: text,
      agent: v.optional(
        v.object({ id: text, versionId: text, digest: hash, version: v.optional(agentVersion) }),
      ),
    }),
    MAX_SEATS,
  ),
  structure: v.object({
    ...v.entriesFromList(['bigBlind', 'smallBlind', 'ante', 'handsPerLevel', 'maxHands', 'button'], count),
    stacks: counts,
  }),
  secret: v.optional(hash),
  hands: listUpTo(v.unknown(), MAX_HANDS),
  standings: listUpTo(
    v.object({ seat: count, place: count, stack: count, outInHand: v.nullable(count) }),
    MAX_SEATS,
  ),
});

function checkPart<Schema extends v.GenericSchema>(schema: Schema, data: unknown, within?: string) {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const { path, fault } = faultOf(result.issues, within);
  if (!path || path === 'format') throw new RangeError("this is not a Hold'em replay");
  throw new RangeError(`${path}: ${fault.slice(0, 200)}`);
}

/** A copy with the known fields only, or an error that names the first field at fault. */
export function* checkShape(data: unknown): Task<Replay> {
  const outline = checkPart(replay, data);
  const hands = [];
  let moves = 0;
  for (const [index, entry] of outline.hands.entries()) {
    const checked = checkPart(hand, entry, `hands.${index}`);
    moves += checked.decisions.length;
    if (moves > MAX_MOVES) throw new RangeError(`the replay is past the limit of ${MAX_MOVES} moves`);
    hands.push(checked);
    yield;
  }
  return { ...outline, hands };
}
