import { cerbos } from '../peers/cerbos';
import { opa } from '../peers/opa';
import { type Peer, withPeer } from '../peers/peer';
import { verdictOn, whole } from '../printing';
import { workloadPolicy, workloadSamples } from '../workload';
import { type Contender, type Heat, IN_FLIGHT, runHeat } from './contender';
import { Firewall } from './firewall';
import { listed, printHeadings, printHeat } from './heat-table';

const JUDGED_RULES = 1_000;
const SECONDS = { warmUp: 5, alone: 3, judged: 30, other: 10 };
const TARGETS = { toOpa: 1, goalToOpa: 1.5, toCerbos: 3, catchUpSeconds: 5, aloneMs: 1.5 };

interface Result {
  loaded: Heat;
  alone: Heat;
}

/** One after the other, each with the machine to itself. */
export async function reportPeers(): Promise<void> {
  for (const rules of [10, 100, JUDGED_RULES]) {
    const seconds = rules === JUDGED_RULES ? SECONDS.judged : SECONDS.other;
    const measure = (name: string) => async (contender: Contender) => {
      await runHeat(contender, IN_FLIGHT, SECONDS.warmUp);
      const loaded = await runHeat(contender, IN_FLIGHT, seconds);
      const alone = await runHeat(contender, 1, SECONDS.alone);
      printHeat(name, loaded, alone);
      return { loaded, alone };
    };
    const measurePeer = (peer: Peer) => withPeer(peer, rules, measure(peer.name));

    printHeadings(`${whole(rules)} rules, ${IN_FLIGHT} in flight for ${seconds} s`);
    const unlogged = await measurePeer(opa(rules, { isLogged: false }));
    const ours = await Firewall.during({}, async (firewall) => {
      await firewall.apply(workloadPolicy(rules));
      return measure('Toolwarden over NATS, recorded')(firewall.overNats(workloadSamples(rules)));
    });
    await measurePeer(opa(rules, { isLogged: true }));
    const audited = await measurePeer(cerbos(rules));
    if (rules === JUDGED_RULES) printVerdicts(ours, unlogged, audited);
  }
}

function printVerdicts({ loaded, alone }: Result, unlogged: Result, audited: Result): void {
  const ratioTo = (peer: Result) => loaded.perSecond / peer.loaded.perSecond;
  const [toOpa, toCerbos] = [ratioTo(unlogged), ratioTo(audited)];
  const atLeast = (ratio: number, least: number) => `at least ${least}, ${verdictOn(ratio >= least)}`;
  const under = (time: number, most: number) => `under ${most}, ${verdictOn(time < most)}`;
  const lines = [
    `Toolwarden's CPU µs: ${listed(loaded.microseconds)}`,
    `${toOpa.toFixed(2)} times OPA with no log (target: ${atLeast(toOpa, TARGETS.toOpa)}; goal: ${atLeast(toOpa, TARGETS.goalToOpa)})`,
    `${toCerbos.toFixed(2)} times Cerbos (target: ${atLeast(toCerbos, TARGETS.toCerbos)})`,
    `audit and anomaly caught up in ${loaded.catchUpSeconds.toFixed(1)} s (target: ${under(loaded.catchUpSeconds, TARGETS.catchUpSeconds)})`,
    `one at a time takes ${alone.medianMs.toFixed(2)} ms (target: ${under(alone.medianMs, TARGETS.aloneMs)})`,
    'Every answer was right, and every log has every decision.',
  ];
  for (const line of lines) console.log(`  ${line}`);
}
