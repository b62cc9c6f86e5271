export const MEGABYTE = 1_000_000;

/** In characters. */
export const MAX_AGENT_NAME = 40;
export const MAX_BIOGRAPHY = 600;
export const MAX_SEED = 100;

export const MAX_VERSIONS = 500;
/** The edits of one field of an agent that are remembered. A file that is further behind arrives as a copy. */
export const MAX_LINEAGE = 1000;
export const MAX_SEEDS = 20;
export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 8;
export const MIN_ARENA_HANDS = 100;
export const MAX_ARENA_HANDS = 10_000_000;
/** The points on a report's chart, however many hands were played. */
export const CHART_POINTS = 100;

/** The longer side of a stored portrait, in pixels. */
export const PORTRAIT_SIDE = 384;
export const MAX_PORTRAIT_BYTES = 64_000;
export const MAX_UPLOAD_BYTES = 10 * MEGABYTE;

export const MAX_AGENT_FILE_BYTES = MEGABYTE;
export const MAX_BACKUP_BYTES = 200 * MEGABYTE;
export const MAX_TURN_MS = 24 * 3600 * 1000;
