import { serverConfiguration } from '@toolwarden/bus';
import { note } from '../terminal/output';
import type { DataDirectory } from './data-directory';
import { accepts, freePort, LOOPBACK } from './ports';
import { preparePostgres } from './postgres';
import type { Programs } from './programs';
import type { ProcessSpec } from './supervisor';

export interface StoreAddresses {
  NATS_URL: string;
  NATS_CREDS_FILE: string;
  REDIS_URL: string;
  DATABASE_URL: string;
}

/** Passwords go in files, since any user of the machine can read a command line. */
export async function prepareStores(
  programs: Programs,
  data: DataDirectory,
): Promise<{ addresses: StoreAddresses; specs: ProcessSpec[] }> {
  const { secrets, nats_port: earlierPort } = data.state;
  // Runners know the bus by its address, so it stays the same where it can.
  const natsPort = await freePort(earlierPort);
  if (earlierPort && natsPort !== earlierPort)
    note(`Port ${earlierPort} is taken, so NATS moves to ${natsPort}.`);
  data.save({ nats_port: natsPort });
  const redisPort = await freePort();
  const postgres = await preparePostgres(programs, data, await freePort());

  const redisSettings = [
    `bind ${LOOPBACK}`,
    `port ${redisPort}`,
    `requirepass ${secrets.redis_password}`,
    'appendonly yes',
  ];
  const specs: ProcessSpec[] = [
    {
      name: 'nats',
      command: programs.nats,
      args: ['-c', data.write('nats.conf', serverConfiguration(secrets.bus, `${LOOPBACK}:${natsPort}`))],
      // Its heap is small and turns over fast, so by default Go collects, and asks for fresh pages, all the time.
      options: { cwd: data.folder('nats'), env: { GOGC: '400' } },
      isReady: () => accepts(natsPort),
    },
    {
      name: 'redis',
      command: programs.redis,
      args: [data.write('redis.conf', `${redisSettings.join('\n')}\n`)],
      options: { cwd: data.folder('redis'), env: {} },
      isReady: () => accepts(redisPort),
    },
    postgres.spec,
  ];
  const addresses = {
    NATS_URL: `nats://${LOOPBACK}:${natsPort}`,
    NATS_CREDS_FILE: data.write('service.creds', secrets.bus.service_creds),
    REDIS_URL: `redis://:${secrets.redis_password}@${LOOPBACK}:${redisPort}`,
    DATABASE_URL: postgres.url,
  };
  return { addresses, specs };
}
