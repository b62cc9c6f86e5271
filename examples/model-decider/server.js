import { createServer } from 'node:http';
import { createApp } from './app.js';

const { MODEL_URL: url, MODEL_NAME: name, MODEL_KEY: key, PORT: port = 8787 } = process.env;

if (!URL.canParse(url) || !name) {
  console.error(
    'Set MODEL_URL (a full chat-completions address) and MODEL_NAME, and MODEL_KEY if it needs one.',
  );
  process.exit(1);
}

const server = createServer(createApp({ url, name, key })).listen(port, '127.0.0.1', () => {
  console.log(`Open http://127.0.0.1:${server.address().port}/`);
});
