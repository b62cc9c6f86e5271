// The code of a challenge is `<game>.<format>.<data>.end`. The data is JSON, deflated with a checksum, in base64url.
// The last word keeps chat apps from taking a final `-` or `_` for punctuation, and tells a link that was cut short.
import type { Outcome } from '../core/engine.js';
import { cleanName } from '../core/names.js';
import { REPLAY_FORMAT, type LoggedAction, type Replay } from '../core/replay.js';
import { withCode } from './address.js';
import type { Challenge, Problem } from './challenge.js';

const FORMAT = 1;

/** Of a whole address that holds a replay. It fits a message in most chat apps. */
export const MAX_LINK_LENGTH = 4000;
/** Of the JSON. Deflate can shrink a thousandfold, so the link's own length bounds too little. */
export const MAX_DATA_BYTES = 200_000;
/** Before cleaning, which costs by the character. */
const MAX_NAME_LENGTH = 400;

const OUTCOMES: readonly Outcome[] = ['won', 'lost', 'drawn', 'finished'];

const CODE = /^(\w*)\.?(\d*)\.?([\w-]*)(\.end)?/;

const pipe = (bytes: BlobPart, through: CompressionStream | DecompressionStream) =>
  new Blob([bytes]).stream().pipeThrough<Uint8Array>(through);

const toBase64Url = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));

/** Ticks go as the waits between actions, and apart from them, since like beside like deflates better. */
function pack({ name, outcome, isWhole, replay }: Challenge): Uint8Array<ArrayBuffer> {
  const { rulesVersion, opponentVersion = null, seed, options, score, ticks, assisted, actions } = replay;
  const round = [rulesVersion, opponentVersion, seed, options, score, ticks, assisted];
  const waits = actions.map(([tick], index) => tick - (actions[index - 1]?.[0] ?? 0));
  const moves = actions.map(([, ...action]) => action);
  return new TextEncoder().encode(JSON.stringify([name, outcome, isWhole, round, moves, waits]));
}

/** Throws at any other shape. The replay's own fields are left for `problemOf`, which knows the game. */
function unpack(game: string, json: string): Challenge {
  const [name, outcome, isWhole, round, moves, waits] = JSON.parse(json);
  const [rulesVersion, opponentVersion, seed, options, score, ticks, assisted] = round;
  const isSound =
    typeof name === 'string' &&
    name.length <= MAX_NAME_LENGTH &&
    OUTCOMES.includes(outcome) &&
    [isWhole, assisted].every((flag) => typeof flag === 'boolean') &&
    [rulesVersion, opponentVersion ?? 1, score, ticks].every(Number.isSafeInteger) &&
    typeof seed === 'string' &&
    Object.values(options).every((value) => typeof value === 'string') &&
    waits.every(Number.isSafeInteger) &&
    moves.length === waits.length;
  if (!isSound) throw new TypeError('the data is not that of a challenge');
  let tick = 0;
  const actions: LoggedAction[] = waits.map((wait: number, index: number) => [
    (tick += wait),
    ...moves[index],
  ]);
  const versions = { rulesVersion, ...(opponentVersion !== null && { opponentVersion }) };
  const replay: Replay = {
    format: REPLAY_FORMAT,
    game,
    ...versions,
    seed,
    options,
    actions,
    ticks,
    score,
    assisted,
  };
  return { name: cleanName(name), outcome, isWhole, replay };
}

async function codeOf(game: string, data: Uint8Array<ArrayBuffer>): Promise<string> {
  const deflated = await new Response(pipe(data, new CompressionStream('deflate'))).arrayBuffer();
  return `${game}.${FORMAT}.${toBase64Url(new Uint8Array(deflated))}.end`;
}

/** Stops as soon as it has gone past the limit. */
async function inflate(data: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((size += chunk.length) > MAX_DATA_BYTES) throw new RangeError('the data is too large');
      stream.enqueue(chunk);
    },
  });
  return new Response(
    pipe(fromBase64Url(data), new DecompressionStream('deflate')).pipeThrough(limit),
  ).text();
}

/** The address of a page with a challenge in it. Where the replay does not fit, the link only claims its score. */
export async function writeLink(
  page: string,
  challenge: Challenge,
): Promise<{ link: string; isWhole: boolean }> {
  const { replay } = challenge;
  const linkTo = async (data: Uint8Array<ArrayBuffer>) => withCode(page, await codeOf(replay.game, data));
  // No action takes less than a byte, so a very long round need not be packed to be refused.
  const data = challenge.isWhole && replay.actions.length <= MAX_DATA_BYTES && pack(challenge);
  const link = data && data.length <= MAX_DATA_BYTES && (await linkTo(data));
  if (link && link.length <= MAX_LINK_LENGTH) return { link, isWhole: true };
  const claim = { ...challenge, isWhole: false, replay: { ...replay, actions: replay.actions.slice(0, 1) } };
  return { link: await linkTo(pack(claim)), isWhole: false };
}

export type Reading = { game: string } & ({ challenge: Challenge } | { problem: Problem });

/** Never rejects, whatever the code. Anything after its end, such as a full stop, is passed over. */
export async function readCode(code: string): Promise<Reading> {
  const [, game, format, data, end] = CODE.exec(code)!;
  if (data && format && Number(format) !== FORMAT) return { game, problem: 'otherVersion' };
  if (data.length > MAX_LINK_LENGTH) return { game, problem: 'damaged' };
  try {
    return { game, challenge: unpack(game, await inflate(data)) };
  } catch {
    return { game, problem: end ? 'damaged' : 'cutShort' };
  }
}
