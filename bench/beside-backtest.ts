import { setTimeout } from 'node:timers/promises';
import type { Study } from '@toolwarden/contracts';
import type { StackInfo } from '@toolwarden/harness';
import { awaitReading, control } from './control';
import { drive, type Load } from './load';
import { DRAFT } from './record';
import { IN_FLIGHT } from './throughput/contender';
import { NatsAsker } from './throughput/nats-asker';
import { median, workloadSamples } from './workload';

const ROUNDS = 5;
const SECONDS = 3;

/** Live decisions while a backtest runs, as ratios to those of the round before it. */
export async function measureBesideBacktest(
  info: StackInfo,
): Promise<{ throughput: number; latency: number }> {
  const nats = await NatsAsker.connect(info);
  const payloads = workloadSamples(100).map(({ call }) => Buffer.from(JSON.stringify(call)));
  const evaluate = async (index: number) => {
    const decision = await nats.request(payloads[index % payloads.length]);
    if (!decision.allowed) throw new Error(`wrong answer: ${JSON.stringify(decision)}`);
  };
  const load = async (): Promise<[Load, Load]> => [
    await drive(1, SECONDS, evaluate),
    await drive(IN_FLIGHT, SECONDS, evaluate),
  ];

  try {
    await load();
    const [throughputs, latencies]: [number[], number[]] = [[], []];
    while (throughputs.length < ROUNDS) {
      await awaitReading(info);
      const [alone, together] = await load();
      await awaitReading(info);
      const { id } = await control<Study>(info, 'backtest?wait=0', { policy: DRAFT });
      while ((await control<Study>(info, `backtest/${id}?wait=0`)).progress.done === 0) await setTimeout(100);
      const [aloneBeside, togetherBeside] = await load();
      if ((await control<Study>(info, `backtest/${id}`, undefined, 'DELETE')).state !== 'cancelled')
        throw new Error('the backtest ended before the round did');
      await setTimeout(1_000);
      throughputs.push(togetherBeside.count / together.count);
      latencies.push(aloneBeside.medianMs / alone.medianMs);
    }
    return { throughput: median(throughputs), latency: median(latencies) };
  } finally {
    await nats.close();
  }
}
