// The shape of every request. Only the server loads this: a client takes the types alone.
import * as v from 'valibot';
import { PERIODS } from './contest-protocol.js';
import { MAX_MOVES_LENGTH, REACTIONS, REPLAY_KINDS, type Answers } from './protocol.js';

const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

/** A move, or what a table is asked for, is a short list or a small flat object. Its table reads the rest. */
const scalar = v.union([text(64), v.pipe(v.number(), v.finite()), v.boolean()]);
const flat = v.pipe(v.record(text(32), scalar), v.maxEntries(16));
const action = v.union([v.pipe(v.array(scalar), v.maxLength(16)), flat]);

/** It is looked up as it is, and PostgreSQL takes a NUL for a fault of its own. */
const id = v.pipe(text(40), v.excludes('\0'));
/** A whole link may be given for its code. */
const invitation = text(2000);
/** Of the rules that the client would draw the game with. */
const rulesVersion = v.optional(whole(1e6));
/** Drawn afresh for each request and kept when it is sent again, so that a repeat is known for one. */
const key = text(24);

const about = <Fields extends v.ObjectEntries>(fields: Fields) => v.object({ room: id, ...fields });

const choices = v.pipe(v.record(text(32), v.optional(text(2000))), v.maxEntries(16));
const contest = { game: text(100), difficulty: v.optional(text(64)), options: v.optional(choices) };

/** The next part of a round's log. With a `claim`, which is what the page made of the round, it is the last. */
const UPLOAD = v.object({
  /** How many parts, and how many actions, come before it. */
  place: whole(1e9),
  from: whole(1e9),
  moves: text(MAX_MOVES_LENGTH),
  ticks: whole(1e9),
  assisted: v.optional(v.boolean()),
  claim: v.optional(v.object({ seed: text(1000), options: choices, score: v.number() })),
});
export type Upload = v.InferOutput<typeof UPLOAD>;

export const HANDSHAKE = v.object({
  token: v.pipe(v.string(), v.regex(/^[\w-]{32,128}$/)),
  name: v.optional(text(1000)),
});

export const REQUESTS = {
  'me.rename': v.object({ name: text(1000) }),
  'me.delete': v.object({}),
  'rooms.list': v.object({}),
  'rooms.preview': v.object({ invitation }),
  'rooms.create': v.object({
    key,
    game: text(100),
    options: v.optional(flat),
    seats: v.optional(v.union([v.number(), text(8)])),
    rulesVersion,
  }),
  'rooms.join': v.object({ invitation, watch: v.optional(v.boolean()), rulesVersion }),
  'room.open': about({ rulesVersion }),
  'room.close': about({}),
  'room.leave': about({}),
  'room.sit': about({ seat: v.nullish(whole(100)) }),
  'room.ready': about({ isReady: v.boolean(), match: whole(1e9) }),
  'room.start': about({ match: whole(1e9) }),
  'room.remove': about({ member: whole(1e9) }),
  'room.act': about({ key, turn: whole(Number.MAX_SAFE_INTEGER), action }),
  'room.ask': about({ key, match: whole(1e9), request: flat }),
  'room.react': about({ key, reaction: v.picklist(REACTIONS) }),
  'room.replay': about({ kind: v.optional(v.picklist(REPLAY_KINDS)) }),
  'race.send': about({ turn: whole(1e9), ...UPLOAD.entries }),
  'race.catchUp': about({ turn: whole(1e9), from: v.pipe(v.array(whole(1e9)), v.maxLength(8)) }),
  'contests.today': v.object({ contests: v.pipe(v.array(v.object(contest)), v.maxLength(50)) }),
  'contests.start': v.object({ ...contest, rulesVersion, opponentVersion: rulesVersion }),
  'contests.send': v.object({ id, ...UPLOAD.entries }),
  'contests.board': v.object({
    ...contest,
    period: v.optional(v.picklist(PERIODS)),
    day: v.optional(text(40)),
    team: v.optional(id),
    limit: v.optional(v.pipe(whole(100), v.minValue(1))),
    offset: v.optional(whole(1e9)),
    watch: v.optional(v.boolean()),
  }),
  'contests.unwatch': v.object({ key: text(1000) }),
  'contests.replay': v.object({ entry: id }),
  'teams.create': v.object({ name: text(1000), key }),
  'teams.preview': v.object({ invitation }),
  'teams.join': v.object({ invitation }),
  'teams.list': v.object({}),
  'teams.leave': v.object({ team: id }),
};

export type RequestName = keyof typeof REQUESTS;
export type Request<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;
export type Answer<Name extends RequestName> = Name extends keyof Answers ? Answers[Name] : void;
