import { runBounded, type Refused, type VerifyOptions } from '../core/bounded.js';
import { parseReplay } from '../core/parse-replay.js';
import { runSliced } from '../core/scheduler.js';
import { finish, type Task } from '../core/task.js';
import { decideLocally } from './agents/policy.js';
import { UNKNOWN_CARD, type Card } from './cards.js';
import { deckSizeFor, startHand } from './hand.js';
import { HistoryPlayer } from './history.js';
import { decisionRandom, standingsOf, type Match, type RecordedMove } from './match.js';
import { observe } from './observe.js';
import { checkShape } from './replay-schema.js';
import { replayHand, type Replay, type ReplayHand, type ReplayPlayer } from './replay.js';
import { rerun } from './rerun.js';
import { readPlayer, readStructure, type Player, type Structure } from './setup.js';

/** In characters. Room for the longest match, even when it is saved with indentation. */
export const MAX_REPLAY_LENGTH = 32_000_000;

/** Nine agents that check every one of the most hands down to the river need under a million. */
const TEXT_LIMITS = { maxLength: MAX_REPLAY_LENGTH, maxMarks: 1_500_000 };
const USUAL_MAX_MS = 30_000;

/** What a replay claims. The manual says what each word covers. */
export type Claim = 'rules' | 'standings' | 'cards' | 'agents' | 'people' | 'models' | 'origin';

const CLAIMS: Claim[] = ['rules', 'standings', 'cards', 'agents', 'people', 'models', 'origin'];

interface Accepted {
  valid: true;
  reason?: undefined;
  kind: Replay['kind'];
  hands: number;
  /** One seat has every chip, or the last hand was played. Otherwise the places are only those so far. */
  finished: boolean;
  checked: Claim[];
  /** Taken on trust. */
  unchecked: Claim[];
}

export type Verdict = Accepted | ({ valid: false } & Refused);

/** `readReplay` as a task, for a page. */
export function* readReplayInSteps(data: unknown): Task<Replay> {
  const replay = yield* checkShape(typeof data === 'string' ? parseReplay(data, TEXT_LIMITS) : data);
  const { players, structure, hands, standings } = replay;
  readStructure({ ...structure, stack: structure.stacks }, players.length);
  const areSeats = (seats: number[], count: number) =>
    seats.length === count && new Set(seats.filter((seat) => seat < players.length)).size === count;
  const misfit = hands.findIndex(({ seats, history }) => !areSeats(seats, history.starting_stacks.length));
  if (misfit >= 0) throw new RangeError(`hand ${misfit + 1}: its seats do not fit the players`);
  const ranked = standings.map(({ seat }) => seat);
  if (!areSeats(ranked, players.length)) throw new RangeError('the standings do not fit the players');
  return replay;
}

/** Checks a replay's shape and size, from JSON text or an object, and throws the first reason to refuse it. */
export const readReplay = (data: unknown): Replay => finish(readReplayInSteps(data));

/** Equal as JSON, in any order of keys. */
function isSame(first: unknown, second: unknown): boolean {
  const sorted = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return JSON.stringify(first, sorted) === JSON.stringify(second, sorted);
}

/** The deck as far as a public hand shows it. */
function shownDeck({ history, seats }: ReplayHand, tableSize: number): Card[] {
  const player = new HistoryPlayer(history);
  while (player.advance());
  if (player.hand.board.includes(UNKNOWN_CARD)) throw new RangeError('a card of the board is hidden');
  const deck = new Array<Card>(deckSizeFor(tableSize)).fill(UNKNOWN_CARD);
  deck.splice(0, player.hand.board.length, ...player.hand.board);
  player.hand.seats.forEach(({ cards }, index) => deck.splice(deckSizeFor(seats[index]), 2, ...cards));
  return deck;
}

function seatPlayer({ name, agent }: ReplayPlayer, isReferee: boolean): Player {
  if (!agent || !isReferee) return readPlayer({ name });
  const { version } = agent;
  if (version?.digest !== agent.digest)
    throw new RangeError(`${name}: the version does not have this digest`);
  return readPlayer({ name, agent: { ...agent, version } });
}

/** Works an agent's move out again. A person's move, or a model's, is anybody's guess. */
function* checkDecision(match: Match, move: RecordedMove): Task<void> {
  const seat = match.hand.toAct;
  const { agent, name } = match.players[seat] ?? {};
  if (!agent) return;
  const isModel = agent.version.source === 'model';
  if (isModel && move.source === 'model') return;
  const view = observe(match.hand, seat, match.tallies);
  const expected = yield* decideLocally(view, agent.version, decisionRandom(match));
  if (!isSame(move, { ...expected, fallback: isModel ? (move.fallback ?? 'missing') : undefined })) {
    throw new RangeError(`hand ${match.moves.length}: ${name}'s version does not decide as recorded`);
  }
}

/** The table before any card or chip has moved. */
const unplayed = ({ stacks, button, bigBlind }: Structure) => ({
  hand: startHand({ stacks, button, antes: [], blinds: [], minBet: bigBlind, trimAntes: true }),
  exits: [],
});

function checkedIn({ kind, hands }: Replay): Claim[] {
  if (!hands.length) return ['standings'];
  return kind === 'referee' ? ['rules', 'standings', 'cards', 'agents'] : ['rules', 'standings'];
}

function* check(replay: Replay): Task<Accepted> {
  const { kind, hands, structure, secret = '' } = replay;
  const isReferee = kind === 'referee';
  if (isReferee !== Boolean(secret))
    throw new RangeError('a referee replay has a secret, and a public one none');
  const players = replay.players.map((player) => seatPlayer(player, isReferee));
  const record = { players, structure, secret, moves: hands.map((hand) => hand.decisions) };
  const deckFor = isReferee ? undefined : (number: number) => shownDeck(hands[number - 1], players.length);
  let last: Match | undefined;
  for (const { match, move } of rerun(record, deckFor)) {
    last = match;
    yield;
    const number = match.moves.length;
    if (move) {
      if (isReferee) yield* checkDecision(match, move);
    } else if (match.hand.phase !== 'over' || !isSame(hands[number - 1], replayHand(match, isReferee))) {
      throw new RangeError(`hand ${number}: the history is not what the cards and moves lead to`);
    }
  }
  if (!isSame(replay.standings, standingsOf(last ?? unplayed(structure))))
    throw new RangeError('the standings are not what the hands lead to');
  const checked = checkedIn(replay);
  const unchecked = CLAIMS.filter((claim) => !checked.includes(claim));
  return { valid: true, kind, hands: hands.length, finished: !!last?.finished, checked, unchecked };
}

/** Plays what `readReplay` gave through the rules, and rejects with the reason to refuse it. */
export async function demandValid(replay: Replay): Promise<void> {
  await runSliced(check(replay));
}

function* judge(data: unknown): Task<Accepted> {
  return yield* check(yield* readReplayInSteps(data));
}

/**
 * Plays a replay through the rules. In a referee replay every card and every agent's decision is worked out
 * again too. It resolves on bad data as well, and runs in short slices.
 */
export async function verifyReplay(data: unknown, options?: VerifyOptions): Promise<Verdict> {
  const result = await runBounded(async () => judge(data), options, USUAL_MAX_MS);
  return { valid: false, ...result };
}
