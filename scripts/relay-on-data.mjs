// Sends a file's tool definitions through the relay as one request on each API, to a stand-in provider on loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { StackProcess } from '../dist/libs/harness/src/index.js';

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Usage: npm run check:relay -- FILE');
  process.exit(2);
}
const definitions = readFileSync(resolve(process.env.INIT_CWD ?? '.', file), 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line))
  .map(({ name, description, parameters }) => ({ name, description, parameters }));

let received;
const provider = createServer(async (request, response) => {
  received = await json(request);
  response.writeHead(200, { 'content-type': 'application/json' }).end('{}');
});
await once(provider.listen(0, '127.0.0.1'), 'listening');
const stack = await StackProcess.launch();

try {
  const { gateway_url, control_url, admin_token, runner } = stack.info;
  const admin = async (path, body, method = 'POST') => {
    const init = { method, headers: { authorization: `Bearer ${admin_token}` }, body: JSON.stringify(body) };
    const response = await fetch(`${control_url}/api/workspace/${path}`, init);
    assert(response.ok, await response.text());
  };
  const base_url = `http://127.0.0.1:${provider.address().port}`;
  for (const api of ['openai', 'anthropic'])
    await admin('providers', { name: api, api, base_url, allow_private: true });
  const openai = new OpenAI({ baseURL: `${gateway_url}/v1`, apiKey: runner.key });
  const anthropic = new Anthropic({ baseURL: gateway_url, apiKey: runner.key, authToken: null });
  const [model, messages] = ['m', [{ role: 'user', content: 'Hello' }]];
  const apis = {
    'chat completions': [
      definitions.map((each) => ({ type: 'function', function: each })),
      (tools) => openai.chat.completions.create({ model, messages, tools }),
    ],
    Responses: [
      definitions.map((each) => ({ type: 'function', ...each })),
      (tools) => openai.responses.create({ model, input: messages, tools }),
    ],
    messages: [
      definitions.map(({ parameters, ...each }) => ({ ...each, input_schema: parameters })),
      (tools) => anthropic.messages.create({ model, messages, tools, max_tokens: 1 }),
    ],
  };
  const allowOnly = (name, allowed) => {
    const rules = [...new Set(allowed.map((each) => each.name))].map((label) => ({
      label,
      tool_name_glob: label,
      verdict: 'allow',
    }));
    return admin('firewall/policies', { name, is_default: true, default_verdict: 'deny', rules });
  };

  const last = definitions.at(-1).name;
  for (const [api, [tools, ask]] of Object.entries(apis)) {
    await allowOnly(`${api}, all`, definitions);
    await ask(tools);
    assert.deepEqual(received.tools, tools);
    await allowOnly(
      `${api}, all but one`,
      definitions.filter(({ name }) => name !== last),
    );
    received = undefined;
    await assert.rejects(ask(tools), ({ message }) => message.includes(`tool "${last}" blocked by firewall`));
    assert.equal(received, undefined);
    console.log(
      `${api}: all ${tools.length} tools passed unchanged, and with no rule for ${last} it was refused`,
    );
  }
} finally {
  provider.close();
  await stack.destroy();
}
