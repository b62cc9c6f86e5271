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
  mg_rooms: { id: string; invitation: string; created_at: number };
  /** A room is its log. The key of room and place is all that decides between two writers. */
  mg_entries: { room: string; place: number; at: number; event: string };
  /** For finding a player's rooms. It may name one that they have left: the log decides. */
  mg_members: { player: string; room: string; joined_at: number };
  mg_nodes: { id: string; alive_at: number };
  /** Times during which no node was up. */
  mg_outages: { began_at: number; ended_at: number };
  /** Who has a room open on a node, as a JSON list of players. Only PostgreSQL has rows here. */
  mg_presence: { node: string; room: string; players: string };
}

export type Db = Kysely<Schema>;
