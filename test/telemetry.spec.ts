import { randomBytes } from 'node:crypto';
import { StackProcess } from '@toolwarden/harness';
import { Publishing } from './support/approvals';
import { Collector } from './support/collector';
import { PERSONAL_DATA, SECRETS } from './support/made-up-secrets';
import { startReceiver } from './support/receiver';
import { allLogs, connectAsService, eventually, metric, sql } from './support/stack';
import { http, Workspace } from './support/workspace';

const collector = new Collector();
const { exported } = collector;
const spansOf = (traceId: string) => collector.spansOf(traceId);
let stack: StackProcess;

beforeAll(async () => {
  stack = await StackProcess.launch({ env: await collector.start() });
});
afterAll(async () => {
  await stack?.destroy();
  collector.stop();
});

function callerSpan(flags = '01') {
  const [traceId, spanId] = [randomBytes(16).toString('hex'), randomBytes(8).toString('hex')];
  return { traceId, spanId, traceparent: `00-${traceId}-${spanId}-${flags}` };
}

async function awaitTrace(traceId: string, count: number) {
  await eventually(() => expect(spansOf(traceId)).toHaveLength(count));
  return Object.fromEntries(spansOf(traceId).map((span) => [span.service.replace('toolwarden-', ''), span]));
}

test('one trace runs from the runner through gateway and evaluation to audit', async () => {
  const workspace = await Workspace.create(stack.info);
  const { revision } = await workspace.policy({
    name: 'guard',
    rules: [{ label: 'no deleting', verdict: 'deny' }],
  });
  const { traceId, spanId, traceparent } = callerSpan();

  const { decision_id } = await (
    await workspace.runner()
  ).evaluate({ tool_name: 'delete_user' }, 'http', { traceparent });

  const { gateway, evaluation, audit } = await awaitTrace(traceId, 3);
  expect([gateway.parentSpanId, evaluation.parentSpanId, audit.parentSpanId]).toEqual([
    spanId,
    gateway.spanId,
    evaluation.spanId,
  ]);
  expect(audit.links).toMatchObject([{ traceId, spanId: evaluation.spanId }]);
  expect(evaluation.attributes).toMatchObject({
    'gen_ai.tool.name': 'delete_user',
    'toolwarden.verdict': 'deny',
    'security_rule.name': 'no deleting',
    'security_rule.ruleset.name': 'guard',
    'toolwarden.policy.revision': revision,
    'toolwarden.decision.id': decision_id,
  });
  // A denial is not an error.
  expect([gateway, evaluation].map(({ status }) => status.code ?? 0)).toEqual([0, 0]);
  expect(await workspace.events(`trace_id=${traceId}`)).toMatchObject([{ decision_id }]);
});

test('calls that share a batch keep their own traces, however the header is spelt', async () => {
  const runner = await (await Workspace.create(stack.info)).runner();
  const unsampled = callerSpan('00');
  await runner.evaluate({ tool_name: 't' }, 'nats', { traceparent: unsampled.traceparent });
  const callers = ['traceparent', 'Traceparent', 'TRACEPARENT'].map((header) => ({
    header,
    ...callerSpan(),
  }));

  await Promise.all(
    callers.map(({ header, traceparent }) =>
      runner.evaluate({ tool_name: 't' }, 'nats', { [header]: traceparent }),
    ),
  );

  for (const { traceId, spanId } of callers) {
    const { evaluation, audit } = await awaitTrace(traceId, 2);
    expect([evaluation.parentSpanId, audit.parentSpanId]).toEqual([spanId, evaluation.spanId]);
  }
  expect(spansOf(unsampled.traceId)).toEqual([]);
});

test('metrics are exported too', async () => {
  await (await (await Workspace.create(stack.info)).runner()).evaluate({ tool_name: 't' });
  await eventually(() => {
    const scopes = exported
      .flatMap(({ resourceMetrics = [] }) => resourceMetrics)
      .flatMap(({ scopeMetrics }) => scopeMetrics);
    const names = scopes.flatMap(({ metrics }) => metrics).map(({ name }) => name);
    expect(names).toEqual(
      expect.arrayContaining([
        'toolwarden.decisions',
        'toolwarden.request.duration',
        'toolwarden.consumer.lag',
      ]),
    );
  });
});

