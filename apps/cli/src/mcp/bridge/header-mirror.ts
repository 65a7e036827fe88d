import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { JSONRPCRequest, JSONRPCResponse, Tool } from '@modelcontextprotocol/client';
import { paramHeadersOf } from '@toolwarden/mcp-headers';
import type { GatewayLink } from './gateway-link';

const HEADER_MISMATCH = -32020;

/** Over HTTP, 2026-07-28 repeats marked arguments in headers. A stdio client sends none, so we do. */
export class HeaderMirror {
  private readonly schemas = new Map<unknown, unknown>();

  constructor(private readonly link: GatewayLink) {}

  async ask(request: JSONRPCRequest, text: string, signal: AbortSignal): Promise<JSONRPCResponse> {
    if (request.method === 'tools/call') return this.call(request, text, signal);
    const answer = await this.link.ask(request, text, signal);
    if (request.method === 'tools/list' && 'result' in answer)
      for (const { name, inputSchema } of answer.result.tools as Tool[]) this.schemas.set(name, inputSchema);
    return answer;
  }

  private async call(request: JSONRPCRequest, text: string, signal: AbortSignal): Promise<JSONRPCResponse> {
    const { name, arguments: given, _meta } = request.params ?? {};
    const headers = paramHeadersOf(this.schemas.get(name), given);
    const answer = await this.link.ask(request, text, signal, headers);
    if (!('error' in answer) || answer.error.code !== HEADER_MISMATCH) return answer;

    // The call did not run. The client knew the tool from an earlier process, or its schema has changed.
    const params = { _meta: { ..._meta, progressToken: undefined } };
    const listing = { jsonrpc: '2.0', id: randomUUID(), method: 'tools/list', params } as const;
    await this.ask(listing, JSON.stringify(listing), signal);
    const renewed = paramHeadersOf(this.schemas.get(name), given);
    return isDeepStrictEqual(renewed, headers) ? answer : this.link.ask(request, text, signal, renewed);
  }
}
