import {
  OnlineError,
  REQUESTS,
  type Refusal,
  type Reply,
  type RequestName,
} from 'mini-games-panel/online/serving';
import { parse } from './gate.js';
import { isBug, type Report } from './report.js';
import type { Services } from './services.js';
import type { Handlers, Visitor } from './visitor.js';

/** A player hears the cause of a refusal. Of anything else they hear only whether to try again. */
export function refusalOf(error: unknown, report: Report): Refusal {
  if (error instanceof OnlineError) return error.toJSON();
  report(error);
  return new OnlineError(isBug(error) ? 'failed' : 'unavailable').toJSON();
}

const isRequest = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(REQUESTS, name);

/** Answers each request of a connection, once it has passed the rate limit and its schema. */
export function serve(visitor: Visitor, handlers: Handlers, { rates, report }: Services): void {
  async function answer(name: unknown, body: unknown): Promise<Reply> {
    try {
      await rates.spend('requests', visitor.player.key);
      if (!isRequest(name)) throw new OnlineError('malformed', { cause: 'there is no such request' });
      // Each name has its own schema and handler, which the compiler cannot pair up here.
      const handle = handlers[name] as (request: unknown, visitor: Visitor) => Promise<unknown>;
      return { answer: await handle(parse(REQUESTS[name], body), visitor) };
    } catch (error) {
      return { refusal: refusalOf(error, report) };
    }
  }

  visitor.socket.onAny(async (name: unknown, body: unknown, reply: unknown) => {
    if (typeof reply === 'function') reply(await answer(name, body));
  });
}
