import type { Provider } from '@nestjs/common';
import {
  Bus,
  declaresStream,
  type Denial,
  onDenial,
  readBusSettings,
  RecordStream,
  serviceInboxOf,
} from '@toolwarden/bus';
import { Refusal, type ServiceName } from '@toolwarden/contracts';
import { Database, type DatabaseOptions } from '@toolwarden/database';
import { logFailure } from '@toolwarden/telemetry';
import { Stores } from './health/stores';
import { Outbox, type OutboxTable } from './outbox';

export const SERVICE_NAME = Symbol('service name');

export const busProvider: Provider = {
  provide: Bus,
  inject: [SERVICE_NAME, Stores],
  useFactory: async (service: ServiceName, stores: Stores) => {
    const address = { ...readBusSettings().address, inboxPrefix: serviceInboxOf(service) };
    const bus = await Bus.connect(address, `toolwarden-${service}`);
    void onDenial(bus, (denial) => reportDenial(service, denial));
    return stores.hold('nats', bus);
  },
};

function reportDenial(service: ServiceName, { operation, subject }: Denial): void {
  const message = `NATS refused to let ${service} ${operation} to ${subject}; compare its permissions with "toolwarden bus permissions"`;
  // Ends the process, since a replica that cannot hear would otherwise look ready.
  if (operation === 'subscribe') throw new Refusal('forbidden', message);
  logFailure('bus permissions', 'error', { subject }, message);
}

export const recordStreamProvider: Provider = {
  provide: RecordStream,
  inject: [Bus, SERVICE_NAME],
  useFactory: (bus: Bus, service: ServiceName) =>
    RecordStream.open(bus, { ...readBusSettings().stream, declares: declaresStream(service) }),
};

export function outboxProvider(table: OutboxTable): Provider {
  return {
    provide: Outbox,
    inject: [Database, RecordStream],
    useFactory: (database: Database, stream: RecordStream) => new Outbox(table, database, stream),
  };
}

/** For a library's class, which takes the database and knows nothing of Nest. */
export function onDatabase(type: new (database: Database) => object): Provider {
  return { provide: type, inject: [Database], useFactory: (database: Database) => new type(database) };
}

export function databaseProvider(
  options: Omit<DatabaseOptions, 'onIdleError'>,
  { essential } = { essential: true },
): Provider {
  const onIdleError = (error: unknown) =>
    logFailure('postgres', 'warn', { err: error }, 'lost a PostgreSQL connection');
  return {
    provide: Database,
    inject: [SERVICE_NAME, Stores],
    useFactory: async (service: ServiceName, stores: Stores) =>
      stores.hold('postgres', await Database.connect(`toolwarden-${service}`, { ...options, onIdleError }), {
        essential,
      }),
  };
}
