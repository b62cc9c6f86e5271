import type { Peers } from './cluster/peers.js';
import type { Uptime } from './cluster/uptime.js';
import type { Dialect } from './database/migrations.js';
import type { Db } from './database/schema.js';
import type { Games } from './games.js';
import type { Limits, Rates } from './limits.js';
import type { Players } from './players.js';
import type { Report } from './report.js';
import type { Rounds } from './rounds/rounds.js';
import type { Workers } from './workers.js';

/** What every part of one server shares. */
export interface Services {
  db: Db;
  dialect: Dialect;
  players: Players;
  games: Games;
  limits: Limits;
  rates: Rates;
  uptime: Uptime;
  peers: Peers;
  workers: Workers;
  rounds: Rounds;
  report: Report;
  /** Does a job again and again, with this rest between, until the server closes. */
  every(restMs: number, job: () => Promise<unknown>): void;
}
