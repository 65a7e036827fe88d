import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { presetNamed } from '@toolwarden/presets';
import { verdictOn, whole } from '../printing';
import { median, workloadPolicy, workloadSamples } from '../workload';
import { type Contender, type Heat, IN_FLIGHT, runHeat } from './contender';
import { Firewall } from './firewall';
import { printHeadings, printHeat } from './heat-table';
import { shellSamples } from './shell-samples';

const RULES = 1_000;
const SECONDS = { warmUp: 4, loaded: 10, alone: 2 };
const SCALING = { few: 100, many: 10_000, rounds: 5, least: 0.8 };

async function measure(name: string, contender: Contender): Promise<Heat> {
  await runHeat(contender, IN_FLIGHT, SECONDS.warmUp);
  const heat = await runHeat(contender, IN_FLIGHT, SECONDS.loaded);
  printHeat(name, heat, await runHeat(contender, 1, SECONDS.alone));
  return heat;
}

export async function reportVariants(): Promise<void> {
  printHeadings(`Toolwarden, ${IN_FLIGHT} in flight for ${SECONDS.loaded} s`);
  await Firewall.during({}, async (firewall) => {
    await firewall.apply(workloadPolicy(RULES));
    await measure('NATS, tracing off', firewall.overNats(workloadSamples(RULES)));
    await measure('HTTP, tracing off', firewall.overHttp(workloadSamples(RULES)));
    await firewall.apply(presetNamed('coding-agent').policy);
    await measure('NATS, shell under coding-agent', firewall.overNats(shellSamples()));
  });
  for (const share of [0.01, 1]) await measureTraced(share);
  await Firewall.during({}, measureScaling);
}

/** The collector only counts bytes, so the cost is that of making and sending spans. */
async function measureTraced(share: number): Promise<void> {
  let exported = 0;
  const collector = createServer((request, response) => {
    request.on('data', ({ length }: Buffer) => (exported += length)).on('end', () => response.end());
  });
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  const env = {
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `http://127.0.0.1:${(collector.address() as AddressInfo).port}`,
    OTEL_TRACES_SAMPLER: 'parentbased_traceidratio',
    OTEL_TRACES_SAMPLER_ARG: String(share),
  };
  try {
    await Firewall.during(env, async (firewall) => {
      await firewall.apply(workloadPolicy(RULES));
      await measure(`NATS, ${share * 100}% traced`, firewall.overNats(workloadSamples(RULES)));
    });
  } finally {
    collector.close();
  }
  if (exported === 0) throw new Error('no span was exported');
}

async function measureScaling(firewall: Firewall): Promise<void> {
  const rateAt = async (rules: number) => {
    await firewall.apply(workloadPolicy(rules));
    return (await measure(`NATS, ${whole(rules)} rules`, firewall.overNats(workloadSamples(rules))))
      .perSecond;
  };
  const ratios: number[] = [];
  while (ratios.length < SCALING.rounds) {
    const few = await rateAt(SCALING.few);
    ratios.push((await rateAt(SCALING.many)) / few);
  }
  const ratio = median(ratios);
  console.log(
    `  ${whole(SCALING.many)} rules have ${ratio.toFixed(2)} of the throughput of ${SCALING.few} (target: at least ${SCALING.least}, ${verdictOn(ratio >= SCALING.least)})`,
  );
}
