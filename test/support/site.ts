import { createHash } from 'node:crypto';
import { Gateway } from './mcp';
import { startReceiver } from './receiver';
import { shared } from './stack';
import { http } from './workspace';

export const digestOf = (bytes: string | Uint8Array) =>
  `sha256:${createHash('sha256').update(bytes).digest('hex')}`;

export const HOLD_PUBLISH = {
  label: 'publishing needs a person',
  tool_name_glob: 'site.publish',
  verdict: 'pending_approval',
};

interface Options {
  rules?: object[];
  answer?: Parameters<typeof startReceiver>[0];
  action?: object;
  stack?: typeof shared;
}

/** A host on loopback, and a workspace whose action `site.publish` sends it an artifact. */
export async function startSite({
  rules = [],
  answer = (response) => response.writeHead(201).end('live'),
  action,
  stack = shared,
}: Options = {}) {
  const [host, gateway] = [await startReceiver(answer), await Gateway.create({ rules }, stack)];
  const { workspace, runner } = gateway;
  const declared = await workspace.ok('POST', '/firewall/actions', {
    name: 'site.publish',
    request: { method: 'PUT', url: `${host.url}/sites/{{site}}`, artifact: true },
    input_schema: {
      type: 'object',
      properties: { site: { type: 'string' } },
      required: ['site'],
      additionalProperties: false,
    },
    allow_private: true,
    ...action,
  });
  const ask = async (
    method: string,
    path: string,
    body?: unknown,
    { base = stack.gateway_url, key = runner.issued.key, headers = {} } = {},
  ) => (await http(method, `${base}/api/v1/firewall/${path}`, key, body, headers)).body;
  const upload = async (bytes: string | Uint8Array, via?: object) =>
    (await ask('POST', 'artifacts', bytes, via)).artifact as string;
  const request = {
    action: 'site.publish',
    operation_id: 'release-1',
    arguments: { site: 'docs' },
    artifact: await upload('<h1>Docs</h1>'),
  };
  const run = (changes = {}, via?: object) => ask('POST', 'operations', { ...request, ...changes }, via);
  return {
    gateway,
    workspace,
    host,
    declared,
    request,
    ask,
    upload,
    run,
    granted: async () => ({ approval_id: (await gateway.review('approve', (await run()).approval.id)).id }),
    listed: async (query = '') => (await workspace.ok('GET', `/firewall/operations?${query}`)).items as any[],
  };
}
