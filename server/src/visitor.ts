import type { Answer, Pushes, Request, RequestName } from 'mini-games-panel/online/serving';
import type { Socket } from 'socket.io';
import type { Player } from './players.js';

/** One connection, once it has said who it is. */
export interface Visitor {
  readonly socket: Socket<object, Pushes>;
  readonly player: Player;
  readonly address: string;
  /** The ids of those that it follows. */
  readonly rooms: Set<string>;
}

/** Each is given a request that has passed its schema, and throws an `OnlineError` to refuse it. */
export type Handlers<Name extends RequestName = RequestName> = {
  [Each in Name]: (request: Request<Each>, visitor: Visitor) => Promise<Answer<Each>>;
};
