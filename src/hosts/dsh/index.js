// The Node half of the DSH plugin. DSH serves only a plugin's client script, so this serves the library's chunks.
import { readdirSync, readFileSync } from 'node:fs';

const ROUTE = '/mini-games-panel';
const FOLDER = new URL('./browser/', import.meta.url);

export const inject = ['webServer'];

export function apply(ctx) {
  // A request can only name one of these, so no path from outside reaches the disk.
  const names = ['mini-games.js', ...readdirSync(new URL('chunks', FOLDER)).map((name) => `chunks/${name}`)];
  const files = new Map(names.map((name) => [`${ROUTE}/${name}`, new URL(name, FOLDER)]));

  function handler(request, response) {
    const file = files.get(request.url.split('?')[0]);
    if (!file) return void response.writeHead(404).end();
    const script = readFileSync(file);
    response.writeHead(200, {
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'no-cache',
    });
    response.end(script);
  }

  ctx.effect(() => ctx.webServer.register({ kind: 'prefix', path: ROUTE, handler }));
}
