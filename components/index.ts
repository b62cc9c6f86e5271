import type { verifyReplay as verifyNow } from '../src/core/verify.js';
import { GameElement } from './game/game-element.js';
import { PanelElement } from './panel/panel-element.js';
import { define } from './shared/define.js';

export * from './tags/index.js';
export { GameElement, PanelElement };
export { GameCenterElement } from './center/game-center-element.js';
export { LeaderboardElement } from './leaderboard/leaderboard-element.js';
export { StatsElement } from './stats/stats-element.js';
export { registerLobbyExtension, registerTable } from '../src/center/slots.js';
export { registerDecider } from '../src/holdem/agents/deciders.js';
export type { PlayOptions } from './game/game-element.js';
export type { NoticeOptions, WaitOptions } from './panel/messages.js';
export { defineGameTag } from './game/game-tag.js';
export type * from '../src/types.js';
export { getGame, getGames } from '../src/core/registry.js';
export { createRound } from '../src/core/round.js';
export { runSliced } from '../src/core/scheduler.js';
export * from '../src/plugins/register.js';
export { onDataChange } from '../src/runtime/data-changes.js';
export { getHistory } from '../src/runtime/finished-rounds.js';
export { registerLanguage } from '../src/runtime/language.js';
export { clearData, getScores } from '../src/runtime/scores.js';
export { exportData, importData } from '../src/transfer/index.js';

/** Plays a replay again and says whether it earns its score. The checking code is fetched on first use. */
export const verifyReplay: typeof verifyNow = async (...values) =>
  (await import('../src/core/verify.js')).verifyReplay(...values);

define('mg-game', GameElement);
define('mini-games-panel', PanelElement);

declare global {
  interface HTMLElementTagNameMap {
    'mg-game': GameElement;
    'mini-games-panel': PanelElement;
  }
}
