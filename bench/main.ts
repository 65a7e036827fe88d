import { availableParallelism, cpus } from 'node:os';
import { measureDetectors, measureService } from './anomalies';
import { EVENTS, RUNS, TOOLS } from './anomaly-events';
import { prepareEffects } from '@toolwarden/effects';
import { BACKGROUND_IN_FLIGHT, BYSTANDERS, measureApprovalLatency, SAMPLES } from './approval-latency';
import { measureDecide } from './decide';
import { measureCommands, measureGrowth, SIZES_IN_KIB } from './effects';
import { measureFindingLatency, TIMED_LOOPS } from './finding-latency';
import { HOOK_ROUNDS, measureHooks } from './hooks';
import { MCP_ROUNDS, measureMcpOverhead } from './mcp-gateway';
import { reportNoisyNeighbour } from './noisy-neighbour';
import { row, verdictOn, whole } from './printing';
import { reportRecord } from './record-report';
import { measureRelay, RELAY_ROUNDS, STREAMS } from './relay';
import { reportPeers } from './throughput/peers';
import { reportSoak } from './throughput/soak';
import { reportVariants } from './throughput/variants';
import { median } from './workload';

const RULES = 1_000;
const TARGETS = {
  decideMicroseconds: 5,
  commandMicroseconds: 50,
  approvalP99Ms: 100,
  detectorEvents: 50_000,
  anomalyMb: 300,
  findingMs: 2_000,
  hookToBareNode: 2.5,
  mcpAddedMs: 3,
  firstTokenAddedMs: 5,
};

function reportDecide(): void {
  console.log('\ndecide, in process');
  for (const ruleCount of [10, RULES, 10_000]) {
    const microseconds = measureDecide(ruleCount);
    const target = `(target: at most ${TARGETS.decideMicroseconds}, ${verdictOn(microseconds <= TARGETS.decideMicroseconds)})`;
    console.log(
      `  ${whole(ruleCount).padStart(6)} rules  ${microseconds.toFixed(2)} µs  ${ruleCount === RULES ? target : ''}`,
    );
  }
}

async function reportEffects(): Promise<void> {
  await prepareEffects();
  const times = measureCommands();
  console.log(`\n${times.length} shell commands in process, under the coding-agent policy`);
  row('', 'median µs', 'slowest µs', 'to parsing', `under ${TARGETS.commandMicroseconds} µs`);
  for (const step of ['parsing', 'analysis', 'decision'] as const) {
    const own = times.map((time) => time[step]);
    const figures = [median(own), Math.max(...own), median(times.map((time) => time[step] / time.parsing))];
    row(
      step,
      ...figures.map((figure) => figure.toFixed(1)),
      verdictOn(median(own) < TARGETS.commandMicroseconds),
    );
  }
  console.log(
    '  Milliseconds of CPU by size, and the ratio to the size before: 4 is linear and 16 quadratic',
  );
  row('', ...SIZES_IN_KIB.map((size) => `${whole(size)} KiB`));
  for (const [shape, milliseconds] of measureGrowth()) {
    const ratioAt = (time: number, index: number) => (time / (milliseconds[index - 1] ?? time)).toFixed(1);
    row(shape, ...milliseconds.map((time, index) => `${time.toFixed(1)} (${ratioAt(time, index)})`));
  }
}

async function reportApprovals(): Promise<void> {
  const latencies = await measureApprovalLatency();
  console.log(
    `\nFrom the reviewer's request to the waiting runner: ${SAMPLES} approvals each, ${BYSTANDERS} others waiting`,
  );
  row('', 'median ms', 'p99 ms', "to reviewer's reply");
  for (const { setting, medianMs, p99Ms, reviewMedianMs } of latencies)
    row(setting, medianMs.toFixed(1), p99Ms.toFixed(1), (medianMs / reviewMedianMs).toFixed(2));
  const isMet = latencies.every(({ p99Ms }) => p99Ms <= TARGETS.approvalP99Ms);
  console.log(
    `  busy: ${BACKGROUND_IN_FLIGHT} other calls always in flight (target: p99 at most ${TARGETS.approvalP99Ms} ms, ${verdictOn(isMet)})`,
  );
}

