import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { dashboard, queries, rules } from '../support/monitoring';
import { render, run, scratch } from './tools';

const CASES = 'test/deploy/alert-cases.yaml';
const alerts = rules.flatMap(({ alert }) => alert ?? []);

function checkRules(name: string, groups: object[]) {
  writeFileSync(join(scratch, name), JSON.stringify({ groups }));
  return run('PROMTOOL', ['check', 'rules', join(scratch, name)]);
}

test("Compose's Prometheus has a valid configuration, with the rules", () => {
  const said = run('PROMTOOL', ['check', 'config', 'deploy/prometheus.yaml']);
  expect(said).toContain(`${rules.length} rules found`);
});

test('each alert fires when it should, and not before', () => {
  expect(run('PROMTOOL', ['test', 'rules', CASES])).toContain('SUCCESS');
  const expected = JSON.stringify(parse(readFileSync(CASES, 'utf8')));
  expect(alerts.filter((alert) => !expected.includes(alert))).toEqual([]);
});

test('the manual explains each alert, and no other', () => {
  const explained = readFileSync('docs/monitoring.md', 'utf8').match(/(?<=^\| `)[A-Z]\w+/gm) ?? [];
  expect(explained.map((name) => `Toolwarden${name}`).sort()).toEqual([...alerts].sort());
});

test("the dashboard's queries parse", () => {
  const asRules = queries.map(({ expr }, index) => ({
    record: `query_${index}`,
    expr: expr.replaceAll('$__rate_interval', '1m'),
  }));
  expect(checkRules('queries.json', [{ name: 'all', rules: asRules }])).toContain('SUCCESS');
});

test('the chart carries the same rules and dashboard, for the job that it scrapes', () => {
  const on = { enabled: true };
  const { find } = render({ monitoring: { podMonitor: on, alerts: on, dashboard: on } });
  const { groups } = find('PrometheusRule').spec;
  const [{ port, relabelings }] = find('PodMonitor').spec.podMetricsEndpoints;

  expect(port).toBe('http');
  expect(relabelings).toMatchObject([
    { targetLabel: 'job', replacement: 'firewall/toolwarden' },
    { targetLabel: 'service' },
  ]);
  expect(groups.flatMap((group) => group.rules.map(({ expr }) => expr))).toEqual(
    rules.map(({ expr }) => expr.replaceAll('job="toolwarden"', 'job="firewall/toolwarden"')),
  );
  expect(checkRules('chart.json', groups)).toContain('SUCCESS');
  expect(JSON.parse(find('ConfigMap').data['toolwarden.json'])).toEqual(dashboard);
});
