import Sqlite from 'libsql';
import { query as queryPostgres } from './postgres.js';

/** Runs a statement on either kind of database, beside the server. */
export async function query<Row>(database: string, statement: string): Promise<Row[]> {
  if (database.startsWith('postgres')) return queryPostgres(database, statement);
  const sqlite = new Sqlite(database);
  try {
    sqlite.exec('pragma busy_timeout = 5000');
    // The caller knows what it has selected.
    return /^select/i.test(statement)
      ? (sqlite.prepare(statement).all() as Row[])
      : (sqlite.exec(statement), []);
  } finally {
    sqlite.close();
  }
}
