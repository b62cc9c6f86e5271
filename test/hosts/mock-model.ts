import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';

/** Speaks the streaming chat API on loopback. A turn, which comes with tools, is held until `answer`. */
export async function startMockModel() {
  const held: ServerResponse[] = [];

  function stream(response: ServerResponse, delta: object): void {
    const choice = { index: 0, delta, finish_reason: 'tool_calls' in delta ? 'tool_calls' : 'stop' };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
  }

  const server = createServer(async (request, response) => {
    const { tools } = await json(request);
    if (!tools?.length) return stream(response, { content: 'A title' });
    held.push(response);
    server.emit('turn');
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async answer(delta: object): Promise<void> {
      if (!held.length) await once(server, 'turn', { signal: AbortSignal.timeout(30_000) });
      stream(held.shift()!, delta);
    },
  };
}
