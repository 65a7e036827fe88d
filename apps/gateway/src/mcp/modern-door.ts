import {
  CLIENT_CAPABILITIES_META_KEY,
  createMcpHandler,
  LOG_LEVEL_META_KEY,
} from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import type { JsonObject } from '@toolwarden/contracts';
import type { Fields } from '../upstreams/audience';
import { ChangeWatch } from './change-watch';
import type { Visit } from './exchange';
import { type ClientView, Servers } from './servers';
import { capabilitiesOf, flagsOf } from './sessions';

const READ_BY_SDK = ['content-type', 'mcp-protocol-version', 'mcp-method', 'mcp-name'];

const view: ClientView = ({ envelope }) => ({
  capabilities: capabilitiesOf(flagsOf((envelope as Fields | undefined)?.[CLIENT_CAPABILITIES_META_KEY])),
  logLevel: (envelope as Fields | undefined)?.[LOG_LEVEL_META_KEY] as string | undefined,
  push: undefined,
});

/** Protocol 2026-07-28: every request stands alone. */
@Injectable()
export class ModernDoor {
  constructor(
    private readonly servers: Servers,
    private readonly changes: ChangeWatch,
  ) {}

  async answer(visit: Visit, message: JsonObject, signal: AbortSignal): Promise<Response> {
    const watch = message.method === 'subscriptions/listen' ? await this.changes.begin(visit) : undefined;
    const handler = createMcpHandler(() => this.servers.for(visit, message, view), { legacy: 'reject' });
    const headers = READ_BY_SDK.flatMap((name) =>
      name in visit.headers ? [[name, String(visit.headers[name])]] : [],
    );
    const request = new Request('http://gateway/', { method: 'POST', headers, signal });
    const response = await handler.fetch(request, { parsedBody: message });
    void watch?.(signal, (list) => handler.notify[`${list}Changed`]()).then(handler.close);
    return response;
  }
}
