import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { Controller, Get, Module } from '@nestjs/common';
import { PATTERN_METADATA } from '@nestjs/microservices/constants';
import { ROLES, SUBJECTS } from '@toolwarden/contracts';
import { declaredRoutes } from '@toolwarden/service';
import { AnomalyModule } from '../apps/anomaly/src/anomaly.module';
import { ApprovalsModule } from '../apps/approvals/src/approvals.module';
import { AuditModule } from '../apps/audit/src/audit.module';
import { ControlModule } from '../apps/control/src/control.module';
import { EvaluationModule } from '../apps/evaluation/src/evaluation.module';
import { GatewayModule } from '../apps/gateway/src/gateway.module';
import { shared } from './support/stack';
import { http, Workspace } from './support/workspace';

const MODULES = [AnomalyModule, ApprovalsModule, AuditModule, ControlModule, EvaluationModule, GatewayModule];
const guardedRoutes = declaredRoutes(ControlModule).filter(({ caller }) => caller !== 'anyone');

describe('declared callers', () => {
  test('every route has one, and only the probes and the ways to sign in are open to anyone', () => {
    const open = MODULES.flatMap(declaredRoutes).filter(({ caller }) => caller === 'anyone');
    expect(new Set(open.map(({ path }) => path))).toEqual(
      new Set(['/healthz', '/readyz', '/metrics', '/api/session', '/api/oidc/start', '/api/oidc/callback']),
    );
  });

  test('a route without one is caught', () => {
    @Controller()
    class Careless {
      @Get('/secrets')
      leak() {}
    }
    @Module({ controllers: [Careless] })
    class Feature {}
    @Module({ imports: [Feature] })
    class Root {}
    expect(() => declaredRoutes(Root)).toThrow('the route leak declares no caller');
  });

  test('every subject that a service answers has one', () => {
    const subjectsOf = (module: any): string[] => [
      ...(Reflect.getMetadata('controllers', module) ?? [])
        .flatMap(({ prototype }: any) => Object.getOwnPropertyNames(prototype).map((name) => prototype[name]))
        .flatMap((handler: any) => Reflect.getMetadata(PATTERN_METADATA, handler) ?? []),
      ...(Reflect.getMetadata('imports', module) ?? []).flatMap((entry: any) =>
        subjectsOf(entry.module ?? entry),
      ),
    ];
    expect(new Set(MODULES.flatMap(subjectsOf))).toEqual(new Set(Object.keys(SUBJECTS)));
  });

  test('reading takes a viewer, writing a developer, and members, keys, webhooks, exports, actions and providers an admin', () => {
    for (const { method, path, caller } of guardedRoutes) {
      const reads = method === 'GET' || /\/(?:test|backtest|simulate|suggest|sign-in-links)\b/.test(path);
      const expected = /workspaces|sealing/.test(path)
        ? 'operator'
        : /members|keys|webhooks|reveal|export/.test(path) || (/actions|providers/.test(path) && !reads)
          ? 'admin'
          : reads
            ? 'viewer'
            : 'developer';
      expect([method, path, caller]).toEqual([method, path, expected]);
    }
  });

  test('each control route lets in its caller and nobody below', async () => {
    const admin = await Workspace.create();
    const tokens = {
      viewer: (await admin.member('viewer')).token,
      developer: (await admin.member('developer')).token,
      admin: admin.token,
      operator: shared.operator_token,
    };
    const agentKey = (await admin.runner()).issued.key;

    for (const { method, path, caller } of guardedRoutes) {
      // The unknown field ends at once what would otherwise stream.
      const url = `${shared.control_url}${path.replace(/:\w+/g, randomUUID())}?unknown=1`;
      const statusWith = async (token?: string) =>
        (await http(method, url, token, method === 'GET' ? undefined : '[]')).status;
      expect([path, await statusWith(), await statusWith(agentKey)]).toEqual([path, 401, 401]);
      for (const [who, token] of Object.entries(tokens)) {
        const isLetIn =
          who === caller ||
          (caller !== 'operator' && ROLES.indexOf(who as any) > ROLES.indexOf(caller as any));
        const status = await statusWith(token);
        expect([method, path, who, [200, 400, 404].includes(status) ? 'in' : status]).toEqual([
          method,
          path,
          who,
          isLetIn ? 'in' : 403,
        ]);
      }
    }
  });

  test('the OpenAPI page describes every route of both doors', async () => {
    expect((await http('GET', `${shared.control_url}/api/docs`)).body).toContain('swagger-ui');
    const { paths } = (await http('GET', `${shared.control_url}/api/openapi.json`)).body;
    for (const { method, path, caller } of [ControlModule, GatewayModule].flatMap(declaredRoutes)) {
      expect(paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()]['x-caller']).toBe(caller);
    }
  });
});

