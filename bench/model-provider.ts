// Stands in for a provider of chat completions. The model "endless" streams until its client leaves.
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

const TICK_MS = Number(process.argv[2]);

const frame = (fields: object) =>
  `data: ${JSON.stringify({ id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'm', ...fields })}\n\n`;
const chunk = (delta: object, finish_reason: string | null = null) =>
  frame({ choices: [{ index: 0, delta, finish_reason }] });
const TOKEN = chunk({ content: 'word ' });
const END = `${chunk({}, 'stop')}${frame({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 1 } })}data: [DONE]\n\n`;

const endless = new Set<ServerResponse>();
setInterval(() => endless.forEach((response) => response.write(TOKEN)), TICK_MS);

const server = createServer((request, response) => {
  void json(request).then((body) => {
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .write(chunk({ role: 'assistant' }) + TOKEN);
    // Later, as a model's would be, so that the first token travels alone.
    if ((body as { model: string }).model !== 'endless') return void setTimeout(() => response.end(END), 5);
    endless.add(response.on('close', () => endless.delete(response)));
  });
});
server.listen(0, '127.0.0.1', () =>
  process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
process.on('disconnect', () => process.exit());
