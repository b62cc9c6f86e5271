// A released migration never changes: add another. SQLite runs them outside a transaction, so each can be run twice.
import {
  Migrator,
  sql,
  type ColumnDataType,
  type CreateTableBuilder,
  type Kysely,
  type Migration,
} from 'kysely';

export type Dialect = 'sqlite' | 'postgres';

/** It holds a time in milliseconds exactly, and both drivers give it back as a number. */
export const TIME = 'double precision';

export function createTable(
  db: Kysely<unknown>,
  dialect: Dialect,
  name: string,
  key: string[],
  columns: Record<string, ColumnDataType>,
): Promise<void> {
  let table: CreateTableBuilder<string, string> = db.schema.createTable(name).ifNotExists();
  for (const [column, type] of Object.entries(columns))
    table = table.addColumn(column, type, (definition) => definition.notNull());
  table = table.addPrimaryKeyConstraint(`${name}_pkey`, key);
  return (dialect === 'sqlite' ? table.modifyEnd(sql`without rowid`) : table).execute();
}

export function createIndex(db: Kysely<unknown>, table: string, columns: string[], { unique = false } = {}) {
  const name = [table, ...columns].join('_').replaceAll(' ', '_');
  const index = db.schema.createIndex(name).ifNotExists().on(table).columns(columns);
  return (unique ? index.unique() : index).execute();
}

const rooms = (dialect: Dialect): Migration => ({
  async up(db) {
    const table = createTable.bind(null, db, dialect);
    await table('mg_players', ['id'], {
      id: 'text',
      key: 'text',
      name: 'text',
      is_name_fixed: 'integer',
      is_barred: 'integer',
      created_at: TIME,
    });
    await createIndex(db, 'mg_players', ['key'], { unique: true });
    await table('mg_rooms', ['id'], { id: 'text', invitation: 'text', request: 'text', created_at: TIME });
    await createIndex(db, 'mg_rooms', ['request'], { unique: true });
    await createIndex(db, 'mg_rooms', ['invitation'], { unique: true });
    await createIndex(db, 'mg_rooms', ['created_at']);
    await table('mg_entries', ['room', 'place'], { room: 'text', place: 'integer', at: TIME, event: 'text' });
    await table('mg_members', ['player', 'room'], { player: 'text', room: 'text', joined_at: TIME });
    await createIndex(db, 'mg_members', ['room']);
    await table('mg_nodes', ['id'], { id: 'text', alive_at: TIME });
    await table('mg_outages', ['began_at'], { began_at: TIME, ended_at: TIME });
    await table('mg_presence', ['room', 'node'], { room: 'text', node: 'text', players: 'text' });
    if (dialect === 'sqlite') return;
    // Socket.IO's adapter passes long packets through this.
    await sql`create table if not exists mg_packets (id bigserial unique, created_at timestamptz default now(), payload bytea)`.execute(
      db,
    );
  },
});

const contests = (dialect: Dialect): Migration => ({
  async up(db) {
    const table = createTable.bind(null, db, dialect);
    await table('mg_secrets', ['name'], { name: 'text', secret: 'text' });
    await table('mg_parts', ['holder', 'lane', 'place'], {
      holder: 'text',
      lane: 'text',
      place: 'integer',
      part: 'text',
    });
    await table('mg_attempts', ['id'], {
      id: 'text',
      format: 'integer',
      player: 'text',
      contest: 'text',
      day: 'integer',
      deal: 'text',
      began_at: TIME,
      status: 'text',
      result: 'text',
      key: 'text',
    });
    await table('mg_contests', ['contest'], { contest: 'text', revision: 'integer' });
    await table('mg_places', ['list', 'key'], {
      list: 'text',
      key: 'text',
      player: 'text',
      attempt: 'text',
      day: 'integer',
      score: 'double precision',
      time_ms: TIME,
    });
    await table('mg_runs', ['list', 'start'], { list: 'text', start: 'text', size: 'integer' });
    await table('mg_teams', ['id'], { id: 'text', invitation: 'text', name: 'text' });
    await table('mg_teammates', ['team', 'player'], { team: 'text', player: 'text', joined_at: TIME });
    // Sort keys are compared byte by byte, whatever the language of the database.
    const sorted = ['mg_attempts.key', 'mg_places.list', 'mg_places.key', 'mg_runs.list', 'mg_runs.start'];
    for (const [name, column] of dialect === 'postgres' ? sorted.map((each) => each.split('.')) : [])
      await sql`alter table ${sql.table(name)} alter ${sql.ref(column)} type text collate "C"`.execute(db);
    await createIndex(db, 'mg_attempts', ['player', 'contest', 'day']);
    await createIndex(db, 'mg_attempts', ['status', 'day']);
    await createIndex(db, 'mg_places', ['player', 'list'], { unique: true });
    await createIndex(db, 'mg_teams', ['invitation'], { unique: true });
    await createIndex(db, 'mg_teammates', ['player']);
  },
});

export async function migrate<Schema>(db: Kysely<Schema>, dialect: Dialect): Promise<void> {
  const migrations = { '1-rooms': rooms(dialect), '2-contests': contests(dialect) };
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    migrationTableName: 'mg_migrations',
    migrationLockTableName: 'mg_migration_lock',
  }).migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations'))
    throw new Error('the database was written by a later release of mini-games-server', { cause: error });
  if (error) throw error;
}
