import { join } from 'node:path';
import type { ServiceName } from '@toolwarden/contracts';
import { installation } from '../installation';
import type { DataDirectory } from './data-directory';
import { accepts, freePort, LOOPBACK } from './ports';
import { credentialsFileOf, serviceCredentials } from './secrets';
import type { StoreAddresses } from './stores';
import type { ProcessSpec } from './supervisor';

export interface ServiceLayout {
  gatewayPort: number;
  gatewayConfig?: string;
  controlPort: number;
  evaluators: number;
  approvalReplicas: number;
  anomalyReplicas: number;
}

export type ServiceSpec = ProcessSpec & { url: string };

const NOT_INHERITED =
  /^(?:TOOLWARDEN_(?:TOKEN|OPERATOR_TOKEN|KEY|APPROVALS_KEY|GATEWAY_KEY|AUDIT_KEY|BUS_AUTHORITY_FILE)|DATABASE_URL|REDIS_URL|(?:NATS|REDIS|DATABASE)_TLS_\w+|PG[A-Z]+)$/;
const SIGN_IN = /^TOOLWARDEN_(?:PUBLIC_URL|OIDC_\w+)$/;

/** Each service is given only the secrets that it uses. */
export async function prepareServices(
  data: DataDirectory,
  stores: StoreAddresses,
  layout: ServiceLayout,
): Promise<ServiceSpec[]> {
  const { DATABASE_URL, NATS_URL, REDIS_URL } = stores;
  const { secrets } = data.state;
  // Issued at each start, since the subjects depend on the version and the settings.
  const credentials = await serviceCredentials(secrets.bus.authority);
  for (const [name, text] of Object.entries(credentials)) data.write(name, text);
  const inherited = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name) && !SIGN_IN.test(name)),
  );

  const service = (name: ServiceName, port: number, own: Record<string, string>): ServiceSpec => ({
    name,
    url: `http://${LOOPBACK}:${port}`,
    command: process.execPath,
    args: [installation.serviceEntry(name)],
    options: {
      env: {
        ...inherited,
        NATS_URL,
        NATS_CREDS_FILE: join(data.root, credentialsFileOf(name)),
        ...own,
        HOST: LOOPBACK,
        PORT: String(port),
      },
    },
    isReady: () => accepts(port),
  });

  const specs = [
    service('gateway', layout.gatewayPort, {
      DATABASE_URL,
      TOOLWARDEN_GATEWAY_KEY: secrets.gateway_key,
      ...(layout.gatewayConfig && { TOOLWARDEN_GATEWAY_CONFIG: layout.gatewayConfig }),
    }),
    service('control', layout.controlPort, {
      ...signInSettings(layout.controlPort),
      TOOLWARDEN_PUBLIC_GATEWAY_URL: `http://${LOOPBACK}:${layout.gatewayPort}`,
      TOOLWARDEN_PUBLIC_NATS_URL: NATS_URL,
      DATABASE_URL,
      TOOLWARDEN_OPERATOR_TOKEN: secrets.operator_token,
      TOOLWARDEN_BUS_AUTHORITY_FILE: data.write('bus-authority.json', JSON.stringify(secrets.bus.authority)),
    }),
    service('audit', await freePort(), { DATABASE_URL, TOOLWARDEN_AUDIT_KEY: secrets.audit_key }),
  ];
  for (let replica = 0; replica < layout.evaluators; replica++) {
    specs.push(service('evaluation', await freePort(), { DATABASE_URL, REDIS_URL }));
  }
  for (let replica = 0; replica < layout.approvalReplicas; replica++) {
    const own = { DATABASE_URL, REDIS_URL, TOOLWARDEN_APPROVALS_KEY: secrets.approvals_key };
    specs.push(service('approvals', await freePort(), own));
  }
  for (let replica = 0; replica < layout.anomalyReplicas; replica++) {
    specs.push(service('anomaly', await freePort(), { DATABASE_URL }));
  }
  return specs;
}

/** A provider needs a fixed address to send people back to, which here is ours unless another is given. */
function signInSettings(controlPort: number): Record<string, string> {
  const given = Object.entries(process.env).filter(
    (entry): entry is [string, string] => SIGN_IN.test(entry[0]) && !!entry[1],
  );
  if (given.length === 0) return {};
  return { TOOLWARDEN_PUBLIC_URL: `http://${LOOPBACK}:${controlPort}`, ...Object.fromEntries(given) };
}
