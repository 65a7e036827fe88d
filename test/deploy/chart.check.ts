import { readFileSync } from 'node:fs';
import { SERVICES } from '@toolwarden/contracts';
import { OWN_SECRETS, unknownTo } from './settings';
import { CHART, render, run } from './tools';

const OPTIONAL = ['REDIS_SENTINEL_PASSWORD', 'TOOLWARDEN_OIDC_CLIENT_SECRET'];
const tlsOf = (store: string) => ({ caSecret: `${store}-ca`, clientSecret: `{service}-${store}` });

const plain = render();
const changed = render({
  settings: {
    TOOLWARDEN_STREAM_MAX_BYTES: 2 ** 34,
    LOG_LEVEL: 'warn',
    TOOLWARDEN_DRAIN_LIMIT_SECONDS: '90.5',
  },
  tls: { nats: tlsOf('nats'), redis: tlsOf('redis'), database: tlsOf('database') },
  nats: { credentialsFile: false, authority: false },
  services: {
    evaluation: { replicas: 5, autoscaling: { enabled: false }, settings: { LOG_LEVEL: 'debug' } },
    control: { settings: { TOOLWARDEN_OIDC_ROLES: [{ group: 'g' }] } },
    gateway: { existingSecret: 'mine', secretKeys: ['TICKETS_TOKEN'] },
  },
});

const variablesOf = (pod): Record<string, any> =>
  Object.fromEntries(pod.containers[0].env.map(({ name, value, valueFrom }) => [name, value ?? valueFrom]));

/** For each variable that names a file, the Secret and key behind it. Nothing else may be mounted. */
function filesOf(pod) {
  const [{ mountPath }] = pod.containers[0].volumeMounts;
  const variables = Object.entries(variablesOf(pod));
  expect(pod.volumes).toHaveLength(1);
  return Object.fromEntries(
    pod.volumes[0].projected.sources.map(({ secret: { name, items } }) => [
      variables.find(([, value]) => value === `${mountPath}/${items[0].path}`)?.[0],
      `${name}: ${items.map(({ key }) => key)}`,
    ]),
  );
}

test('passes helm lint, and has the version of the package', () => {
  expect(run('HELM', ['lint', '--strict', CHART])).toContain('0 chart(s) failed');
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(plain.pod('audit').containers[0].image).toBe(`toolwarden:${version}`);
});

test('makes no Secret', () => {
  expect(plain.find('Secret')).toBeUndefined();
});

