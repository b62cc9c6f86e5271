import { createServer } from 'node:http';
import { runOrExit } from './lib/run.mjs';
import { installPackages } from './lib/set-up.mjs';

installPackages();
runOrExit('node', ['scripts/build.mjs', '--script-tag']);

const { default: sirv } = await import('sirv');
const files = sirv('.', { dev: true });
const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, 'http://localhost');
  if (/^\/(demo|dist|examples)\/(?!.*%)/.test(pathname))
    files(Object.assign(request, { url: pathname }), response);
  else response.writeHead(302, { location: '/demo/' }).end();
});
server.on('listening', () => console.log(`The demo is at http://localhost:${server.address().port}/demo/`));
server.once('error', () => server.listen(0, 'localhost'));
server.listen(process.env.PORT ?? 8000, 'localhost');
