import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type StackInfo, StackProcess } from '@toolwarden/harness';
import { Agent } from 'undici';
import { control } from './control';
import { residentMb } from './memory';
import { median } from './workload';

/** Medians, in milliseconds. */
export interface FirstToken {
  request: string;
  direct: number;
  through: number;
  proxied: number;
}

export interface StreamMemory {
  idleMb: number;
  /** The median of each quarter of the run, after the warm-up. */
  quartersMb: number[];
  relayedMb: number;
  events: number;
}

export const RELAY_ROUNDS = 7;
export const STREAMS = { count: 500, tickMs: 100, warmUpSeconds: 30, seconds: 120 };
const [WARM_UP_REQUESTS, ROUND_REQUESTS] = [3_000, 100];
const SETTLING_MS = 500;

// Stands for what differs in a conversation that has not been seen before.
const NEW = '<new>';

const toolOf = (index: number) => ({
  type: 'function',
  function: {
    name: `tool_${index}`,
    description: 'Looks a record up by its id, and gives its fields. '.repeat(8),
    parameters: { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] },
  },
});
const bodyOf = (model: string, tools: number, messages: number) =>
  JSON.stringify({
    model,
    stream: true,
    stream_options: { include_usage: true },
    tools: Array.from({ length: tools }, (_, index) => toolOf(index)),
    messages: Array.from({ length: messages }, (_, index) => ({
      role: 'user',
      content: `${'Some words to read. '.repeat(50)}${NEW}${index}`,
    })),
  });

const CASES = [
  { name: '10 tools', body: bodyOf('m', 10, 1) },
  { name: '10 tools, capped', body: bodyOf('m', 10, 1), isCapped: true },
  { name: '128 tools', body: bodyOf('m', 128, 1) },
  { name: '200 kB', body: bodyOf('m', 10, 190) },
  { name: '200 kB, guardrails', body: bodyOf('m', 10, 190), guardrail: 'mask' },
  { name: 'the same, all new', body: bodyOf('m', 10, 190), guardrail: 'mask', isNew: true },
];

const agent = new Agent();

async function open(url: string, { runner }: StackInfo, body: string) {
  const headers = { authorization: `Bearer ${runner.key}`, 'x-firewall-run': 'bench' };
  const answer = await agent.request({
    origin: new URL(url).origin,
    path: '/v1/chat/completions',
    method: 'POST',
    headers,
    body,
  });
  if (answer.statusCode !== 200) throw new Error(await answer.body.text());
  return answer.body;
}

async function firstTokenMs(url: string, info: StackInfo, body: string): Promise<number> {
  const startedAt = performance.now();
  let [heard, tookMs] = ['', NaN];
  for await (const chunk of await open(url, info, body))
    if ((heard += String(chunk)).includes('word') && Number.isNaN(tookMs))
      tookMs = performance.now() - startedAt;
  if (Number.isNaN(tookMs) || !heard.endsWith('[DONE]\n\n')) throw new Error(`wrong answer: ${heard}`);
  return tookMs;
}

async function usePolicy(info: StackInfo, name: string, isCapped = false): Promise<void> {
  const cap = isCapped ? [{ label: 'budget', verdict: 'cap_cost', cap_cost_cents: 1e9 }] : [];
  const rules = [...cap, { label: 'tools', tool_name_glob: 'tool_*', verdict: 'allow' }];
  await control(info, 'policies', { name, is_default: true, default_verdict: 'deny', rules });
}

/** One request at a time, straight to the provider, through the relay and through a bare proxy by turns. */
async function measureFirstToken(info: StackInfo, providerUrl: string): Promise<FirstToken[]> {
  const proxy = fork(join(__dirname, 'bare-proxy.js'), [providerUrl]);
  const ways = [providerUrl, info.gateway_url, ((await once(proxy, 'message')) as [string])[0]];
  const warmUp = async (url: string) => {
    for (let count = 0; count < WARM_UP_REQUESTS / 8; count++)
      await firstTokenMs(url, info, bodyOf('m', 10, 1));
  };
  try {
    for (const url of ways) await Promise.all(Array.from({ length: 8 }, () => warmUp(url)));
    const results: FirstToken[] = [];
    for (const { name, body, isCapped, isNew, guardrail = 'off' } of CASES) {
      await usePolicy(info, name, isCapped);
      await control(info, 'settings', { guardrails: { secrets: guardrail, pii: guardrail } }, 'PATCH');
      const times = ways.map((): number[] => []);
      for (let round = 0; round < RELAY_ROUNDS; round++)
        for (const [index, url] of ways.entries()) {
          await setTimeout(SETTLING_MS);
          for (let count = 0; count < ROUND_REQUESTS; count++)
            times[index]?.push(
              await firstTokenMs(url, info, isNew ? body.replaceAll(NEW, `${round}.${count}.`) : body),
            );
        }
      const [direct = NaN, through = NaN, proxied = NaN] = times.map(median);
      results.push({ request: name, direct, through, proxied });
    }
    return results;
  } finally {
    proxy.kill();
  }
}

async function measureMemory(info: StackInfo): Promise<StreamMemory> {
  const [pid] = info.pids.gateway ?? [];
  const idleMb = await residentMb(pid);
  const streams = [];
  const heard = new Array<number>(STREAMS.count).fill(0);
  let bytes = 0;
  for (const index of heard.keys()) {
    const stream = await open(info.gateway_url, info, bodyOf('endless', 10, 1));
    streams.push(stream);
    stream
      .on('error', () => undefined)
      .on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        heard[index] = (heard[index] ?? 0) + String(chunk).split('\n\n').length - 1;
      });
  }
  await setTimeout(STREAMS.warmUpSeconds * 1000);
  const samples: number[] = [];
  while (samples.length < STREAMS.seconds) samples.push(await setTimeout(1000).then(() => residentMb(pid)));
  streams.forEach((stream) => stream.destroy());

  const due = ((STREAMS.warmUpSeconds + STREAMS.seconds) * 1000) / STREAMS.tickMs;
  if (Math.min(...heard) < 0.9 * due) throw new Error(`a stream got ${Math.min(...heard)} of ${due} events`);
  const quarter = STREAMS.seconds / 4;
  const quartersMb = [0, 1, 2, 3].map((place) =>
    median(samples.slice(place * quarter, (place + 1) * quarter)),
  );
  return { idleMb, quartersMb, relayedMb: bytes / 1e6, events: heard.reduce((sum, count) => sum + count) };
}

export async function measureRelay(): Promise<{ firstTokens: FirstToken[]; memory: StreamMemory }> {
  const provider = fork(join(__dirname, 'model-provider.js'), [String(STREAMS.tickMs)]);
  const [url] = (await once(provider, 'message')) as [string];
  const stack = await StackProcess.launch();
  try {
    const { info } = stack;
    const prices = { '*': { input_cents_per_million: 100, output_cents_per_million: 400 } };
    const declared = { name: 'stand-in', api: 'openai', base_url: `${url}/v1`, allow_private: true, prices };
    await control(info, '../providers', { ...declared, api_key: 'made-up-key-of-a-provider' });
    await usePolicy(info, 'warm-up');
    return { firstTokens: await measureFirstToken(info, url), memory: await measureMemory(info) };
  } finally {
    provider.kill();
    await Promise.all([agent.destroy(), stack.destroy()]);
  }
}
