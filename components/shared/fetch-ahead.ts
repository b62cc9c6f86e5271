// Each function asks for all that one screen needs, side by side, so that no file waits for another to name it.
// It returns the screen's own module. Whatever else fails is asked for again, and reported, by that screen.
import cards from '../../generated/translations/cards.js';
import center from '../../generated/translations/center.js';
import challenge from '../../generated/translations/challenge.js';
import common from '../../generated/translations/common.js';
import contest from '../../generated/translations/contest.js';
import leaderboard from '../../generated/translations/leaderboard.js';
import home from '../../generated/translations/home.js';
import stats from '../../generated/translations/stats.js';
import room from '../../generated/translations/room.js';
import { getGame, type GameEntry, type TextBundle } from '../../src/core/registry.js';
import { fetchTexts, languageOf } from '../../src/runtime/language.js';
import type { MakeAddOn } from '../game/add-on.js';

/** Stands for the Game Center where the id of a game is expected. */
export const CENTER = 'center';

export const ahead = (...loading: unknown[]): void => void Promise.allSettled(loading);

function fetchTranslations(element: Element, ...parts: TextBundle['translations'][]): void {
  const bundles = [common, ...parts].map((translations) => ({ translations }));
  ahead(fetchTexts(languageOf(element), bundles));
}

/** The attributes by which a page asks for add-ons. */
export interface OptIns {
  readonly challenges?: boolean;
  readonly server?: string;
  readonly contest?: boolean;
}

interface AddOnEntry extends Pick<TextBundle, 'translations'> {
  isWanted(element: OptIns): unknown;
  load(): Promise<{ default: MakeAddOn }>;
}

/** Each sets the round up, and amends a screen, after those before it. */
const ADD_ONS: AddOnEntry[] = [
  {
    isWanted: ({ challenges, contest }) => challenges && !contest,
    translations: challenge,
    load: () => import('../challenge/add-on.js'),
  },
  {
    isWanted: ({ server, contest }) => contest && server?.trim(),
    translations: contest,
    load: () => import('../contest/add-on.js'),
  },
  {
    isWanted: ({ server, contest }) => !contest && server?.trim(),
    translations: room,
    load: () => import('../online/add-on.js'),
  },
];

export function fetchAddOns(element: Element & OptIns) {
  const wanted = ADD_ONS.filter((addOn) => addOn.isWanted(element));
  fetchTranslations(element, ...wanted.map((addOn) => addOn.translations));
  return Promise.all(wanted.map((addOn) => addOn.load()));
}

export function fetchFrame(element: Element & { options?: unknown }, game?: GameEntry) {
  const [, mode] = /mode\W+([\w-]+)/.exec(JSON.stringify([element.options]).toLowerCase()) ?? [];
  const [, loadMode] = Object.entries(game?.modes ?? {}).find(([name]) => name === mode) ?? [];
  ahead(game?.load(), loadMode?.(), fetchAddOns(element));
  fetchTranslations(element, game?.translations);
  return import('../game/game-host.js');
}

export function fetchCenter(element: Element) {
  fetchTranslations(element, cards, center);
  return import('../center/center.js');
}

export function fetchStats(element: Element) {
  fetchTranslations(element, cards, stats);
  return import('../stats/stats.js');
}

export function fetchLeaderboard(element: Element) {
  fetchTranslations(element, cards, leaderboard);
  return import('../leaderboard/leaderboard.js');
}

/** What choosing a card would need. */
export const fetchChoice = (element: Element, id: string): Promise<unknown> =>
  id.trim().toLowerCase() === CENTER ? fetchCenter(element) : fetchFrame(element, getGame(id));

export function fetchHome(element: Element) {
  fetchTranslations(element, cards, home);
  return import('../panel/home/home.js');
}

export function fetchDrawer(element: Element) {
  fetchTranslations(element, cards);
  return import('../panel/drawer.js');
}

/** With `id`, the drawer will open at that game rather than at its list. */
export function fetchOpenDrawer(element: Element, id?: string) {
  ahead(id ? fetchChoice(element, id) : fetchHome(element));
  return fetchDrawer(element);
}
