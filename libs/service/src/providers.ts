import type { Provider } from '@nestjs/common';
import { Bus, readBusSettings, RecordStream } from '@toolwarden/bus';
import type { ServiceName } from '@toolwarden/contracts';
import { Database, type DatabaseOptions } from '@toolwarden/database';
import { logFailure } from '@toolwarden/telemetry';
import { Stores } from './health/stores';
import { Outbox, type OutboxTable } from './outbox';

export const SERVICE_NAME = Symbol('service name');

export const busProvider: Provider = {
  provide: Bus,
  inject: [SERVICE_NAME, Stores],
  useFactory: async (service: ServiceName, stores: Stores) =>
    stores.hold('nats', await Bus.connect(readBusSettings().address, `toolwarden-${service}`)),
};

export const recordStreamProvider: Provider = {
  provide: RecordStream,
  inject: [Bus],
  useFactory: (bus: Bus) => RecordStream.open(bus, readBusSettings().stream),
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

export function databaseProvider(options: Omit<DatabaseOptions, 'onIdleError'>): Provider {
  const onIdleError = (error: unknown) =>
    logFailure('postgres', 'warn', { err: error }, 'lost a PostgreSQL connection');
  return {
    provide: Database,
    inject: [SERVICE_NAME, Stores],
    useFactory: async (service: ServiceName, stores: Stores) =>
      stores.hold('postgres', await Database.connect(`toolwarden-${service}`, { ...options, onIdleError })),
  };
}