test('no token, key or secret reaches an event, a log, a span or a table', async () => {
  const { info } = stack;
  const onStream: string[] = [];
  const service = await connectAsService(info);
  service.subscribe('firewall.v1.record.>', {
    callback: (_error, message) => void onStream.push(message.string()),
  });
  await service.flush();

  const workspace = await Workspace.create(info);
  const runner = await workspace.runner();
  const { key, nats_creds } = runner.issued;
  const seed = /^SU\w+$/m.exec(nats_creds)?.[0] as string;
  const secrets = [...Object.values(SECRETS), key, seed, workspace.token, info.operator_token];
  const labels = [
    'tool_name',
    'skill_name',
    'target',
    'artifact',
    'destination',
    'cwd',
    'model',
    'request_id',
    'run_id',
    'session_id',
    'runner_id',
  ];

  for (const secret of secrets) {
    const call = {
      ...Object.fromEntries(labels.map((label) => [label, secret])),
      arguments: { deep: [{ [secret]: `use ${secret}` }] },
    };
    expect((await runner.evaluate(call, 'http')).allowed).toBe(true);
    await runner.evaluate({ tool_name: 't', [secret]: 1 });
    await runner.evaluate(`{"tool_name": ${secret}}`);
    await http('GET', `${info.gateway_url}/${encodeURIComponent(secret)}?key=${encodeURIComponent(secret)}`);
    await workspace.api('GET', `/firewall/events?${encodeURIComponent(secret)}=1`);
  }
  const last = callerSpan();
  await runner.evaluate({ tool_name: 't', arguments: { ...PERSONAL_DATA, password: 'hunter2' } }, 'http', {
    traceparent: last.traceparent,
  });
  await awaitTrace(last.traceId, 3);
  await service.close();

  const tables = await sql(
    info.stores.DATABASE_URL,
    "SELECT schema_to_xml('public', true, false, '') AS dump",
  );
  const places = {
    stream: onStream.join(),
    logs: allLogs(stack.directory),
    telemetry: JSON.stringify(exported),
    tables: tables[0].dump,
    answers: JSON.stringify([
      await workspace.events(),
      await workspace.ok('GET', '/keys'),
      await workspace.ok('GET', '/members'),
    ]),
  };
  const storePasswords = [info.stores.DATABASE_URL, info.stores.REDIS_URL].map(
    (url) => new URL(url).password,
  );
  const planted = [...secrets, ...storePasswords, ...Object.values(PERSONAL_DATA), 'hunter2'].map(
    (text) => text.split('\n')[1] ?? text,
  );
  for (const [place, text] of Object.entries(places)) {
    expect([place, text.includes('[redacted:github_token]')]).toEqual([place, true]);
    expect([place, planted.filter((secret) => text.includes(secret))]).toEqual([place, []]);
  }
});

test("a hold joins the runner's trace, with none of the call's secrets on a span, event or notice", async () => {
  const site = await Publishing.create({}, stack.info);
  await site.setRules([{ label: 'all', verdict: 'pending_approval' }]);
  const { url, received } = await startReceiver();
  await site.workspace.ok('POST', '/firewall/webhooks', { url, allow_private: true });
  const { traceId, traceparent } = callerSpan();
  const secret = SECRETS.github_token;
  const fields = [
    'tool_name',
    'skill_name',
    'target',
    'artifact',
    'destination',
    'cwd',
    'run_id',
    'operation_id',
    'attempt_id',
  ];
  const call = {
    ...Object.fromEntries(fields.map((field) => [field, `a ${secret}`])),
    arguments: { secret },
  };

  const { approval } = await site.runner.evaluate(call, 'nats', { traceparent });
  // Two of them register the skill, which is seen for the first time.
  await eventually(() => expect(spansOf(traceId)).toHaveLength(6));
  const named = (name: string) => spansOf(traceId).find((span) => span.name === name);
  const [evaluation, admission] = [
    named('process firewall.v1.evaluate'),
    named('process firewall.v1.internal.admit'),
  ];
  expect(evaluation.attributes['toolwarden.approval.id']).toBe(approval.id);
  expect([admission.parentSpanId, named('record approval').parentSpanId]).toEqual([
    evaluation.spanId,
    admission.spanId,
  ]);

  await site.review('approve', approval.id, `fine, but rotate ${secret}`);
  expect(await site.codeOf({ ...call, approval_id: approval.id })).toBe('approved');
  const events = await site.workspace.awaitEvents(5, `approval_id=${approval.id}`);
  await eventually(() => expect(received).toHaveLength(1));
  expect(
    JSON.stringify([exported, events, received, await site.read(approval.id)]) + allLogs(stack.directory),
  ).not.toContain(secret);
  expect(await metric(stack.info.approvals_urls, 'toolwarden_approvals_total{state="consumed"')).toEqual([1]);
});
