import { randomBytes } from 'node:crypto';
import {
  type BusAuthority,
  type BusSetup,
  createBusSetup,
  issueServiceCredentials,
  readBusNames,
} from '@toolwarden/bus';
import { newToken, type ServiceName, SERVICES } from '@toolwarden/contracts';

export interface Secrets {
  postgres_password: string;
  redis_password: string;
  operator_token: string;
  approvals_key: string;
  gateway_key: string;
  audit_key: string;
  bus: BusSetup;
}

export async function createSecrets(): Promise<Secrets> {
  const password = () => randomBytes(24).toString('hex');
  return {
    postgres_password: password(),
    redis_password: password(),
    operator_token: newToken('operator'),
    approvals_key: randomBytes(32).toString('hex'),
    gateway_key: randomBytes(32).toString('hex'),
    audit_key: randomBytes(32).toString('hex'),
    bus: await createBusSetup(),
  };
}

export const credentialsFileOf = (service: ServiceName): string => `${service}.creds`;

/** The text of each service's bus credentials, by the name of its file. */
export async function serviceCredentials(authority: BusAuthority): Promise<Record<string, string>> {
  const names = readBusNames();
  const files: Record<string, string> = {};
  for (const service of SERVICES)
    files[credentialsFileOf(service)] = await issueServiceCredentials(authority, names, service);
  return files;
}
