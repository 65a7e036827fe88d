import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { type StackInfo, StackProcess } from '@toolwarden/harness';
import { Toolwarden } from '@toolwarden/sdk';
import { control } from './control';
import { drive } from './load';
import { median } from './workload';

/** Medians, in milliseconds. */
export interface Overhead {
  generation: string;
  direct: number;
  through: number;
  /** Through a proxy that only copies bytes. */
  proxied: number;
  /** The same call, only judged and recorded, over NATS. */
  decision: number;
}

export const MCP_ROUNDS = 5;
const [WARM_UP_SECONDS, ROUND_SECONDS] = [8, 2];
// Lets the record's consumers finish, so that they do not slow the next way's calls.
const SETTLING_MS = 1_000;

/** One call at a time, by the official client, straight to a server and through the gateway by turns. */
export async function measureMcpOverhead(): Promise<Overhead[]> {
  const stack = await StackProcess.launch();
  try {
    const rules = [{ label: 'echo', tool_name_glob: '*.echo', verdict: 'allow' }];
    await control(stack.info, 'policies', { name: 'mcp', is_default: true, default_verdict: 'deny', rules });
    return [await measure(stack.info, '2025-11-25'), await measure(stack.info, '2026-07-28')];
  } finally {
    await stack.destroy();
  }
}

async function measure(info: StackInfo, generation: string): Promise<Overhead> {
  const server = fork(join(__dirname, 'mcp-server.js'), [generation]);
  const [endpoint] = (await once(server, 'message')) as [string];
  await control(info, 'mcp_servers', { name: generation, endpoint, allow_private: true });
  const proxy = fork(join(__dirname, 'bare-proxy.js'), [endpoint]);
  const relayed = await connect(((await once(proxy, 'message')) as [string])[0], generation, {});
  const straight = await connect(endpoint, generation, {});
  const guarded = await connect(`${info.gateway_url}/api/v1/firewall/mcp`, generation, {
    authorization: `Bearer ${info.runner.key}`,
  });
  const runner = new Toolwarden({
    url: info.nats_url,
    key: info.runner.key,
    natsCreds: info.runner.nats_creds,
  });
  const ways = [
    (index: number) => echo(straight, 'echo', index),
    (index: number) => echo(guarded, `${generation}__echo`, index),
    (index: number) => echo(relayed, 'echo', index),
    async (index: number) => {
      const { allowed } = await runner.evaluate({
        tool_name: `${generation}.echo`,
        arguments: { text: `call ${index}` },
      });
      if (!allowed) throw new Error('a call was not allowed');
    },
  ];
  try {
    const times = ways.map((): number[] => []);
    for (const way of ways) await drive(4, WARM_UP_SECONDS, way);
    for (let round = 0; round < MCP_ROUNDS; round++)
      for (const [index, way] of ways.entries()) {
        await setTimeout(SETTLING_MS);
        times[index]?.push((await drive(1, ROUND_SECONDS, way)).medianMs);
      }
    const [direct = NaN, through = NaN, proxied = NaN, decision = NaN] = times.map(median);
    return { generation, direct, through, proxied, decision };
  } finally {
    await Promise.all([straight.close(), guarded.close(), relayed.close(), runner.close()]);
    proxy.kill();
    server.kill();
  }
}

// Node's fetch leaves a listener on the client's one signal for each request, and warns of every one past 1,500.
const unsignalled: typeof fetch = (url, init) =>
  fetch(url, init?.method === 'POST' ? { ...init, signal: null } : init);

async function connect(url: string, generation: string, headers: Record<string, string>): Promise<Client> {
  const mode = generation === '2026-07-28' ? 'auto' : 'legacy';
  const client = new Client({ name: 'bench', version: '1' }, { versionNegotiation: { mode } });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers }, fetch: unsignalled }),
  );
  if (client.getNegotiatedProtocolVersion() !== generation)
    throw new Error(`${url} does not speak ${generation}`);
  return client;
}

async function echo(client: Client, name: string, index: number): Promise<void> {
  const text = `call ${index}`;
  const { content } = await client.callTool({ name, arguments: { text } });
  if (content[0]?.type !== 'text' || content[0].text !== text)
    throw new Error(`wrong answer: ${JSON.stringify(content)}`);
}
