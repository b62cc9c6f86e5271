// Decides which of a page's elements takes up an invitation, and makes the links that carry one.
import texts from '../../generated/texts/online.js';
import translations from '../../generated/translations/online.js';
import { explain, faultsOf } from '../../src/core/faults.js';
import { getGame } from '../../src/core/registry.js';
import { INVITATION_MARK } from '../../src/online/invitation.js';
import type { RoomCard } from '../../src/online/protocol.js';
import { hostOf } from '../../src/runtime/dom.js';
import { fragmentParameter } from '../../src/core/fragment.js';
import { fetchTexts, languageOf, translator } from '../../src/runtime/language.js';
import { whileConnected, type ThemedElement } from '../shared/themed-element.js';
import { playerOf } from './player.js';

/** A game element, a Game Center or a panel. */
export interface Taker extends ThemedElement {
  readonly server?: string;
  readonly invitation?: string;
  readonly invitationLink?: (code: string) => string;
  readonly game?: string;
  readonly contest?: boolean;
  /** Only the game inside a panel has this, and there the panel is the taker. */
  readonly drawer?: string;
  /** Only a panel has these. */
  readonly plugins?: readonly string[] | string;
  cardFor?(id: string): Promise<string | undefined>;
  show?(id?: string): Promise<void>;
  notify?(text: string): Promise<void>;
}

/** `setUp` is the game for which the player wants to make a room. */
export type Arrival = { card: RoomCard } | { setUp: string } | { problem: unknown };

const parameter = fragmentParameter(INVITATION_MARK);
const fault = faultsOf(texts);

/** Those that are in the page, each with a signal that aborts when it leaves. */
const takers = new Map<Taker, AbortSignal>();
const waiting = new WeakMap<Element, Arrival>();
const visited = new WeakMap<Element, Set<{ id: string }>>();
/** The invitation in the address, once it has been seen. */
let addressed: string | undefined;

/** Fires `change` when there is something to `collect`. */
export const arrivals = new EventTarget();

const isCenter = (element?: Element) => element?.localName === 'mg-game-center';

/** The outermost of the panel and the Game Center that hold an element. */
function takerOf(element: Taker): Taker {
  const host = hostOf(element);
  // What holds a game in its drawer is one of the two, or has no use for these.
  return host && (element.drawer || isCenter(host)) ? takerOf(host as Taker) : element;
}

export const gameOf = (arrival: Arrival): string | undefined =>
  'card' in arrival ? arrival.card.game : 'setUp' in arrival ? arrival.setUp : undefined;

export const linkTo = (element: Taker, code: string): string =>
  `${takerOf(element).invitationLink?.(code) ?? parameter.add(location.href, code)}`;

/** Takes the invitation out of the address, so that a reload does not bring it back. */
export function dropInvitation(): void {
  if (addressed) history.replaceState(history.state, '', parameter.remove(location.href));
  addressed = undefined;
}

/** What has come for an element, and is still to be collected. */
export const awaiting = (element: Taker): Arrival | undefined => waiting.get(takerOf(element));

/** Gives an element what has come for its game, once. Without a game it takes only a problem. */
export function collect(element: Taker, game?: string): Arrival | undefined {
  const arrival = awaiting(element);
  const wanted = arrival && gameOf(arrival);
  if (wanted && getGame(wanted)?.id !== game) return;
  waiting.delete(takerOf(element));
  return arrival;
}

export function leaveFor(element: Taker, arrival: Arrival): void {
  waiting.set(takerOf(element), arrival);
  arrivals.dispatchEvent(new Event('change'));
}

/** Marks a room as on show in an element, until the function that it returns is called. */
export function markOnShow(element: Taker, room: { id: string }): () => void {
  const taker = takerOf(element);
  const rooms = visited.get(taker) ?? new Set();
  const mark = { id: room.id };
  visited.set(taker, rooms.add(mark));
  taker.requestUpdate();
  return () => rooms.delete(mark) && taker.requestUpdate();
}

export const isOnShow = (taker: Element, room: { id: string }): boolean =>
  [...(visited.get(taker) ?? [])].some(({ id }) => id === room.id);

export async function hand(taker: Taker, arrival: Arrival): Promise<void> {
  if (taker.notify && 'problem' in arrival) {
    const language = languageOf(taker);
    await fetchTexts(language, [{ translations }]).catch(() => {});
    dropInvitation();
    return taker.notify(explain(arrival.problem, translator(language, [{ texts, translations }])));
  }
  const game = gameOf(arrival);
  const card = taker.cardFor && game && ((await taker.cardFor(game)) ?? game);
  leaveFor(taker, arrival);
  if (card) await taker.show!(card);
  else taker.scrollIntoView({ block: 'nearest' });
}

/** An embed that shows comes before a panel, and that before an embed that is hidden. */
function bestFirst(): Taker[] {
  const rank = (taker: Taker) => (taker.show ? 1 : taker.checkVisibility() ? 0 : 2);
  return [...takers.keys()].filter(({ server }) => server).sort((one, other) => rank(one) - rank(other));
}

async function offers(taker: Taker, id: string): Promise<boolean> {
  const entry = getGame(id);
  if (!taker.cardFor)
    return !!entry && (isCenter(taker) || (!taker.contest && getGame(taker.game ?? '') === entry));
  // A panel knows its plugins only once it is open.
  if (!entry) return !!taker.plugins?.length;
  return !!(await taker.cardFor(id));
}

/** Gives a code or a link to an element that offers its game, `asker` if that does. Rejects with what is wrong with it. */
export async function follow(typed: string, asker?: Taker): Promise<void> {
  const first = asker && takerOf(asker);
  const ranked = [...new Set([...(first ? [first] : []), ...bestFirst()])];
  let refusal: unknown;
  // A page may name several servers, and the code does not say whose it is.
  for (const player of new Set(ranked.map(playerOf))) {
    const own = ranked.filter((taker) => playerOf(taker) === player);
    try {
      const me = await player.connect(takers.get(own[0]) ?? AbortSignal.abort());
      const card = await me.rooms.preview(typed);
      for (const taker of own) if (await offers(taker, card.game)) return await hand(taker, { card });
      refusal = fault('online.notOffered', { game: getGame(card.game)?.title ?? card.game });
    } catch (error) {
      refusal ??= error;
    }
  }
  throw refusal;
}

function arrive(code: string, asker?: Taker): void {
  follow(code, asker).catch((problem) => {
    const taker = asker ?? bestFirst()[0];
    if (taker) void hand(taker, { problem });
  });
}

function lookAtAddress(): void {
  const code = parameter.read(location.hash);
  const isNew = code !== addressed;
  addressed = code;
  // The page's other elements join in the same task.
  if (code && isNew) setTimeout(() => arrive(code));
}

/** From now on the element is one that may take up an invitation. */
export function attend(taker: Taker): void {
  let given: string | undefined;
  const lookAtAttribute = () => {
    const code = `${taker.invitation ?? ''}`.trim();
    if (code && code !== given) arrive(code, taker);
    given = code;
  };
  whileConnected(taker, (signal) => {
    takers.set(taker, signal);
    signal.addEventListener('abort', () => {
      takers.delete(taker);
      // A framework may be putting a new element in this one's place.
      if (!takers.size) addressed = undefined;
    });
    addEventListener('hashchange', lookAtAddress, { signal });
    lookAtAddress();
    lookAtAttribute();
  });
  taker.addController({ hostUpdated: () => taker.isConnected && lookAtAttribute() });
}
