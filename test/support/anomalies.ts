import { digestOf } from '@toolwarden/contracts';
import { v5, v7 } from 'uuid';
import { connectAsService, eventually } from './stack';
import type { Runner, Workspace } from './workspace';

export const ANOMALIES = '/firewall/anomalies';

/** A plain subscriber with a watch key. */
export async function watcher(workspace: Workspace) {
  const key = await workspace.runner({ name: 'watcher', scope: 'watch' });
  const connection = await key.connection();
  const heard: any[] = [];
  connection.subscribe(`firewall.v1.events.${workspace.id}.anomaly.>`, {
    callback: (_error, message) => heard.push({ ...message.json<any>(), heardOn: message.subject }),
  });
  await connection.flush();
  return { key, connection, heard };
}

export async function fail(runner: Runner, times: number, call: object = {}) {
  for (let attempt = 0; attempt < times; attempt++) {
    const { decision_id } = await runner.evaluate({
      tool_name: 'db.query',
      run_id: 'run-1',
      arguments: { query: 'SELECT secret_plan FROM t', request_id: `r-${attempt}` },
      ...call,
    });
    await runner.ask('nats', 'outcome', { decision_id, outcome: 'error' });
  }
}

/** The findings, once every call made so far has been checked. */
export async function findings(workspace: Workspace, query = '') {
  const now = Date.now();
  await eventually(async () => {
    const { read_through } = await workspace.ok('GET', `${ANOMALIES}/status`);
    expect(Date.parse(read_through)).toBeGreaterThan(now);
  });
  return (await workspace.ok('GET', `${ANOMALIES}?${query}`)).items as any[];
}

export async function weekOf(workspace: Workspace, tool: string) {
  return (await workspace.ok('GET', `${ANOMALIES}/week?tool_name=${encodeURIComponent(tool)}`))
    .hours as any[];
}

export const total = (hours: any[], field = 'count') => hours.reduce((sum, hour) => sum + hour[field], 0);

/** A decision and its failure as `evaluation` would have recorded them at that time. */
export function recordedFailure(workspace: Workspace, at: number, fields: object = {}) {
  const id = v7({ msecs: at });
  const shared = {
    version: 1,
    workspace_id: workspace.id,
    at: new Date(at).toISOString(),
    decision_id: `${id}-${'0'.repeat(20)}`,
    key_id: workspace.id,
    subject: 'runner',
  };
  const call = { tool_name: 'api', stage: 'mcp', run_id: 'run-1', arguments_digest: digestOf({}) };
  return [
    { ...shared, id, type: 'decision', allowed: true, verdict: 'allow', ...call, ...fields },
    { ...shared, id: v5(id, v5.URL), type: 'outcome', outcome: 'error' },
  ];
}

/** Each list is one message. */
export async function stream(workspace: Workspace, ...messages: unknown[][]) {
  const connection = await connectAsService(workspace.stack);
  for (const events of messages) {
    const lines = events.map((event) => (typeof event === 'string' ? event : JSON.stringify(event)));
    await connection.jetstream().publish(`firewall.v1.record.${workspace.id}`, lines.join('\n'));
  }
  await connection.close();
}
