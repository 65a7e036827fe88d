import { type IssuedWorkspace, messageOf } from '@toolwarden/contracts';
import { ControlDoor } from '../apps/cli/src/doors/control-door';
import { Saboteur } from './faults/saboteur';
import { scheduleFor } from './faults/schedule';
import { Fleet } from './fleet/fleet';
import { readChain } from './fleet/read-chain';
import { awaitRecovery, expectWholeFleet } from './fleet/recovery';
import { type History, Journal, now } from './history';
import { keepTrying } from './patience';
import { Traffic } from './traffic/traffic';

export interface RunOptions {
  seed: number;
  seconds: number;
  directory: string;
  environment: NodeJS.ProcessEnv;
}

const WARM_UP_MS = 60_000;

/** One seed, on a fleet of its own. Throws only if the fleet did not work before the first fault. */
export async function run({ seed, seconds, directory, environment }: RunOptions): Promise<History> {
  const journal = new Journal();
  const fleet = await Fleet.plan(directory, journal);
  let traffic: Traffic | undefined;
  try {
    await fleet.start(environment);
    const operator = new ControlDoor(fleet.controlUrl, fleet.data.state.secrets.operator_token);
    const workspace = await operator.send<IssuedWorkspace>('POST', '/api/workspaces', { name: 'chaos' });
    const admin = operator.withToken(workspace.admin_token);
    traffic = await Traffic.prepare(fleet, admin, journal);
    await keepTrying(now() + WARM_UP_MS, () => expectWholeFleet(fleet, admin));

    traffic.start(seed);
    await new Saboteur(fleet, traffic.crew, journal).follow(scheduleFor(seed, seconds));
    const faultsEndedAt = now();

    const recovery = await awaitRecovery(fleet, admin, traffic);
    const chain = await readChain(fleet, admin, workspace.id).catch((error: unknown) => ({
      obstacle: messageOf(error),
    }));
    return { ...journal, seconds, faultsEndedAt, recovery, chain };
  } finally {
    await traffic?.close();
    await fleet.stop();
  }
}