async function reportAnomalies(): Promise<void> {
  console.log(`\nAnomalies: ${whole(EVENTS)} events of ${whole(TOOLS)} tools and ${whole(RUNS)} runs`);
  const { idleMb, peakMb, eventsPerSecond } = await measureService();
  console.log(
    `  the service reads ${whole(eventsPerSecond)} a second, beside audit, and peaks at ${whole(peakMb)} MB, ${(peakMb / idleMb).toFixed(2)} times its size when idle (target: under ${TARGETS.anomalyMb}, ${verdictOn(peakMb < TARGETS.anomalyMb)})`,
  );
  const { medianMs, worstMs, callMs } = await measureFindingLatency();
  console.log(
    `  ${TIMED_LOOPS} loops reached a watcher once each, in a median of ${whole(medianMs)} ms (${whole(medianMs / callMs)} decisions' time) and at worst ${whole(worstMs)} ms (target: ${whole(TARGETS.findingMs)}, ${verdictOn(worstMs <= TARGETS.findingMs)})`,
  );
  const { detectors, parsing } = measureDetectors();
  console.log(
    `  in process the detectors take ${whole(detectors)} a second, ${(detectors / parsing).toFixed(2)} of JSON.parse's rate (target: ${whole(TARGETS.detectorEvents)}, ${verdictOn(detectors >= TARGETS.detectorEvents)})`,
  );
}

async function reportHooks(): Promise<void> {
  console.log(`\nA hook's process, each after a bare node -e "": medians of ${HOOK_ROUNDS} rounds`);
  row('', 'hook ms', 'bare ms', 'ratio', `at most ${TARGETS.hookToBareNode}`);
  for (const { name, ms, bareMs, ratio } of await measureHooks())
    row(name, ms.toFixed(1), bareMs.toFixed(1), ratio.toFixed(2), verdictOn(ratio <= TARGETS.hookToBareNode));
}

async function reportRelay(): Promise<void> {
  const { firstTokens, memory } = await measureRelay();
  console.log(
    `\nThe first token of a streamed reply, one at a time: median milliseconds over ${RELAY_ROUNDS} rounds`,
  );
  row(
    '',
    'direct',
    'the relay adds',
    'a bare proxy adds',
    'relayed to proxied',
    `under ${TARGETS.firstTokenAddedMs} ms`,
  );
  for (const { request, direct, through, proxied } of firstTokens) {
    const figures = [direct, through - direct, proxied - direct, through / proxied];
    row(
      request,
      ...figures.map((figure) => figure.toFixed(2)),
      verdictOn(through - direct < TARGETS.firstTokenAddedMs),
    );
  }
  const { idleMb, quartersMb, relayedMb, events } = memory;
  const growth = (quartersMb.at(-1) ?? NaN) / (quartersMb[0] ?? NaN);
  console.log(`\n${STREAMS.count} streams at once: ${whole(events)} events, ${whole(relayedMb)} MB`);
  console.log(
    `  the gateway's resident MB: ${whole(idleMb)} before, then ${quartersMb.map(whole).join(', ')} by quarters`,
  );
  console.log(`  the last quarter is ${growth.toFixed(2)} times the first`);
}

async function reportMcp(): Promise<void> {
  console.log(`\nAn MCP tool call, one at a time: median milliseconds of ${MCP_ROUNDS} rounds`);
  row(
    '',
    'direct',
    'the gateway adds',
    'a bare proxy adds',
    'a decision alone',
    'to those two',
    `under ${TARGETS.mcpAddedMs} ms`,
  );
  for (const { generation, direct, through, proxied, decision } of await measureMcpOverhead()) {
    const [added, hop] = [through - direct, proxied - direct];
    const figures = [direct, added, hop, decision, added / (hop + decision)];
    row(generation, ...figures.map((figure) => figure.toFixed(2)), verdictOn(added < TARGETS.mcpAddedMs));
  }
}

const PARTS = {
  decide: reportDecide,
  effects: reportEffects,
  peers: reportPeers,
  variants: reportVariants,
  soak: reportSoak,
  neighbour: reportNoisyNeighbour,
  approvals: reportApprovals,
  anomalies: reportAnomalies,
  hooks: reportHooks,
  mcp: reportMcp,
  relay: reportRelay,
  record: reportRecord,
};

async function main(): Promise<void> {
  const wanted = process.argv.slice(2);
  if (!wanted.every((name) => name in PARTS))
    throw new Error(`the parts are ${Object.keys(PARTS).join(', ')}`);
  console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
  for (const [name, report] of Object.entries(PARTS))
    if (wanted.length === 0 || wanted.includes(name)) await report();
}

main().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
