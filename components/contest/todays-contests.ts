// What the panel's list needs of a server. It is fetched only by a panel that names one.
import type { ThemedElement } from '../shared/themed-element.js';
import { playerOf } from '../online/player.js';
import { TodayFeed } from './following.js';

export const followContests = (panel: ThemedElement, games: string[], signal: AbortSignal): TodayFeed =>
  new TodayFeed(
    playerOf(panel),
    games.map((game) => ({ game })),
    signal,
    () => panel.requestUpdate(),
  );
