// As `fetch-ahead.ts`, for all but a game. Apart from it, since esbuild bundles whatever a module might import.
import cards from '../../generated/translations/cards.js';
import center from '../../generated/translations/center.js';
import leaderboard from '../../generated/translations/leaderboard.js';
import home from '../../generated/translations/home.js';
import stats from '../../generated/translations/stats.js';
import { getGame } from '../../src/core/registry.js';
import { ahead, CENTER, fetchClient, fetchFrame, fetchTranslations } from './fetch-ahead.js';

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
  fetchClient();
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
