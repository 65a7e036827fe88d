import { setTimeout } from 'node:timers/promises';
import type { FindingEvent, IssuedKey } from '@toolwarden/contracts';
import { type StackInfo, StackProcess } from '@toolwarden/harness';
import { connect, credsAuthenticator, headers } from 'nats';
import { control } from './control';
import { median } from './workload';

export const TIMED_LOOPS = 100;
const LOOP = 8;

/** From sending the denied call that completes a loop until a plain watcher has the finding. */
export async function measureFindingLatency(): Promise<{
  medianMs: number;
  worstMs: number;
  callMs: number;
}> {
  const stack = await StackProcess.launch({ args: ['--anomaly-replicas', '2'] });
  try {
    return await timeLoops(stack.info);
  } finally {
    await stack.destroy();
  }
}

async function timeLoops(info: StackInfo) {
  await control(info, 'policies', { name: 'nothing', is_default: true, default_verdict: 'deny' });
  const watchKey = await control<IssuedKey>(info, '../keys', { name: 'watcher', scope: 'watch' });
  const open = ({ nats_creds, inbox_prefix }: Pick<IssuedKey, 'nats_creds' | 'inbox_prefix'>) =>
    connect({
      servers: info.nats_url,
      authenticator: credsAuthenticator(Buffer.from(nats_creds ?? '')),
      inboxPrefix: inbox_prefix ?? undefined,
    });
  const [runner, watcher] = [await open(info.runner), await open(watchKey)];
  const subscription = watcher.subscribe(`firewall.v1.events.${info.workspace_id}.anomaly.retry_loop`);
  const events = subscription[Symbol.asyncIterator]();
  await watcher.flush();
  const options = { timeout: 10_000, headers: headers() };
  options.headers.set('Authorization', `Bearer ${info.runner.key}`);

  const [latencies, calls]: [number[], number[]] = [[], []];
  for (let loop = 0; loop < TIMED_LOOPS; loop++) {
    const run_id = `run-${loop}`;
    const call = () =>
      runner.request('firewall.v1.evaluate', JSON.stringify({ tool_name: 'deploy', run_id }), options);
    for (let attempt = 1; attempt < LOOP; attempt++) await call();
    // So that the last call falls anywhere between two looks at the stream.
    await setTimeout((loop * 37) % 200);
    const sentAt = performance.now();
    await call();
    calls.push(performance.now() - sentAt);
    const heard = await events.next();
    latencies.push(performance.now() - sentAt);
    if (heard.done || heard.value.json<FindingEvent>().data.run_ids[0] !== run_id)
      throw new Error(`the finding for ${run_id} was not the next to come`);
  }
  await setTimeout(2_000);
  if (subscription.getReceived() !== TIMED_LOOPS) throw new Error('a finding came twice');
  await Promise.all([runner.close(), watcher.close()]);
  return { medianMs: median(latencies), worstMs: Math.max(...latencies), callMs: median(calls) };
}
