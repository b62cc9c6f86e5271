import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { convertPlugin, PACKAGE_ROOT } from './convert.mjs';

/** Hidden files are editors' locks and backups. */
const PLUGIN_FILE = /^[^.].*\.[cm]?js$/i;
/** A page elsewhere could point a name of its own at this machine, and so read the plugins. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

async function pluginFiles(folder) {
  const entries = folder ? await readdir(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => !entry.isDirectory() && PLUGIN_FILE.test(entry.name))
    .map(({ name }) => name);
}

/** A browser never imports one URL twice, so each carries a digest of its code. */
async function pluginUrls(folder) {
  const urlOf = async (file) => {
    const digest = createHash('sha256')
      .update(await convertPlugin(folder, file))
      .digest('hex');
    return `/plugins/${encodeURIComponent(file)}?v=${digest.slice(0, 12)}`;
  };
  return Promise.all((await pluginFiles(folder)).map(urlOf));
}

/** Serves the library, a page with the panel, the converted plugins of `folder` and, in a checkout, the demo. */
export function createPluginServer({ folder, demo = false, dist = join(PACKAGE_ROOT, 'dist') }) {
  const mounts = [
    ['/dist/', dist],
    ...(demo ? ['demo', 'examples'] : []).map((name) => [`/${name}/`, join(PACKAGE_ROOT, name)]),
    ['/', join(PACKAGE_ROOT, 'cli', 'page')],
  ].map(([prefix, path]) => ({ prefix, serve: sirv(path, { dev: true }) }));

  async function answer(request, response) {
    const send = (status, type, body) =>
      response
        .writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' })
        .end(body);
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    if (!OWN_HOST.test(request.headers.host ?? ''))
      return send(403, 'text/plain', 'Only localhost is served.');

    const { pathname } = new URL(request.url, 'http://localhost');
    const path = decodeURIComponent(pathname);
    if (demo && (path === '/demo' || (path === '/' && !folder)))
      return response.writeHead(302, { location: '/demo/' }).end();
    if (path === '/plugins.json')
      return send(200, 'application/json', JSON.stringify({ folder, urls: await pluginUrls(folder) }));
    if (path.startsWith('/plugins/')) {
      const file = (await pluginFiles(folder)).find((name) => path === `/plugins/${name}`);
      if (file) return send(200, 'text/javascript', await convertPlugin(folder, file));
    }
    // None of the library's own files has a name that needs escaping.
    if (path !== pathname) return send(404, 'text/plain', 'Not found.');
    const { prefix, serve } = mounts.find(({ prefix }) => path.startsWith(prefix));
    serve(Object.assign(request, { url: path.slice(prefix.length - 1) }), response);
  }

  return createServer((request, response) =>
    answer(request, response).catch((error) =>
      response
        .writeHead(error instanceof URIError ? 400 : 500, { 'content-type': 'text/plain' })
        .end(error.message),
    ),
  );
}
