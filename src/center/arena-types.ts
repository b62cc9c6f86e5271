import type { Sum, Totals } from '../holdem/totals.js';

export interface ArenaRequest {
  /** Two to eight published versions. Their order makes no difference. */
  versionIds: readonly string[];
  /** A list, or text with commas or spaces between them. Their order makes no difference. */
  seeds: readonly string[] | string;
  /** Rounded up, so that every seed has as many deals and every deal is played from every seat. */
  hands: number;
}

export interface ArenaOptions {
  /** Aborting rejects with the signal's reason, and nothing is stored. */
  signal?: AbortSignal;
  onProgress?(handsPlayed: number, hands: number): void;
  /** Asked between sessions. While a promise that it returns is pending, the run rests and holds no worker. */
  hold?(): Promise<void> | undefined;
}

export interface Entrant {
  versionId: string;
  number: number;
  name: string;
  digest: string;
}

/** Whole numbers of chips, the same wherever they are worked out. Lists are by entrant. */
export interface ArenaResult {
  totals: Totals;
  /** Deal by deal, what the row's entrant won less what the column's won. */
  gaps: Sum[][];
  /** What each entrant won in each of up to 100 equal stretches of the run. */
  stretches: number[][];
}

export interface ReportSummary {
  id: string;
  createdAt: number;
  entrants: Entrant[];
  seeds: string[];
  hands: number;
}

export interface ArenaReport extends ReportSummary {
  result: ArenaResult;
}

export interface Arena {
  run(request: ArenaRequest, options?: ArenaOptions): Promise<ArenaReport>;
  /** The newest first. */
  list(): Promise<ReportSummary[]>;
  get(id: string): Promise<ArenaReport>;
  delete(id: string): Promise<void>;
}
