import { readFileSync } from 'node:fs';
import { SERVICES } from '@toolwarden/contracts';
import { render } from './tools';

const peer = (app: string) => [{ podSelector: { matchLabels: { app } } }];
const target = (app: string) => ({ peers: peer(app) });
const namesIn = (peers) => peers.map((each) => each.podSelector?.matchLabels.app ?? each.ipBlock.cidr);

const open = render({
  ingress: { gateway: { host: 'agents.example.com', tlsSecret: 'certificate' } },
  networkPolicy: {
    from: Object.fromEntries(
      ['agents', 'people', 'ingressController', 'prometheus'].map((name) => [name, peer(name)]),
    ),
    to: Object.fromEntries(['nats', 'redis', 'database', 'dns'].map((name) => [name, target(name)])),
  },
});
const shut = render({
  services: { gateway: { publicPorts: [] } },
  networkPolicy: { from: { agents: [], prometheus: [] }, to: { redis: { peers: [] } } },
});

const STORES = ['nats 4222', 'database 5432', 'dns 53,53'];
const [REDIS, PUBLIC] = ['redis 6379', '0.0.0.0/0,2000::/3 443'];

test.each([
  ['gateway', 'prometheus,agents,ingressController 7411', [PUBLIC]],
  ['control', 'prometheus,people 7412', []],
  ['evaluation', 'prometheus 7413', [REDIS]],
  ['audit', 'prometheus 7414', []],
  ['approvals', 'prometheus 7415', [REDIS, PUBLIC]],
  ['anomaly', 'prometheus 7416', []],
])('%s hears from %s, and reaches only what it needs', (name, callers, more) => {
  const { podSelector, policyTypes, ingress, egress } = open.find('NetworkPolicy', name).spec;
  const inWords = ({ from, to, ports }) => `${namesIn(from ?? to)} ${ports.map(({ port }) => port)}`;
  expect(podSelector).toEqual(open.find('Deployment', name).spec.selector);
  expect(policyTypes).toEqual(['Ingress', 'Egress']);
  expect(ingress.map(inWords)).toEqual([callers]);
  expect(egress.map(inWords).sort()).toEqual([...STORES, ...more].sort());
});

test.each(SERVICES)('an empty list of peers opens nothing to %s', (name) => {
  const { ingress, egress } = shut.find('NetworkPolicy', name).spec;
  expect(ingress).toBeNull();
  expect(egress).toHaveLength(name === 'approvals' ? 4 : 3);
  for (const rule of egress) expect(rule.to.length).toBeGreaterThan(0);
});

test("gateway's Ingress carries every route but the probes and the metrics", () => {
  const [{ http }] = open.find('Ingress', 'gateway').spec.rules;
  const { paths } = JSON.parse(readFileSync('schemas/openapi.json', 'utf8'));
  const isCarried = (route: string) => http.paths.some(({ path }) => route.startsWith(`${path}/`));
  const isServed = (route: string) =>
    Object.values<any>(paths[route]).some(({ tags }) => ['agents', 'health'].includes(tags[0]));
  const left = Object.keys(paths).filter((route) => isServed(route) && !isCarried(route));
  expect(left.sort()).toEqual(['/healthz', '/metrics', '/readyz']);
  expect(open.find('Service', 'gateway').metadata.name).toBe(http.paths[0].backend.service.name);
  expect(open.find('Ingress', 'control')).toBeUndefined();
});
