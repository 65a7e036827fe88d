import { type FleetStatus, messageOf, SERVICES } from '@toolwarden/contracts';
import { type ControlDoor, FIREWALL } from '../../apps/cli/src/doors/control-door';
import { type History, now } from '../history';
import { keepTrying } from '../patience';
import type { Traffic } from '../traffic/traffic';
import type { Fleet } from './fleet';
import { REPLICAS } from './replicas';

const RECOVERY_SECONDS = 60;

const statusFrom = (admin: ControlDoor) => admin.get<FleetStatus>(`${FIREWALL}/status`);

/** Throws unless every node has the stream, and every replica reaches its stores. */
export async function expectWholeFleet({ cluster }: Fleet, admin: ControlDoor): Promise<void> {
  await cluster.streamLeader();
  expectEveryReplica(await statusFrom(admin));
}

/** Only watches and asks. Once this has succeeded, every event that the stream took is stored. */
export async function awaitRecovery(
  fleet: Fleet,
  admin: ControlDoor,
  traffic: Traffic,
): Promise<History['recovery']> {
  const deadline = now() + RECOVERY_SECONDS * 1000;
  try {
    await traffic.stop();
    await keepTrying(deadline, async () => {
      await expectWholeFleet(fleet, admin);
      await traffic.prove();
    });
    await keepTrying(deadline, async () => expectNoLag(await statusFrom(admin)));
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
