import type { AgentVersion } from '../holdem/agents/version.js';
import { addDeal, emptyTotals, mergeTotals } from '../holdem/totals.js';
import { Lane } from './arena-lane.js';
import type { ArenaOptions, ArenaResult } from './arena-types.js';
import { CHART_POINTS } from './limits.js';

/** Agents learn within a session, so its length is part of the result and must not follow the machine. */
const SESSION_DEALS = 100;
const MAX_LANES = 8;

function* sessionsOf(seeds: readonly string[], dealsPerSeed: number) {
  for (const [index, seed] of seeds.entries()) {
    for (let dealt = 0; dealt < dealsPerSeed; dealt += SESSION_DEALS) {
      yield {
        seed: `${seed}/${dealt / SESSION_DEALS}`,
        deals: Math.min(SESSION_DEALS, dealsPerSeed - dealt),
        firstDeal: index * dealsPerSeed + dealt,
      };
    }
  }
}

/** Only sums of whole numbers are kept, so neither the order in which sessions end nor their number matters. */
export async function playArena(
  players: AgentVersion[],
  seeds: readonly string[],
  dealsPerSeed: number,
  { signal = new AbortController().signal, onProgress, hold }: ArenaOptions,
): Promise<ArenaResult> {
  const deals = dealsPerSeed * seeds.length;
  const points = Math.min(CHART_POINTS, deals);
  const result: ArenaResult = {
    totals: emptyTotals(players.length),
    gaps: emptyTotals(players.length).flows,
    stretches: players.map(() => new Array<number>(points).fill(0)),
  };

  function addWinnings(won: number[], deal: number): void {
    won.forEach((chips, player) => {
      result.stretches[player][Math.floor((deal * points) / deals)] += chips;
      won.forEach((others, other) => addDeal(result.gaps[player][other], chips - others));
    });
  }

  // The lanes draw from one iterator; one that fails closes it for all.
  const sessions = sessionsOf(seeds, dealsPerSeed);
  async function work(lane: Lane): Promise<void> {
    try {
      for (const { firstDeal, ...session } of sessions) {
        const held = hold?.();
        if (held) lane.rest();
        await held;
        const { totals, byDeal } = await lane.play({ ...session, players }, signal);
        result.totals = mergeTotals(result.totals, totals);
        byDeal.forEach((won, deal) => addWinnings(won, firstDeal + deal));
        onProgress?.(result.totals.hands, deals * players.length);
      }
    } finally {
      lane.rest();
    }
  }

  const spareCores = (globalThis.navigator?.hardwareConcurrency ?? 1) - 1;
  const lanes = Math.max(1, Math.min(MAX_LANES, spareCores));
  await Promise.all(Array.from({ length: lanes }, () => work(new Lane())));
  return result;
}
