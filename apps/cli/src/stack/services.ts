import type { ServiceName } from '@toolwarden/contracts';
import { installation } from '../installation';
import type { DataDirectory } from './data-directory';
import { accepts, freePort, LOOPBACK } from './ports';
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
  /^(?:TOOLWARDEN_(?:TOKEN|OPERATOR_TOKEN|KEY|APPROVALS_KEY|GATEWAY_KEY|BUS_AUTHORITY_FILE)|DATABASE_URL|REDIS_URL|PG[A-Z]+)$/;

/** Each service is given only the secrets that it uses. */
export async function prepareServices(
  data: DataDirectory,
  stores: StoreAddresses,
  layout: ServiceLayout,
): Promise<ServiceSpec[]> {
  const { DATABASE_URL, REDIS_URL, ...bus } = stores;
  const { secrets } = data.state;
  const inherited = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)),
  );

  const service = (name: ServiceName, port: number, own: Record<string, string>): ServiceSpec => ({
    name,
    url: `http://${LOOPBACK}:${port}`,
    command: process.execPath,
    args: [installation.serviceEntry(name)],
    options: { env: { ...inherited, ...bus, ...own, HOST: LOOPBACK, PORT: String(port) } },
    isReady: () => accepts(port),
  });

  const specs = [
    service('gateway', layout.gatewayPort, {
      DATABASE_URL,
      TOOLWARDEN_GATEWAY_KEY: secrets.gateway_key,
      ...(layout.gatewayConfig && { TOOLWARDEN_GATEWAY_CONFIG: layout.gatewayConfig }),
    }),
    service('control', layout.controlPort, {
      DATABASE_URL,
      TOOLWARDEN_OPERATOR_TOKEN: secrets.operator_token,
      TOOLWARDEN_BUS_AUTHORITY_FILE: data.write('bus-authority.json', JSON.stringify(secrets.bus.authority)),
    }),
    service('audit', await freePort(), { DATABASE_URL }),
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
