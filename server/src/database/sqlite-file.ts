import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import Sqlite from 'libsql';

/** More than there are queries, counting each length of a list as one. */
const KEPT_STATEMENTS = 1000;

/** One connection to a SQLite file, which prepares each statement once. */
export class SqliteFile implements SqliteDatabase {
  readonly #file: string;
  readonly #statements = new Map<string, SqliteStatement>();
  #sqlite: Sqlite.Database;

  constructor(file: string) {
    if (!existsSync(dirname(file))) throw new Error(`there is no folder for the database ${file}`);
    this.#file = file;
    this.#sqlite = this.#connect();
  }

  prepare(query: string): SqliteStatement {
    if (this.#statements.size > KEPT_STATEMENTS) this.#statements.clear();
    if (!this.#statements.has(query)) this.#statements.set(query, this.#compile(query));
    return this.#statements.get(query)!;
  }

  close(): void {
    this.#statements.clear();
    this.#sqlite.close();
  }

  #connect(): Sqlite.Database {
    const sqlite = new Sqlite(this.#file);
    // With `full`, a commit outlasts a power cut as well as a crash.
    sqlite.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
    return sqlite;
  }

  #compile(query: string): SqliteStatement {
    // A transaction that reads before it writes would otherwise fail at once beside another program.
    const statement = this.#sqlite.prepare(query === 'begin' ? 'begin immediate' : query);
    return {
      reader: statement.reader,
      all: (values) => this.#unlessLocked(() => statement.all(values)),
      run: (values) => this.#unlessLocked(() => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
  }

  /** libsql leaves a statement that met a lock in progress, and nothing after it would ever be committed. */
  #unlessLocked<T>(execute: () => T): T {
    try {
      return execute();
    } catch (error) {
      if (error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')) {
        const fresh = this.#connect();
        this.close();
        this.#sqlite = fresh;
      }
      throw error;
    }
  }
}
