import { setTimeout } from 'node:timers/promises';
import { type StackInfo, StackProcess } from '@toolwarden/harness';
import { Toolwarden } from '@toolwarden/sdk';
import { control } from './control';
import { percentile } from './workload';

export interface Latency {
  setting: string;
  medianMs: number;
  p99Ms: number;
  /** Of the reviewer's own request, for comparison. */
  reviewMedianMs: number;
}

export const SAMPLES = 500;
export const BYSTANDERS = 500;
export const BACKGROUND_IN_FLIGHT = 16;
// Lets the runner's wait begin, so that it is woken and does not merely find the answer.
const SETTLING_MS = 20;

/** From just before the reviewer's request is sent until the waiting runner has the answer. */
export async function measureApprovalLatency(): Promise<Latency[]> {
  const stack = await StackProcess.launch({ args: ['--approval-replicas', '2'] });
  const { info } = stack;
  const runnerAt = (url: string) =>
    new Toolwarden({ url, key: info.runner.key, natsCreds: info.runner.nats_creds });
  const [overNats, overHttp, others] = [
    runnerAt(info.nats_url),
    runnerAt(info.gateway_url),
    runnerAt(info.nats_url),
  ];
  try {
    const rules = [{ label: 'held', tool_name_glob: 'publish', verdict: 'pending_approval' }];
    await control(info, 'policies', { name: 'approvals', is_default: true, rules });
    for (let n = 0; n < BYSTANDERS; n++)
      others.waitForApproval(await hold(others, `bystander ${n}`)).catch(() => undefined);

    const quiet = [await measure(info, overNats, 'NATS'), await measure(info, overHttp, 'HTTP')];
    const busy = await whileBusy(others, async () => [
      await measure(info, overNats, 'NATS, busy'),
      await measure(info, overHttp, 'HTTP, busy'),
    ]);
    return [...quiet, ...busy];
  } finally {
    await Promise.all([overNats, overHttp, others].map((runner) => runner.close()));
    await stack.destroy();
  }
}

async function hold(runner: Toolwarden, target: string): Promise<string> {
  const { approval } = await runner.evaluate({ tool_name: 'publish', target });
  if (approval?.state !== 'pending') throw new Error(`${target} was not held`);
  return approval.id;
}

async function measure(info: StackInfo, runner: Toolwarden, setting: string): Promise<Latency> {
  const heard: number[] = [];
  const reviewed: number[] = [];
  while (heard.length < SAMPLES) {
    const id = await hold(runner, `${setting} ${heard.length}`);
    const waiting = runner.waitForApproval(id, 10).then(({ state }) => ({ state, at: performance.now() }));
    await setTimeout(SETTLING_MS);
    const sentAt = performance.now();
    await control(info, `approvals/${id}/approve`, {});
    reviewed.push(performance.now() - sentAt);
    const { state, at } = await waiting;
    if (state !== 'approved') throw new Error(`the runner heard ${state}`);
    heard.push(at - sentAt);
  }
  return {
    setting,
    medianMs: percentile(heard, 50),
    p99Ms: percentile(heard, 99),
    reviewMedianMs: percentile(reviewed, 50),
  };
}

async function whileBusy<Result>(runner: Toolwarden, work: () => Promise<Result>): Promise<Result> {
  let isDone = false;
  const keepAsking = async () => {
    while (!isDone) await runner.evaluate({ tool_name: 'read' });
  };
  const background = Array.from({ length: BACKGROUND_IN_FLIGHT }, keepAsking);
  const [result] = await Promise.all([work().finally(() => (isDone = true)), ...background]);
  return result;
}
