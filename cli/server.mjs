import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { PACKAGE_ROOT } from './convert.mjs';
import { PluginFolder } from './plugin-folder.mjs';

/** A page elsewhere could point a name of its own at this machine, and so read the plugins. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

const NOT_FOUND = { status: 404, body: 'Not found.' };

/** Serves the library, a page with the panel, the converted plugins of `folder` and, in a checkout, the demo. */
export function createPluginServer({ folder, demo = false, dist = join(PACKAGE_ROOT, 'dist') }) {
  const plugins = new PluginFolder(folder);
  const mounts = [
    ['/dist/', dist],
    ...(demo ? ['demo', 'examples'] : []).map((name) => [`/${name}/`, join(PACKAGE_ROOT, name)]),
    ['/', join(PACKAGE_ROOT, 'cli', 'page')],
  ];

  /** The path of a parsed URL has no `..` left in it. It stays escaped: none of our own files has a name that needs it. */
  function ownFile(pathname) {
    const [prefix, root] = mounts.find(([prefix]) => pathname.startsWith(prefix));
    const path = join(root, pathname.slice(prefix.length), pathname.endsWith('/') ? 'index.html' : '');
    return readFile(path).then(
      (body) => ({ type: TYPES[extname(path)], body }),
      () => NOT_FOUND,
    );
  }

  async function answer({ url, headers }) {
    if (!OWN_HOST.test(headers.host ?? '')) return { status: 403, body: 'Only localhost is served.' };
    if (!url.startsWith('/')) throw new URIError('Ask for a path.');
    const { pathname } = new URL(`http://localhost${url}`);
    const path = decodeURIComponent(pathname);
    if (demo && (path === '/demo' || (path === '/' && !folder)))
      return { status: 302, headers: { location: '/demo/' } };
    if (path === '/plugins.json')
      return { type: TYPES['.json'], body: JSON.stringify({ folder, urls: await plugins.urls() }) };
    if (!path.startsWith('/plugins/')) return ownFile(pathname);
    const body = await plugins.code(path.slice('/plugins/'.length));
    return body === undefined ? NOT_FOUND : { type: TYPES['.js'], body };
  }

  // An answer is whole before any of it is sent, so whatever goes wrong can still be answered.
  return createServer(async (request, response) => {
    const refuse = (error) => ({ status: error instanceof URIError ? 400 : 500, body: error.message });
    const { status = 200, type = 'text/plain', headers, body } = await answer(request).catch(refuse);
    response.writeHead(status, {
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'no-store',
      'cross-origin-resource-policy': 'same-origin',
      ...headers,
    });
    response.end(body);
  });
}
