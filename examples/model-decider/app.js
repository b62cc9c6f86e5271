import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { askModel } from './model.js';

const MAX_QUESTION_BYTES = 32_000;

const folder = (path) => sirv(fileURLToPath(new URL(path, import.meta.url)), { dev: true });

/** Another site's page cannot send JSON here without a preflight, which this server never grants. */
function refusalOf({ method, headers }) {
  if (method !== 'POST' || headers['content-type'] !== 'application/json')
    return [415, 'POST application/json'];
  if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host))
    return [403, 'this example serves localhost only'];
  if (!(headers['content-length'] <= MAX_QUESTION_BYTES))
    return [413, `send at most ${MAX_QUESTION_BYTES} bytes`];
}

async function decide(model, request, response, log) {
  const refusal = refusalOf(request);
  if (refusal) return response.writeHead(refusal[0]).end(refusal[1]);
  const question = await json(request).catch(() => undefined);
  if (!question) return response.writeHead(400).end('the body is not JSON');
  // When the table stops waiting, stop paying for the answer.
  const wanted = new AbortController();
  response.on('close', () => wanted.abort());
  try {
    const action = await askModel(model, question, wanted.signal);
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(action));
  } catch (error) {
    log(error.message);
    response.writeHead(502).end('the model gave no answer');
  }
}

/** Serves the page, the built library, and `/decide`. The key never leaves this process for the browser. */
export function createApp(model, log = console.error) {
  const page = folder('public');
  const library = folder('../../dist');
  return (request, response) => {
    if (request.url === '/decide') return decide(model, request, response, log);
    if (!request.url.startsWith('/dist/')) return page(request, response);
    request.url = request.url.slice('/dist'.length);
    library(request, response);
  };
}
