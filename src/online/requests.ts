// The shape of every request. Only the server loads this: a client takes the types alone.
import * as v from 'valibot';
import { REACTIONS, type Answers } from './protocol.js';

const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

/** A move, or what a table is asked for, is a short list or a small flat object. Its table reads the rest. */
const scalar = v.union([text(64), v.pipe(v.number(), v.finite()), v.boolean()]);
const flat = v.pipe(v.record(text(32), scalar), v.maxEntries(16));
const action = v.union([v.pipe(v.array(scalar), v.maxLength(16)), flat]);

const room = text(40);
/** A whole link may be given for its code. */
const invitation = text(2000);
/** Of the rules that the client would draw the game with. */
const rulesVersion = v.optional(whole(1e6));
/** Drawn afresh for each request and kept when it is sent again, so that a repeat is known for one. */
const key = text(24);

const about = <Fields extends v.ObjectEntries>(fields: Fields) => v.object({ room, ...fields });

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
  'room.react': about({ reaction: v.picklist(REACTIONS) }),
  'room.replay': about({ kind: v.optional(v.picklist(['public', 'referee'])) }),
};

export type RequestName = keyof typeof REQUESTS;
export type Request<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;
export type Answer<Name extends RequestName> = Name extends keyof Answers ? Answers[Name] : void;
