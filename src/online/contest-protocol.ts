// What is said of rounds that the server deals: daily contests, their boards, and races.
import type { ContestResult, RoundResult } from '../core/contest-result.js';
import type { RoundOptions } from '../core/engine.js';

export * from '../core/contest-result.js';

/** All that it takes to play a round. */
export interface Deal {
  game: string;
  rulesVersion: number;
  opponentVersion?: number;
  seed: string;
  options: RoundOptions;
  /** False for a board or a puzzle, whose time is the server's. */
  isRealTime: boolean;
}

/** What the server has of a round. */
export interface SentLog {
  /** The moves of each upload, packed. */
  parts: string[];
  ticks: number;
  score: number;
}

/** Names a contest. Each set of options has its own seed, attempt and board. */
export interface ContestChoice {
  game: string;
  difficulty?: string;
  /** The game's other choices, such as `{side: 'white'}`. */
  options?: Readonly<Record<string, string | undefined>>;
}

export interface StartedAttempt {
  id: string;
  day: string;
  deal: Deal;
  log: SentLog;
  isResumed: boolean;
  elapsedMs: number;
  /** How often, and for how long in all, a real-time round may stand still. */
  pauses: { count: number; ms: number };
}

/** How one contest stands for a player. */
export interface ContestStatus {
  game: string;
  options: RoundOptions;
  status: 'unspent' | 'under-way' | 'done';
  /** Today, or yesterday for an attempt that began then and is still under way. */
  day: string;
  /** Once it is done. */
  result?: ContestResult;
  /** Once it is done, for practice. */
  seed?: string;
  /** The days, of the last thousand, on which the player played it to its end, oldest first. */
  days: string[];
}

export interface Today {
  /** The server's date in UTC, such as `2027-01-02`. */
  day: string;
  nextInMs: number;
  /** In the order asked. Null for a game that has no contest on this server. */
  contests: (ContestStatus | null)[];
}

export const PERIODS = ['today', 'day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export interface BoardQuery extends ContestChoice {
  /** `today` by default. A week runs from Monday; it and `all` hold each player's best day. */
  period?: Period;
  /** The day, or any day of the week, such as `2027-01-02`. Today by default. */
  day?: string;
  /** The id of one of the player's teams. */
  team?: string;
  /** How many entries, from 1 to 100, after how many. 10 and 0 by default. */
  limit?: number;
  offset?: number;
}

export interface BoardEntry {
  /** For `contests.replay`, and for the operator. It gives no rights. */
  id: string;
  /** By score; then a win; then the shorter time; then who finished first. No two are alike. */
  rank: number;
  /** Empty for someone who has given none. */
  name: string;
  score: number;
  timeMs: number;
  isWin: boolean;
  day: string;
  isOwn: boolean;
  /** Whether the viewer may have its replay yet. */
  mayWatch: boolean;
}

export interface Board {
  game: string;
  options: RoundOptions;
  /** Every win has the same score, so it is the times that differ. */
  rankedByTime: boolean;
  /** The first and last day that it covers. Null for all time. */
  days: [first: string, last: string] | null;
  /** The server's date. */
  today: string;
  total: number;
  entries: BoardEntry[];
  own: (BoardEntry & { percentile: number }) | null;
  /** The viewer's entry, with up to two on each side. They may be among `entries` too. */
  around: BoardEntry[];
}

/** People who see a board of their own, in every game. */
export interface Team {
  id: string;
  name: string;
  /** A code such as `K7QF-2M9X`. */
  invitation: string;
  size: number;
  isMember: boolean;
}

/** How far a racer has come. `progress`, from 0 to 1, is there in games whose moves are kept secret. */
export interface RaceResult extends RoundResult {
  progress?: number;
  /** How many uploads the round had. */
  parts: number;
}

/** The `table` of a race's view. A match is one heat, or up to `bestOf`. Lists are by seat. */
export interface RaceDetails {
  /** From 1. */
  heat: number;
  bestOf: number;
  /** `racing` includes the countdown; in `judging`, time is up; `resting` lies between two heats. */
  phase: 'racing' | 'judging' | 'resting' | 'over';
  deal: Deal;
  /** Rivals are sent progress only, until the heat is over. */
  isSecret: boolean;
  /** From when the view was sent; below zero once it has passed. */
  startsInMs: number;
  limitMs: number;
  /** While resting: until the next countdown. */
  nextInMs: number | null;
  /** Null while that seat's round goes on, and for an empty seat. */
  results: (RaceResult | null)[];
  hasLeft: boolean[];
  /** Heats won. */
  wins: number[];
  /** The seats that have won the match, once it is over. */
  winners: number[];
}

/** One upload of a racer's. Where moves are secret, their progress stands in for them. */
export type Relayed = [seat: number, place: number, ticks: number, score: number, moves: string | number];

export interface ContestAnswers {
  'contests.today': Today;
  'contests.start': StartedAttempt;
  /** Null while the round goes on. */
  'contests.send': ContestResult | null;
  'contests.board': Board & { key: string };
  'contests.replay': { deal: Deal; log: SentLog };
  'teams.create': Team;
  'teams.preview': Team;
  'teams.join': Team;
  'teams.list': Team[];
  'race.send': RaceResult | Pick<RaceResult, 'score' | 'progress'>;
  'race.catchUp': { parts: Relayed[]; hasMore: boolean };
}

export interface ContestPushes {
  /** A board that this connection watches has changed. */
  board(key: string): void;
  /** Someone has joined or left one of the player's teams. */
  teams(): void;
  moves(room: string, turn: number, ...part: Relayed): void;
}
