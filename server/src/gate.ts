import type { IncomingMessage } from 'node:http';
import { HANDSHAKE, OnlineError, PROTOCOL } from 'mini-games-panel/online/serving';
import proxyAddress from 'proxy-addr';
import * as v from 'valibot';
import type { Identity, Player } from './players.js';
import type { Services } from './services.js';

export interface GateOptions {
  /** Pages that may connect besides the server's own, such as `https://example.com`. */
  origins?: readonly string[];
  /** The addresses or subnets of proxies whose `X-Forwarded-For` and `X-Forwarded-Host` are believed. */
  proxies?: readonly string[];
  /** The site's own sign-in, asked once for each connection. Null refuses. */
  identify?(request: IncomingMessage): Identity | null | undefined | Promise<Identity | null | undefined>;
}

export function parse<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  // What was received is left out, since it may be a token.
  const cause = `${v.getDotPath(issue) ?? 'it'} fails the check ${issue.type} ${issue.expected ?? ''}`;
  throw new OnlineError('malformed', { cause: cause.trim().slice(0, 200) });
}

function readOrigin(typed: string): string {
  const origin = URL.canParse(typed.trim()) && new URL(typed.trim()).origin;
  if (!origin || origin === 'null')
    throw new RangeError(`"${typed}" is no origin, such as https://example.com`);
  return origin;
}

/** Decides who may connect, and who they are. */
export class Gate {
  readonly #origins: string[];
  readonly #isProxy: (address: string, hop: number) => boolean;
  readonly #identify: GateOptions['identify'];

  constructor({ origins = [], proxies = [], identify }: GateOptions) {
    this.#origins = [origins].flat().map(readOrigin);
    this.#isProxy = proxyAddress.compile([proxies].flat().map((proxy) => proxy.trim()));
    this.#identify = identify;
  }

  addressOf(request: IncomingMessage): string {
    return proxyAddress(request, this.#isProxy) ?? '';
  }

  /** A browser sends a site's cookies with a socket that any other page opens, so the page must be one that is known. */
  allows({ headers, socket }: IncomingMessage): boolean {
    const { origin } = headers;
    if (origin === undefined || this.#origins.includes(origin)) return true;
    const forwarded = this.#isProxy(socket.remoteAddress ?? '', 0) && headers['x-forwarded-host'];
    const [host] = `${forwarded || headers.host}`.split(',');
    return URL.canParse(origin) && new URL(origin).host === host.trim().toLowerCase();
  }

  async playerOf(
    request: IncomingMessage,
    auth: Record<string, unknown>,
    { players }: Services,
  ): Promise<Player> {
    if (auth.protocol !== PROTOCOL) throw new OnlineError('reload');
    const { token, name } = parse(HANDSHAKE, auth);
    if (!this.#identify) return players.byToken(token, name);
    const identity = await this.#identify(request);
    if (!identity) throw new OnlineError('sign-in');
    return players.bySite(identity);
  }
}
