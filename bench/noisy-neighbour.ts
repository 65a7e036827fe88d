import { on } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { IssuedWorkspace } from '@toolwarden/contracts';
import type { StackInfo } from '@toolwarden/harness';
import type { FloodOrder, FloodReport } from './flood';
import { drive } from './load';
import { row, whole } from './printing';
import { Firewall } from './throughput/firewall';
import { processorMicroseconds } from './throughput/processor-time';

const SECONDS = 5;
const POLICY = {
  name: 'shell',
  is_default: true,
  rules: [{ label: 'no destruction', effects: ['destroy' as const], verdict: 'deny' as const }],
};
const LIGHT = { tool_name: 'read', arguments: { path: 'README.md' } };
const HEAVY = { tool_name: 'bash', arguments: { command: 'ls -l | wc;'.repeat(1_000) } };
const FLOODS = [
  { name: 'many calls', call: LIGHT, inFlight: 2_000, limit: 1_000_000 },
  { name: 'past its rate', call: LIGHT, inFlight: 2_000, limit: 100 },
  { name: 'heavy calls', call: HEAVY, inFlight: 32, limit: 1_000_000 },
];

async function post<Reply>(info: StackInfo, path: string, token: string, body: object): Promise<Reply> {
  const init = { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
  const response = await fetch(`${info.control_url}/api/${path}`, init);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Reply;
}

/** One call at a time from a quiet workspace, alone and then beside each flood from another. */
export async function compareFloods(firewall: Firewall): Promise<void> {
  const { info, nats } = firewall;
  await firewall.apply(POLICY);
  const noisy = await post<IssuedWorkspace>(info, 'workspaces', info.operator_token, { name: 'noisy' });
  await post(info, 'workspace/firewall/policies', noisy.admin_token, POLICY);
  const payload = Buffer.from(JSON.stringify(LIGHT));
  const askQuietly = async (inFlight = 1) => {
    let answered = 0;
    const load = await drive(inFlight, SECONDS, async () => {
      if ((await nats.request(payload)).allowed) answered++;
    });
    return { ...load, answered };
  };
  const evaluationTime = () => processorMicroseconds(info.pids.evaluation?.[0] ?? NaN);

  await askQuietly(64);
  const alone = await askQuietly();
  console.log(`\nA quiet workspace beside a flood. Alone, its median is ${alone.medianMs.toFixed(2)} ms`);
  row(
    'flood',
    'quiet: answered',
    'median to alone',
    "median to flood's",
    'flood: refused',
    'µs of evaluation',
  );
  for (const { name, call, inFlight, limit } of FLOODS) {
    const key = { name, rate_limit_per_second: limit };
    const runner = await post<StackInfo['runner']>(info, 'workspace/keys', noisy.admin_token, key);
    const workerData: FloodOrder = {
      door: { nats_url: info.nats_url, runner },
      call,
      inFlight,
      seconds: SECONDS,
    };
    const messages = on(new Worker(join(__dirname, 'flood.js'), { workerData }), 'message');
    await messages.next();
    const before = evaluationTime();
    const quiet = await askQuietly();
    const [flood] = (await messages.next()).value as [FloodReport];
    row(
      name,
      `${quiet.answered} of ${quiet.count}`,
      (quiet.medianMs / alone.medianMs).toFixed(1),
      (quiet.medianMs / flood.medianMs).toFixed(3),
      `${whole(flood.refused)} of ${whole(flood.count)}`,
      whole((evaluationTime() - before) / (flood.count + quiet.count)),
    );
  }
}

export const reportNoisyNeighbour = (): Promise<void> => Firewall.during({}, compareFloods);