describe.each(SERVICES)('%s', (name) => {
  const pod = plain.pod(name);
  const [container] = pod.containers;
  const secret = `toolwarden-${name}`;

  test('has only its own secrets', () => {
    const references = container.env.flatMap(({ valueFrom }) => valueFrom?.secretKeyRef ?? []);
    expect(new Set(references.map((reference) => reference.name))).toEqual(new Set([secret]));
    expect(new Set(references.map(({ key }) => key).filter((key) => !OPTIONAL.includes(key)))).toEqual(
      new Set(['NATS_URL', 'DATABASE_URL', ...OWN_SECRETS[name]]),
    );
    expect(container.envFrom).toBeUndefined();
    expect(filesOf(pod)).toEqual({
      NATS_CREDS_FILE: `${secret}: nats.creds`,
      ...(name === 'control' && { TOOLWARDEN_BUS_AUTHORITY_FILE: `${secret}: bus-authority.json` }),
    });
  });

  test('has TLS files for the stores that it uses', () => {
    const stores = ['nats', 'database', ...(OWN_SECRETS[name].includes('REDIS_URL') ? ['redis'] : [])];
    const expected = stores.flatMap((store) => [
      [`${store.toUpperCase()}_TLS_CA_FILE`, `${store}-ca: ca.crt`],
      [`${store.toUpperCase()}_TLS_CERT_FILE`, `${name}-${store}: tls.crt`],
      [`${store.toUpperCase()}_TLS_KEY_FILE`, `${name}-${store}: tls.key`],
    ]);
    expect(filesOf(changed.pod(name))).toEqual(Object.fromEntries(expected));
  });

  test('is given only settings that it reads', () => {
    const given = Object.keys({ ...variablesOf(pod), ...filesOf(changed.pod(name)) });
    expect(unknownTo(name, given)).toEqual([]);
    expect(container.args).toEqual(['serve', name]);
  });

  test('is confined, bounded and probed', () => {
    expect(pod).toMatchObject({
      automountServiceAccountToken: false,
      securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
    });
    const amounts = { cpu: expect.anything(), memory: expect.anything() };
    expect(container).toMatchObject({
      securityContext: {
        allowPrivilegeEscalation: false,
        readOnlyRootFilesystem: true,
        capabilities: { drop: ['ALL'] },
      },
      resources: { requests: amounts, limits: amounts },
      ports: [{ name: 'http', containerPort: Number(variablesOf(pod).PORT) }],
      startupProbe: { httpGet: { path: '/healthz', port: 'http' } },
      livenessProbe: { httpGet: { path: '/healthz', port: 'http' } },
      readinessProbe: { httpGet: { path: '/readyz', port: 'http' } },
    });
  });

  test('has time to drain, and a budget and at least two replicas', () => {
    const drain = variablesOf(pod);
    const delay = Number(drain.TOOLWARDEN_DRAIN_DELAY_SECONDS ?? 0);
    expect(delay > 0).toBe(plain.find('Service', name) !== undefined);
    expect(pod.terminationGracePeriodSeconds).toBeGreaterThan(
      delay + Number(drain.TOOLWARDEN_DRAIN_LIMIT_SECONDS),
    );

    const { replicas, selector } = plain.find('Deployment', name).spec;
    expect(plain.find('PodDisruptionBudget', name).spec).toMatchObject({ maxUnavailable: 1, selector });
    // An upgrade would reset a Deployment that states its replicas, whatever the autoscaler chose.
    expect([replicas, plain.find('HorizontalPodAutoscaler', name)?.spec.minReplicas]).toEqual(
      ['gateway', 'evaluation'].includes(name) ? [undefined, 2] : [2, undefined],
    );
  });
});

test("a service's own values outrank the shared ones, for it alone", () => {
  expect(variablesOf(changed.pod('evaluation')).LOG_LEVEL).toBe('debug');
  expect(variablesOf(changed.pod('control'))).toMatchObject({
    LOG_LEVEL: 'warn',
    TOOLWARDEN_STREAM_MAX_BYTES: '17179869184',
    TOOLWARDEN_OIDC_ROLES: '[{"group":"g"}]',
  });
  expect(variablesOf(changed.pod('gateway')).TICKETS_TOKEN.secretKeyRef.name).toBe('mine');
  expect(changed.pod('gateway').terminationGracePeriodSeconds).toBe(101);
  expect(changed.find('Deployment', 'evaluation').spec.replicas).toBe(5);
  expect(changed.find('HorizontalPodAutoscaler', 'evaluation')).toBeUndefined();
});

test.each([
  [{ settings: { TOOLWARDEN_AUDIT_KEY: 'k' } }, "TOOLWARDEN_AUDIT_KEY belongs in the service's Secret"],
  [{ services: { audit: { settings: { PORT: 80 } } } }, 'PORT is set by the chart'],
  [{ services: { audit: { replica: 3 } } }, 'replica'],
  [{ services: { gateway: { replicas: 7 } } }, 'above autoscaling.maxReplicas'],
  [{ defaults: { runAs: { runAsUser: 0 } } }, 'runAsUser'],
  [{ ingress: { control: { host: 'admin.example.com' } } }, 'ingressController'],
  [{ networkPolicy: { to: { nats: { ports: [] } } } }, 'ports'],
])('refuses %j', (values, message) => {
  expect(() => render(values)).toThrow(message);
});