test('one workspace sees and changes nothing of another', async () => {
  const [mine, theirs] = [await Workspace.create(), await Workspace.create()];
  const rule = { label: 'their rule', verdict: 'deny' };
  const policy = await theirs.policy({ name: 'their policy', rules: [rule] });
  const runner = await theirs.runner();
  const member = await theirs.ok('POST', '/members', { name: 'their member', role: 'viewer' });
  const { decision_id } = await runner.evaluate({ tool_name: 'their_tool' });
  await theirs.awaitEvents(1);
  const ownRunner = await mine.runner();
  const ownPolicy = await mine.policy({ default_verdict: 'allow' });
  const revisionBefore = (await theirs.ok('GET', '')).revision;

  const policyPath = `/firewall/policies/${policy.id}`;
  const attempts: [string, string, object?][] = [
    ['GET', policyPath],
    ['PUT', policyPath, { name: 'taken' }],
    ['DELETE', policyPath],
    ['GET', `${policyPath}/revisions`],
    ['GET', `${policyPath}/revisions/${policy.revision}`],
    ['POST', `${policyPath}/revisions/${policy.revision}/restore`],
    ['GET', `/firewall/policies/${ownPolicy.id}/revisions/${policy.revision}`],
    ['POST', `/firewall/policies/${ownPolicy.id}/revisions/${policy.revision}/restore`],
    ['GET', `/firewall/rules?policy_id=${policy.id}`],
    ['POST', '/firewall/rules', { ...rule, label: 'new', policy_id: policy.id }],
    ['PUT', '/firewall/rules/1', { ...rule, policy_id: policy.id }],
    ['DELETE', `/firewall/rules/1?policy_id=${policy.id}`],
    ['POST', '/firewall/test', { policy_id: policy.id, call: { tool_name: 't' } }],
    ['POST', '/keys', { name: 'k', firewall_policy_id: policy.id }],
    ['PATCH', `/keys/${ownRunner.issued.id}`, { firewall_policy_id: policy.id }],
    ['GET', `/keys/${runner.issued.id}`],
    ['PATCH', `/keys/${runner.issued.id}`, { firewall_policy_id: null }],
    ['DELETE', `/keys/${runner.issued.id}`],
    ['PATCH', `/members/${member.id}`, { role: 'admin' }],
    ['DELETE', `/members/${member.id}`],
  ];
  for (const [method, path, body] of attempts)
    expect([method, path, (await mine.api(method, path, body)).status]).toEqual([method, path, 404]);

  const seen = await Promise.all(
    ['', '/keys', '/members', '/firewall/policies', '/firewall/events', '/firewall/status'].map((path) =>
      mine.ok('GET', path),
    ),
  );
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(['their', theirs.id, runner.issued.id].join('|')));
  expect(await mine.events(`decision_id=${decision_id}`)).toEqual([]);
  expect((await mine.api('GET', `/firewall/events?workspace_id=${theirs.id}`)).status).toBe(400);
  // The two keys have the same subject.
  expect((await ownRunner.ask('nats', 'outcome', { decision_id, outcome: 'ok' })).error.code).toBe(
    'not_found',
  );
  expect((await ownRunner.evaluate({ tool_name: 'their_tool' })).verdict).toBe('allow');
  expect((await theirs.ok('GET', '')).revision).toBe(revisionBefore);
});

test('a change of role or a removal binds the next request, and the last admin stays', async () => {
  const admin = await Workspace.create();
  const colleague = await admin.member('developer');
  const [own, other] = await Promise.all(
    [admin, colleague].map(async (each) => (await each.ok('GET', '')).member.id),
  );

  expect((await admin.api('DELETE', `/members/${own}`)).status).toBe(409);
  expect((await admin.api('PATCH', `/members/${own}`, { role: 'viewer' })).status).toBe(409);
  await admin.ok('PATCH', `/members/${other}`, { role: 'viewer' });
  expect((await colleague.api('POST', '/firewall/policies', { name: 'p' })).status).toBe(403);
  await admin.ok('DELETE', `/members/${other}`);
  expect((await colleague.api('GET', '')).status).toBe(401);
});
