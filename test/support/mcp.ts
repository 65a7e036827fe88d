import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { type Generation, McpUpstream, type UpstreamOptions } from './mcp-upstream';
import { eventually, shared } from './stack';
import { type Runner, Workspace } from './workspace';

const toClose: (() => unknown)[] = [];
afterEach(async () => {
  for (const close of toClose.splice(0).reverse()) await close();
});

export async function startUpstream(options: UpstreamOptions = {}) {
  const upstream = await new McpUpstream(options).listen();
  toClose.push(() => upstream.stop());
  return upstream;
}

export const textOf = (result: any): string => result.content.map(({ text }: any) => text).join('');
export const approvalOf = (result: any): string => result._meta['toolwarden/decision'].approval.id;
export const namesOf = async (client: Client) =>
  (await client.listTools(undefined, { cacheMode: 'bypass' })).tools.map(({ name }) => name);

interface Connection {
  generation?: Generation;
  query?: string;
  headers?: Record<string, string>;
  capabilities?: object;
  listChanged?: object;
  runner?: Runner;
  fetch?: typeof fetch;
  gateway?: string;
}

/** A workspace with a key, as an agent and an admin use its MCP gateway. */
export class Gateway {
  private constructor(
    readonly workspace: Workspace,
    readonly runner: Runner,
  ) {}

  static async create(policy?: object, stack = shared, workspace?: Workspace) {
    workspace ??= await Workspace.create(stack);
    if (policy) await workspace.policy({ default_verdict: 'allow', ...policy });
    return new Gateway(workspace, await workspace.runner());
  }

  get url() {
    return `${this.workspace.stack.gateway_url}/api/v1/firewall/mcp`;
  }

  /** On a busy machine, the first probe may outlast the request. */
  async register(name: string, { url }: { url: string }, fields = {}) {
    const { id } = await this.workspace.ok('POST', '/firewall/mcp_servers', {
      name,
      endpoint: url,
      allow_private: true,
      ...fields,
    });
    return eventually(async () => {
      const server = await this.workspace.ok('GET', `/firewall/mcp_servers/${id}`);
      expect(server.status).not.toBe('unknown');
      return server;
    });
  }

  async add(name: string, options?: UpstreamOptions, fields = {}) {
    const upstream = await startUpstream(options);
    const { id } = await this.register(name, upstream, fields);
    return Object.assign(upstream, { path: `/firewall/mcp_servers/${id}` });
  }

  async connect({
    generation,
    query = '',
    headers,
    runner = this.runner,
    fetch,
    gateway,
    ...options
  }: Connection = {}) {
    const mode = generation === '2026-07-28' ? 'auto' : 'legacy';
    const client = new Client({ name: 'agent', version: '1' }, { versionNegotiation: { mode }, ...options });
    const requestInit = { headers: { authorization: `Bearer ${runner.issued.key}`, ...headers } };
    const url = new URL(`/api/v1/firewall/mcp${query}`, gateway ?? this.url);
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit, fetch }));
    expect(client.getNegotiatedProtocolVersion()).toBe(generation ?? '2025-11-25');
    toClose.push(() => client.close());
    return client;
  }

  review(decision: 'approve' | 'reject', id: string) {
    return this.workspace.ok('POST', `/firewall/approvals/${id}/${decision}`, { reason: 'reviewed' });
  }

  pendingApproval(): Promise<any> {
    return eventually(async () => {
      const { items } = await this.workspace.ok('GET', '/firewall/approvals?state=pending');
      expect(items).toHaveLength(1);
      return items[0];
    });
  }

  async acceptAll({ path }: { path: string }) {
    const { items } = await this.workspace.ok('GET', `${path}/tools?state=withheld`);
    return this.workspace.ok('POST', `${path}/accept`, {
      tools: items.map(({ name, digest }: any) => ({ name, digest })),
    });
  }
}
