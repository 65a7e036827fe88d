import type { Peer } from './peer';
import { cerbosProgram } from './programs';

interface Reply {
  results?: { actions: Record<string, string> }[];
}

const AUDIT_FILE = 'audit.log';
const EFFECTS: Record<string, boolean> = { EFFECT_ALLOW: true, EFFECT_DENY: false };

/** A tool is an action on one kind of resource. The audit log has decisions only, in a plain file. */
export function cerbos(ruleCount: number): Peer<Reply> {
  const rules = Array.from({ length: ruleCount }, (_unused, k) => ({
    actions: [`t${k}`],
    effect: 'EFFECT_ALLOW',
    roles: ['agent'],
    condition: { match: { expr: `request.resource.attr.amount < ${k + 100}` } },
  }));
  const policy = {
    apiVersion: 'api.cerbos.dev/v1',
    resourcePolicy: { version: 'default', resource: 'tool', rules },
  };
  const settings = {
    server: { grpcListenAddr: 'unix:grpc.sock' },
    storage: { driver: 'disk', disk: { directory: 'policies', watchForChanges: false } },
    telemetry: { disabled: true },
    audit: {
      enabled: true,
      accessLogsEnabled: false,
      decisionLogsEnabled: true,
      backend: 'file',
      file: { path: AUDIT_FILE },
    },
  };
  return {
    name: 'Cerbos, audit log',
    program: cerbosProgram(),
    files: { 'policies/tool.json': JSON.stringify(policy), 'cerbos.yaml': JSON.stringify(settings) },
    args: (address) => [
      ...['server', '--config=cerbos.yaml', '--log-level=error'],
      `--set=server.httpListenAddr=${address}`,
    ],
    path: '/api/check/resources',
    request: ({ tool_name, arguments: attr, request_id, runner_id, run_id, session_id }) => ({
      requestId: request_id,
      principal: { id: runner_id, roles: ['agent'], attr: { session_id } },
      resources: [{ actions: [tool_name], resource: { kind: 'tool', id: run_id, attr } }],
    }),
    isAllowed: ({ results }, { tool_name }) => EFFECTS[results?.[0]?.actions[tool_name] ?? ''],
    log: { file: AUDIT_FILE, mark: '"checkResources"' },
  };
}
