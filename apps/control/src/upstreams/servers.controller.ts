import { Controller } from '@nestjs/common';
import {
  type Acceptance,
  acceptanceSchema,
  type McpServer,
  type NewServer,
  newServerSchema,
  type Page,
  type PageQuery,
  pageQuerySchema,
  pageSchema,
  type PinnedTool,
  pinnedToolSchema,
  type PinQuery,
  pinQuerySchema,
  type ServerChange,
  serverChangeSchema,
  serverSchema,
  serverSightingSchema,
} from '@toolwarden/contracts';
import {
  Answers,
  type BusRequest,
  messageIn,
  PathId,
  Route,
  ValidBody,
  ValidQuery,
} from '@toolwarden/service';
import { Acting, type Actor, serviceActor } from '../access/actor';
import { PinStore } from './pin-store';
import { ServerStore } from './server-store';

const ALL = '/api/workspace/firewall/mcp_servers';
const ONE = `${ALL}/:id`;
const CHANGES = { caller: 'developer', response: serverSchema } as const;

@Controller()
export class ServersController {
  constructor(
    private readonly servers: ServerStore,
    private readonly pins: PinStore,
  ) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'viewer',
    summary: 'List the MCP servers',
    query: pageQuerySchema,
    response: pageSchema(serverSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: PageQuery): Promise<Page<McpServer>> {
    return this.servers.list(actor.workspaceId, query);
  }

  @Route({
    ...CHANGES,
    method: 'POST',
    path: ALL,
    summary: 'Register an MCP server and pin its tools. A credential or allow_private takes an admin',
    status: 201,
    body: newServerSchema,
  })
  create(@Acting() actor: Actor, @ValidBody() server: NewServer): Promise<McpServer> {
    return this.servers.create(actor, server);
  }

  @Route({
    method: 'GET',
    path: ONE,
    caller: 'viewer',
    summary: 'Read an MCP server',
    response: serverSchema,
  })
  get(@Acting() actor: Actor, @PathId() id: string): Promise<McpServer> {
    return this.servers.get(actor.workspaceId, id);
  }

  @Route({
    ...CHANGES,
    method: 'PATCH',
    path: ONE,
    summary: 'Change the fields that are given',
    body: serverChangeSchema,
  })
  update(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidBody() change: ServerChange,
  ): Promise<McpServer> {
    return this.servers.update(actor, id, change);
  }

  @Route({
    method: 'DELETE',
    path: ONE,
    caller: 'developer',
    summary: 'Delete a server and its pins',
    status: 204,
  })
  remove(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    return this.servers.remove(actor, id);
  }

  @Route({ ...CHANGES, method: 'POST', path: `${ONE}/probe`, summary: 'Ask a server for its tools now' })
  probe(@Acting() actor: Actor, @PathId() id: string): Promise<McpServer> {
    return this.servers.probe(actor, id);
  }

  @Route({
    method: 'GET',
    path: `${ONE}/tools`,
    caller: 'viewer',
    summary: "List a server's tools, with what changed in each",
    query: pinQuerySchema,
    response: pageSchema(pinnedToolSchema),
  })
  tools(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidQuery() query: PinQuery,
  ): Promise<Page<PinnedTool>> {
    return this.pins.list(actor.workspaceId, id, query);
  }

  @Route({
    ...CHANGES,
    method: 'POST',
    path: `${ONE}/accept`,
    summary: 'Accept new and changed tools',
    body: acceptanceSchema,
  })
  accept(@Acting() actor: Actor, @PathId() id: string, @ValidBody() read: Acceptance): Promise<McpServer> {
    return this.pins.accept(actor, id, read);
  }

  @Answers('internal.servers.sighted')
  async sighted(request: BusRequest): Promise<object> {
    const seen = messageIn(request, serverSightingSchema);
    await this.pins.takeSighting(serviceActor('gateway', seen.workspace_id, request.span), seen);
    return {};
  }
}
