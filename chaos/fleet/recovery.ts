import { type FleetStatus, messageOf, SERVICES } from '@toolwarden/contracts';
import { type ControlDoor, FIREWALL } from '../../apps/cli/src/doors/control-door';
import { type History, now } from '../history';
import { keepTrying } from '../patience';
import type { Traffic } from '../traffic/traffic';
import type { Fleet } from './fleet';
import { REPLICAS } from './replicas';

export const RECOVERY_SECONDS = 60;

/** Only watches and asks. Once this has succeeded, every event that the stream took is stored. */
export async function awaitRecovery(
  fleet: Fleet,
  admin: ControlDoor,
  traffic: Traffic,
): Promise<History['recovery']> {
  const deadline = now() + RECOVERY_SECONDS * 1000;
  const status = () => admin.get<FleetStatus>(`${FIREWALL}/status`);
  try {
    await traffic.stop();
    await keepTrying(deadline, async () => {
      await fleet.cluster.streamLeader();
      expectEveryReplica(await status());
      await traffic.prove();
    });
    await keepTrying(deadline, async () => expectNoLag(await status()));
    return { at: now() };
  } catch (error) {
    return { obstacle: messageOf(error) };
  }
}

function expectEveryReplica({ replicas }: FleetStatus): void {
  for (const service of SERVICES) {
    const { length } = replicas.filter(
      (replica) => replica.service === service && Object.values(replica.stores).every(Boolean),
    );
    if (length < REPLICAS[service])
      throw new Error(
        `${length} of ${REPLICAS[service]} replicas of ${service} answer and reach their stores`,
      );
  }
}

function expectNoLag({ stream }: FleetStatus): void {
  if (!stream) throw new Error('JetStream does not tell the state of the stream');
  if (stream.lag + stream.anomaly_lag > 0)
    throw new Error(
      `messages wait in the stream: ${stream.lag} for audit, ${stream.anomaly_lag} for anomaly`,
    );
}
