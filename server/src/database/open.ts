import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import type { Report } from '../report.js';
import type { Dialect } from './migrations.js';
import type { Db } from './schema.js';

export interface Database {
  db: Db;
  dialect: Dialect;
  /** Only PostgreSQL can be shared between nodes. */
  pool?: pg.Pool;
}

/** More than there are queries, counting each length of a list as one. */
const KEPT_STATEMENTS = 1000;

function openSqlite(file: string): Database {
  const open = async () => {
    if (!existsSync(dirname(file))) throw new Error(`there is no folder for the database ${file}`);
    const sqlite = new Sqlite(file);
    // With `full`, a commit outlasts a power cut as well as a crash.
    sqlite.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
    const statements = new Map<string, SqliteStatement>();
    return {
      close: () => void sqlite.close(),
      prepare(query: string): SqliteStatement {
        if (statements.size > KEPT_STATEMENTS) statements.clear();
        // Its types are those of an older better-sqlite3, but it has all that Kysely calls.
        if (!statements.has(query))
          statements.set(query, sqlite.prepare(query) as unknown as SqliteStatement);
        return statements.get(query)!;
      },
    };
  };
  return { db: new Kysely({ dialect: new SqliteDialect({ database: open }) }), dialect: 'sqlite' };
}

function openPostgres(connectionString: string, report: Report): Database {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 3000, query_timeout: 10_000 });
  // Unheard, the error of a connection that the database has dropped would end the process.
  pool.on('error', report).on('connect', (client) => client.on('error', report));
  return { db: new Kysely({ dialect: new PostgresDialect({ pool }) }), dialect: 'postgres', pool };
}

/** Takes a PostgreSQL URL, or the name of a SQLite file. */
export function openDatabase(database: string, report: Report): Database {
  if (/^postgres(ql)?:\/\//i.test(database)) return openPostgres(database, report);
  const scheme = /^([\w+]{2,}):\/\//.exec(database)?.[1];
  if (scheme) throw new RangeError(`the database is a file or a postgres:// URL, not a ${scheme}:// URL`);
  return openSqlite(database);
}
