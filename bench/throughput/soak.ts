import { setTimeout } from 'node:timers/promises';
import { SERVICES } from '@toolwarden/contracts';
import { allocatedMb } from '../memory';
import { verdictOn, whole } from '../printing';
import { median, workloadPolicy, workloadSamples } from '../workload';
import { IN_FLIGHT, runHeat } from './contender';
import { storedSizes } from './disk';
import { Firewall } from './firewall';
import { listed } from './heat-table';

const RULES = 1_000;
const WARM_UP_SECONDS = 30;
const [PERIODS, PERIOD_SECONDS, SAMPLE_SECONDS] = [5, 120, 2];
const MOST_GROWTH = 1.1;

export function reportSoak(): Promise<void> {
  return Firewall.during({}, async (firewall) => {
    const watched = [...SERVICES, 'nats', 'redis'];
    const sample = () => Promise.all(watched.map((name) => allocatedMb(firewall.info.pids[name]?.[0])));
    await firewall.apply(workloadPolicy(RULES));
    const idle = await sample();
    const contender = firewall.overNats(workloadSamples(RULES));
    await runHeat(contender, IN_FLIGHT, WARM_UP_SECONDS);
    const before = await storedSizes(firewall.info);

    // One heat, so that nothing can catch up between periods.
    const answered: number[] = Array<number>(PERIODS).fill(0);
    const samples: number[][][] = answered.map(() => []);
    const startedAt = performance.now();
    const period = () => Math.floor((performance.now() - startedAt) / 1000 / PERIOD_SECONDS);
    const ask = async (index: number) => {
      await contender.ask(index);
      const now = period();
      if (now < PERIODS) answered[now] = (answered[now] ?? 0) + 1;
    };
    const watch = async () => {
      for (; period() < PERIODS; await setTimeout(SAMPLE_SECONDS * 1000))
        samples[period()]?.push(await sample());
    };
    const [heat] = await Promise.all([
      runHeat({ ...contender, ask }, IN_FLIGHT, PERIODS * PERIOD_SECONDS),
      watch(),
    ]);

    console.log(`\n${whole(heat.count)} decisions in ${PERIODS} periods of ${PERIOD_SECONDS} s`);
    console.log(`  per second: ${answered.map((count) => whole(count / PERIOD_SECONDS)).join('; ')}`);
    console.log(`  all on record and checked ${heat.catchUpSeconds.toFixed(1)} s after the end`);
    console.log(`  CPU µs: ${listed(heat.microseconds)}`);
    const after = await storedSizes(firewall.info);
    const each = (part: 'record' | 'anomaly') => (after[part] - before[part]) / heat.count;
    const bytes = { event: after.event, record: each('record'), anomaly: each('anomaly') };
    console.log(`  bytes of an event, and added to PostgreSQL for each: ${listed(bytes)}`);
    console.log('  Allocated MB when idle, the median of each period, and the last over the first');
    for (const [place, name] of watched.entries()) {
      const medians = samples.map((own) => median(own.map((sizes) => sizes[place] ?? NaN)));
      const growth = (medians.at(-1) ?? NaN) / (medians[0] ?? NaN);
      const cells = [idle[place] ?? NaN, ...medians].map((size) => whole(size).padStart(7)).join('');
      const verdict = `(target: at most ${MOST_GROWTH}, ${verdictOn(growth <= MOST_GROWTH)})`;
      console.log(`  ${name.padEnd(12)}${cells}   ${growth.toFixed(2)} ${verdict}`);
    }
  });
}
