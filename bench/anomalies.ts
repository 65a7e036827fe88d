import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Scanner, seenCall } from '@toolwarden/anomalies';
import type { AnomalyStatus, Finding, Page } from '@toolwarden/contracts';
import { type StackInfo, StackProcess } from '@toolwarden/harness';
import { connect, credsAuthenticator } from 'nats';
import { EVENTS, LOOPS, TOOLS, traffic } from './anomaly-events';
import { awaitReading, control } from './control';
import { residentMb } from './memory';
import { median } from './workload';

const ROUNDS = 3;
const CALLS_PER_MESSAGE = 16;

function checkLoops(findings: Finding[]): void {
  const loops = findings.filter(({ kind }) => kind === 'retry_loop').length;
  if (loops !== LOOPS) throw new Error(`${loops} loops were found, not ${LOOPS}`);
}

/** Events a second, for the detectors and, as a yardstick, for JSON.parse. */
export function measureDetectors(): { detectors: number; parsing: number } {
  const calls = [...traffic(randomUUID(), Date.now())];
  const lines = calls.flat().map((event) => JSON.stringify(event));
  const perSecond = (work: () => void) =>
    median(
      Array.from({ length: ROUNDS }, () => {
        const startedAt = performance.now();
        work();
        return (EVENTS * 1000) / (performance.now() - startedAt);
      }),
    );
  return {
    parsing: perSecond(() => lines.forEach((line) => void JSON.parse(line))),
    detectors: perSecond(() => {
      const scanner = new Scanner('Europe/Berlin');
      for (const [decision, outcome] of calls) {
        const call = seenCall(decision, Date.parse(decision.at));
        scanner.call(call);
        scanner.outcome(call, { outcome: outcome.outcome, at: Date.parse(outcome.at) });
      }
      checkLoops(scanner.findings());
    }),
  };
}

export interface ServiceFigures {
  idleMb: number;
  peakMb: number;
  eventsPerSecond: number;
}

/** The same events through the stream, as fast as it takes them. */
export async function measureService(): Promise<ServiceFigures> {
  const stack = await StackProcess.launch();
  const { info } = stack;
  try {
    const idleMb = await residentMb(info.pids.anomaly?.[0]);
    let peakMb = idleMb;
    const startedAt = performance.now();
    const reading = publishTraffic(info).then(() => awaitReading(info));
    // Sampled for a while longer, as the past hours of all tools are still being judged.
    const settled = reading.then(() => setTimeout(10_000, true));
    const seconds = reading.then(() => (performance.now() - startedAt) / 1000);
    while (!(await Promise.race([settled, setTimeout(250, false)])))
      peakMb = Math.max(peakMb, await residentMb(info.pids.anomaly?.[0]));

    checkLoops((await control<Page<Finding>>(info, 'anomalies?kind=retry_loop&limit=1000')).items);
    const { tools } = await control<AnomalyStatus>(info, 'anomalies/status');
    if (tools !== TOOLS) throw new Error(`${tools} tools are known, not ${TOOLS}`);
    return { idleMb, peakMb, eventsPerSecond: EVENTS / (await seconds) };
  } finally {
    await stack.destroy();
  }
}

async function publishTraffic({ nats_url, stores, workspace_id }: StackInfo): Promise<void> {
  const authenticator = credsAuthenticator(readFileSync(stores.NATS_CREDS_FILE));
  const connection = await connect({ servers: nats_url, authenticator });
  const lines: string[] = [];
  const send = () =>
    connection.jetstream().publish(`firewall.v1.record.${workspace_id}`, lines.splice(0).join('\n'));
  for (const events of traffic(workspace_id, Date.now()))
    if (lines.push(...events.map((event) => JSON.stringify(event))) === 2 * CALLS_PER_MESSAGE) await send();
  if (lines.length > 0) await send();
  await connection.close();
}
