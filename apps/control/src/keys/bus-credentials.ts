import { readFileSync } from 'node:fs';
import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  Bus,
  BUS_GRACE_SECONDS,
  type BusAuthority,
  busAuthoritySchema,
  BusRevocations,
  type BusUser,
  issueKeyCredentials,
  type KeyHolder,
  readBusSettings,
} from '@toolwarden/bus';
import { parseJson, validate } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { RecurringJob } from '@toolwarden/service';
import { log } from '@toolwarden/telemetry';

// Credentials that expired long ago shut themselves out, and need no place on the list.
const REVOKED_USERS = `
  SELECT bus_user, coalesce(expires_at < clock_timestamp() - interval '1 hour', false) AS lapsed
  FROM keys
  WHERE bus_user IS NOT NULL AND revoked_at < clock_timestamp() - make_interval(secs => ${BUS_GRACE_SECONDS})`;

/** Gives each key its own NATS user, and takes it away again once the key is revoked. */
@Injectable()
export class BusCredentials implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly authority = readAuthority();
  private readonly job = new RecurringJob('revoked keys are still on the bus', () => this.withdrawRevoked());
  private revocations: BusRevocations | undefined;

  constructor(
    private readonly bus: Bus,
    private readonly database: Database,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (!this.authority)
      return log.warn('TOOLWARDEN_BUS_AUTHORITY_FILE is not set, so keys get no bus credentials');
    this.revocations = await BusRevocations.connect(readBusSettings().address, this.authority);
    this.job.start(2_000);
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.job.stop();
    await this.revocations?.close();
  }

  async issue(holder: KeyHolder): Promise<BusUser | undefined> {
    return this.authority && (await issueKeyCredentials(this.authority, this.bus.prefix, holder));
  }

  private async withdrawRevoked(): Promise<void> {
    const rows = await this.database.manager.query<{ bus_user: string; lapsed: boolean }[]>(REVOKED_USERS);
    const users = (lapsed: boolean) => rows.filter((row) => row.lapsed === lapsed).map((row) => row.bus_user);
    if (rows.length > 0) await this.revocations?.reconcile(users(false), users(true));
  }
}

function readAuthority(): BusAuthority | undefined {
  const file = process.env.TOOLWARDEN_BUS_AUTHORITY_FILE;
  return file ? validate(busAuthoritySchema, parseJson(readFileSync(file, 'utf8'))) : undefined;
}
