import type { Engine, RoundOptions } from 'mini-games-panel/core';
import type { Deal } from 'mini-games-panel/online/serving';

export const dealOf = (engine: Engine, options: RoundOptions, seed: string): Deal => ({
  game: engine.id,
  rulesVersion: engine.rulesVersion,
  ...(engine.opponent && { opponentVersion: engine.opponent.version ?? 1 }),
  seed,
  options,
  isRealTime: !!engine.tick,
});
