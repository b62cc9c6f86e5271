import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import pg from 'pg';
import type { Report } from '../report.js';
import type { Dialect } from './migrations.js';
import type { Db } from './schema.js';
import { SqliteFile } from './sqlite-file.js';

export interface Database {
  db: Db;
  dialect: Dialect;
  /** Only PostgreSQL can be shared between nodes. */
  pool?: pg.Pool;
}

const openSqlite = (file: string): Database => ({
  db: new Kysely({ dialect: new SqliteDialect({ database: async () => new SqliteFile(file) }) }),
  dialect: 'sqlite',
});

function openPostgres(connectionString: string, report: Report): Database {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 3000, query_timeout: 10_000 });
  // Unheard, the error of a connection that the database has dropped would end the process.
  pool.on('error', report).on('connect', (client) => client.on('error', report));
  return { db: new Kysely({ dialect: new PostgresDialect({ pool }) }), dialect: 'postgres', pool };
}

export const USUAL_DATABASE = 'mini-games.db';

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

/** Takes a PostgreSQL URL, or the name of a SQLite file. */
export function openDatabase(database: string, report: Report): Database {
  if (isPostgres(database)) return openPostgres(database, report);
  const scheme = /^([\w+]{2,}):\/\//.exec(database)?.[1];
  if (scheme) throw new RangeError(`the database is a file or a postgres:// URL, not a ${scheme}:// URL`);
  return openSqlite(database);
}
