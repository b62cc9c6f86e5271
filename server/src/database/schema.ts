import type { Kysely } from 'kysely';

/** Every name begins with `mg_`, so that a site can lend its own database. Times are milliseconds since 1970. */
export interface Schema {
  mg_players: {
    id: string;
    /** A hash of the player's token, or of the site's own id for them. */
    key: string;
    name: string;
    /** 1 once the operator has set the name, or has barred the player. */
    is_name_fixed: number;
    is_barred: number;
    created_at: number;
  };
  /** `request` is a hash of who made the room and of their request's key. */
  mg_rooms: { id: string; invitation: string; request: string; created_at: number };
  /** A room is its log. The key of room and place is all that decides between two writers. */
  mg_entries: { room: string; place: number; at: number; event: string };
  /** For finding a player's rooms. It may name one that they are not in: the log decides. Leaving sets the time to 0. */
  mg_members: { player: string; room: string; joined_at: number };
  mg_nodes: { id: string; alive_at: number };
  /** Times during which no node was up. */
  mg_outages: { began_at: number; ended_at: number };
  /** Who has a room open on a node, as a JSON list of players. Only PostgreSQL has rows here. */
  mg_presence: { node: string; room: string; players: string };
  mg_secrets: { name: string; secret: string };
  /** A streamed round is its log, in the format of its attempt or room. As in a room, the key decides between writers. */
  mg_parts: { holder: string; lane: string; place: number; part: string };
  mg_attempts: {
    id: string;
    format: number;
    /** Empty once they have deleted their data. */
    player: string;
    contest: string;
    day: number;
    deal: string;
    began_at: number;
    /** One that is `finished` was played to its end. */
    status: 'playing' | 'finished' | 'stopped' | 'deleted';
    /** Empty while it is under way. */
    result: string;
    /** Its sort key. Empty unless it is ranked. */
    key: string;
  };
  /** The revision goes up with each change to a contest's boards. */
  mg_contests: { contest: string; revision: number };
  /** A list is one contest's board for a day, a week or all time. */
  mg_places: {
    list: string;
    key: string;
    player: string;
    attempt: string;
    day: number;
    score: number;
    time_ms: number;
  };
  /** How many places of a list lie from one key up to the start of the next run. */
  mg_runs: { list: string; start: string; size: number };
  mg_teams: { id: string; invitation: string; name: string };
  mg_teammates: { team: string; player: string; joined_at: number };
}

export type Db = Kysely<Schema>;
