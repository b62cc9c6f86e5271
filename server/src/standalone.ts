import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { createGameServer, readPath, type GameServerOptions } from './game-server.js';

const LIBRARY = fileURLToPath(new URL('.', import.meta.resolve('mini-games-panel/dist/mini-games.js')));
const PAGE = fileURLToPath(new URL('../dist/page', import.meta.url));

export interface StandaloneOptions extends GameServerOptions {
  port: number;
  host: string;
}

/** Where other devices find a server that listens on every address, since they cannot open `0.0.0.0`. */
export function urlsForOthers(url: string, interfaces = networkInterfaces()): string[] {
  const { hostname } = new URL(url);
  if (hostname !== '0.0.0.0' && hostname !== '[::]') return [];
  return Object.values(interfaces)
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => url.replace(hostname, address));
}

/** The game server on a port of its own, with the library and a page to play on. */
export async function listen({ port, host, ...options }: StandaloneOptions) {
  const games = createGameServer(options);
  const base = readPath(options.path);
  const page = sirv(PAGE, { etag: true, maxAge: 0 });
  const library = sirv(LIBRARY, {
    etag: true,
    setHeaders(response, path) {
      // A page on any of the origins may load it as a module. It holds nothing private.
      response.setHeader('access-control-allow-origin', '*');
      const isNamedByHash = path.startsWith('/chunks/') && !path.includes('worker');
      response.setHeader('cache-control', isNamedByHash ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const [path] = request.url!.split('?');
    response.setHeader('x-content-type-options', 'nosniff');
    if (`${path}/` === base) return response.writeHead(301, { location: base }).end();
    if (!path.startsWith(base)) return response.writeHead(404).end();
    const rest = path.slice(base.length - 1);
    if (rest === '/health') {
      const isHealthy = await games.isHealthy();
      response.writeHead(isHealthy ? 200 : 503, {
        'content-type': 'application/json',
        'cache-control': 'no-store',
      });
      return response.end(JSON.stringify({ status: isHealthy ? 'ok' : 'no database' }));
    }
    const isLibrary = rest.startsWith('/dist/');
    request.url = isLibrary ? rest.slice('/dist'.length) : rest;
    (isLibrary ? library : page)(request, response);
  }

  const http = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  const close = async () => {
    http.close().closeAllConnections();
    await games.close();
  };
  try {
    await games.attach(http).ready;
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    await close();
    throw error;
  }
  // Only a server on a pipe has an address of another kind.
  const { address, family, port: given } = http.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${given}${base.slice(0, -1)}`,
    close,
  };
}
