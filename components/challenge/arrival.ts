// Decides which of a page's elements takes up the challenge in its address. It keeps it until the player leaves.
import texts from '../../generated/texts/challenge.js';
import translations from '../../generated/translations/challenge.js';
import { codeIn, withoutCode } from '../../src/challenge/address.js';
import { readCode, type Reading } from '../../src/challenge/code.js';
import { resolveSeed } from '../../src/core/options.js';
import { getGame, type GameEntry } from '../../src/core/registry.js';
import { fetchTexts, languageOf, translator } from '../../src/runtime/language.js';
import { takers, type Taker } from '../shared/challenge-takers.js';

export type Arrival = Reading & { code: string };

const held = new WeakMap<Element, Arrival>();
let settling: Promise<unknown> = Promise.resolve();
/** The element that says that nothing takes the link. It stops if one that does joins the page later. */
let refusal: { code: string; taker: Taker; notice?: string } | undefined;

/** Fires `change` when an element has taken up a link. */
export const arrivals = new EventTarget();

/** A link is no way to have a plugin's code read its data. */
export const isBuiltIn = (entry?: GameEntry): entry is GameEntry =>
  !!entry && !entry.plugin && entry === getGame(entry.id);

/** An embed that shows comes before a panel. Of several, it is the one whose own round is most like the link's. */
function fitnessOf(taker: Taker, reading: Reading): number {
  if (taker.show) return 0;
  const { seed, options } =
    'challenge' in reading ? reading.challenge.replay : { seed: '', options: undefined };
  const hasSeed = seed === (taker.seed === 'daily' ? resolveSeed(taker.seed) : taker.seed);
  const hasDifficulty = taker.difficulty === options?.difficulty;
  const likeness = (taker.seed ? (hasSeed ? 3 : -3) : 0) + (taker.difficulty ? (hasDifficulty ? 1 : -1) : 0);
  return likeness + (taker.checkVisibility() ? 5 : -5);
}

async function offers(taker: Taker, entry: GameEntry): Promise<boolean> {
  const fetchDrawer = takers.get(taker);
  if (!fetchDrawer) return getGame(taker.game ?? '') === entry;
  // A drawer that cannot be fetched says so when it is opened.
  const drawer = await fetchDrawer(taker, entry.id).catch(() => {});
  return drawer?.isOffered(entry.id, taker.games) ?? true;
}

const bestFirst = (reading: Reading): Taker[] =>
  [...takers.keys()]
    .filter(({ challenges, contest, drawer }) => challenges && !contest && !drawer)
    .sort((one, other) => fitnessOf(other, reading) - fitnessOf(one, reading));

async function chooseTaker(reading: Reading): Promise<Taker | undefined> {
  const entry = getGame(reading.game);
  if (!isBuiltIn(entry)) return;
  for (const taker of bestFirst(reading)) if (await offers(taker, entry)) return taker;
}

function give(taker: Taker, arrival: Arrival): void {
  held.set(taker, arrival);
  arrivals.dispatchEvent(new Event('change'));
}

/** An embed says it over its own game, and a panel in a notice. */
async function refuse(code: string, reading: Reading): Promise<void> {
  const taker = bestFirst(reading).find(({ notify, game }) => notify || isBuiltIn(getGame(game ?? '')));
  if (!taker || refusal?.code === code) return;
  withdrawRefusal();
  refusal = { code, taker };
  const problem = 'problem' in reading ? reading.problem : 'notOffered';
  if (!taker.notify) return give(taker, { code, game: getGame(taker.game!)!.id, problem });
  const language = languageOf(taker);
  await fetchTexts(language, [{ translations }]).catch(() => {});
  const notice = translator(language, [{ texts, translations }])(`challenge.${problem}`);
  refusal = { code, taker, notice };
  void taker.notify(notice);
}

function withdrawRefusal(): void {
  if (!refusal) return;
  const { code, taker, notice } = refusal;
  refusal = undefined;
  if (held.get(taker)?.code === code) held.delete(taker);
  if (notice && taker.messages?.notice?.text === notice) void taker.notify?.('');
  arrivals.dispatchEvent(new Event('change'));
}

async function takeUp(): Promise<void> {
  const code = codeIn(location.hash);
  const isHeld = [...takers.keys()].some((taker) => held.get(taker)?.code === code);
  if (!code || (isHeld && code !== refusal?.code)) return;
  const reading = await readCode(code);
  const taker = await chooseTaker(reading);
  if (!taker) return refuse(code, reading);
  withdrawRefusal();
  give(taker, { ...reading, code });
}

export const heldBy = (taker: Element): Arrival | undefined => held.get(taker);

/** Resolves once the link in the address, if there is one, has been given to an element. */
export const settle = (): Promise<unknown> => (settling = settling.then(takeUp));

/** Brings the element into view, if the link is for it. */
export async function arrive(taker: Taker): Promise<void> {
  await settle();
  const arrival = held.get(taker);
  if (!arrival || arrival.code !== codeIn(location.hash)) return;
  if (taker.show) await taker.show(arrival.game);
  else taker.scrollIntoView({ block: 'nearest' });
}

/** Takes the link out of the address too, so that a reload does not bring it back. */
export function release(taker: Element): void {
  if (held.get(taker)?.code === codeIn(location.hash))
    history.replaceState(history.state, '', withoutCode(location.href));
  held.delete(taker);
  if (refusal?.taker === taker) refusal = undefined;
  // It has to see the address without the link, or the same link would not be new to it.
  for (const other of takers.keys()) other.requestUpdate();
}
