import { SERVICES } from '@toolwarden/contracts';
import { queries, rules } from './support/monitoring';
import { startReceiver } from './support/receiver';
import { sourceText } from './support/source-text';
import { eventually, shared } from './support/stack';
import { Workspace } from './support/workspace';

const source = sourceText('apps') + sourceText('libs');
const SCRAPED = ['job', 'service', 'instance'];

/** A counter shows only once it has counted, and these count what cannot be done to a shared stack. */
const COUNTED_ON_FAULTS = [
  'toolwarden_audit_breaks_total',
  'toolwarden_audit_unreadable_total',
  'toolwarden_stale_decisions_total',
];
const declaredCounters = [...source.matchAll(/counter\(\s*'([\w.]+)'/g)].map(
  ([, name]) => `${name?.replaceAll('.', '_')}_total`,
);

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, part = '']) => part);

/** The labels of each metric that these replicas export. */
async function scrape(urls: string[]) {
  const pages = await Promise.all(urls.map(async (url) => (await fetch(`${url}/metrics`)).text()));
  const labels = new Map<string, string[]>();
  for (const [, name = '', set = ''] of pages.join('\n').matchAll(/^(\w+)(\{.*\})? /gm))
    labels.set(name, [...(labels.get(name) ?? []), ...matches(set, /(\w+)="/g)]);
  return labels;
}

function faultsOf({ name, expr, text }, exported: Map<string, string[]>) {
  const metrics = matches(expr, /([\w:]+)\{/g);
  const isKnown = (metric: string) =>
    metric === 'up' ||
    exported.has(metric) ||
    rules.some(({ record }) => record === metric) ||
    (COUNTED_ON_FAULTS.includes(metric) && declaredCounters.includes(metric));
  const available = [...SCRAPED, ...metrics.flatMap((metric) => exported.get(metric) ?? [])];
  const labels = [
    ...matches(expr, /(\w+)!?="/g),
    ...matches(expr, /by \((.*?)\)/g).flatMap((list) => list.split(', ')),
    ...matches(text, /\{\{(?: \$labels\.)?(\w+)/g),
  ];
  return [
    ...metrics.filter((metric) => !isKnown(metric)),
    ...labels.filter((label) => !available.includes(label)),
  ].map((missing) => `${name}: ${missing}`);
}

test('every metric and label of the alerts and the dashboard is exported', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({ rules: [{ label: 'held', tool_name_glob: 'held', verdict: 'pending_approval' }] });
  await workspace.ok('POST', '/firewall/webhooks', { url: (await startReceiver()).url, allow_private: true });
  const runner = await workspace.runner();
  await runner.evaluate({ tool_name: 'held' });
  await runner.evaluate({ tool_name: 'other' });
  const limited = await workspace.runner({ rate_limit_per_second: 1 });
  await Promise.all(Array.from({ length: 12 }, () => limited.evaluate({ tool_name: 'other' })));

  const { evaluation_urls, approvals_urls, audit_urls, anomaly_urls } = shared;
  await eventually(async () => {
    const exported = await scrape([...evaluation_urls, ...approvals_urls, ...audit_urls, ...anomaly_urls]);
    expect(queries.flatMap((query) => faultsOf(query, exported))).toEqual([]);
  });
});

test.each(queries)('$name selects one job, by values that the services give', ({ expr }) => {
  expect(expr.match(/\b(?:up|toolwarden_\w+)\b(?![\w:]*\{job="(?:toolwarden|\$job)")/g)).toBeNull();
  for (const service of matches(expr, /service="(\w+)"/g)) expect(SERVICES).toContain(service);
  for (const value of matches(expr, /(?:code|cause|subject)!?="(\w+)"/g))
    expect(source.includes(`'${value}'`)).toBe(true);
});

test('evaluation reports the stream too, for when audit is down', async () => {
  expect([...(await scrape(shared.evaluation_urls)).keys()]).toEqual(
    expect.arrayContaining([
      'toolwarden_stream_bytes',
      'toolwarden_stream_max_bytes',
      'toolwarden_consumer_lag',
    ]),
  );
});
