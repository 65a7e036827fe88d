import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  invalidRequest,
  type McpServer,
  type NewServer,
  type Page,
  type PageQuery,
  Refusal,
  type ServerChange,
} from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../access/actor';
import { type Change, Changes } from '../changes/changes';
import { ServiceClient } from '../service-client';
import { refuseIfNoRoom } from './names';
import { servers } from './tables';
import { type Access, UpstreamAccess } from './upstream-access';

const PROBE_TIMEOUT_MS = 25_000;
const FIRST_PROBE_WAIT_MS = 5_000;
const UNPROBED = { status: 'unknown', status_detail: null } as const;

type Registration = Pick<McpServer, 'id' | 'name' | 'transport' | 'endpoint' | 'enabled'> & Access;

export async function findServer(
  manager: EntityManager,
  workspace_id: string,
  id: string,
): Promise<McpServer> {
  const server = await manager.findOneBy(servers, { workspace_id, id });
  if (!server) throw new Refusal('not_found', 'no such server');
  return server;
}

export async function insertServer(change: Change, server: Registration): Promise<void> {
  await refuseIfNoRoom(change, 'servers', server.name);
  await change.manager.insert(servers, {
    ...server,
    ...UNPROBED,
    workspace_id: change.actor.workspaceId,
    revision: randomUUID(),
    tool_count: 0,
    withheld_count: 0,
    created_at: change.now,
  });
  const { transport, endpoint, auth_mode, allow_private } = server;
  change.record('mcp_server.created', server, { transport, endpoint, auth_mode, allow_private });
}

@Injectable()
export class ServerStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly access: UpstreamAccess,
    private readonly gateway: ServiceClient,
  ) {}

  list(workspace_id: string, page: PageQuery): Promise<Page<McpServer>> {
    return pageOf(this.database.manager, servers, { workspace_id }, page);
  }

  get(workspaceId: string, id: string): Promise<McpServer> {
    return findServer(this.database.manager, workspaceId, id);
  }

  async create(actor: Actor, { name, endpoint, enabled = true, ...given }: NewServer): Promise<McpServer> {
    const id = randomUUID();
    const access = await this.access.settle(actor, { id, field: 'endpoint', url: endpoint }, given);
    await this.changes.make(actor, (change) =>
      insertServer(change, { id, name, transport: 'http', endpoint, enabled, ...access }),
    );
    return this.probeBriefly(actor, id);
  }

  async update(actor: Actor, id: string, { enabled, ...given }: ServerChange): Promise<McpServer> {
    await this.changes.make(actor, async (change) => {
      const server = await findServer(change.manager, actor.workspaceId, id);
      const connection = Object.keys(given).length > 0 && (await this.reconnection(actor, server, given));
      await change.manager.update(servers, { id }, { enabled: enabled ?? server.enabled, ...connection });
      const { auth_json, ...shown } = given;
      change.record('mcp_server.updated', server, {
        ...shown,
        enabled,
        credential_changed: auth_json !== undefined,
      });
    });
    return this.probeBriefly(actor, id);
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.changes.make(actor, async (change) => {
      const server = await findServer(change.manager, actor.workspaceId, id);
      // One that the gateway's file still declares would come back with its changed tools accepted.
      if (server.transport === 'stdio' && actor.member?.role !== 'admin')
        throw new Refusal('forbidden', 'forgetting a stdio server takes the role admin');
      await change.manager.delete(servers, { id });
      change.record('mcp_server.deleted', server);
    });
  }

  /** The gateway tells us what it saw before it answers. */
  async probe(actor: Actor, id: string, timeoutMs = PROBE_TIMEOUT_MS): Promise<McpServer> {
    const { name, enabled } = await this.get(actor.workspaceId, id);
    if (!enabled) throw new Refusal('conflict', 'the server is disabled');
    await this.gateway.ask('internal.servers.probe', actor, { name }, timeoutMs);
    return this.get(actor.workspaceId, id);
  }

  private probeBriefly(actor: Actor, id: string): Promise<McpServer> {
    return this.probe(actor, id, FIRST_PROBE_WAIT_MS).catch(() => this.get(actor.workspaceId, id));
  }

  private async reconnection(actor: Actor, server: McpServer, given: Omit<ServerChange, 'enabled'>) {
    if (server.endpoint === null)
      throw invalidRequest([
        { field: '', message: "a stdio server is set in the gateway's file; only enabled can change here" },
      ]);
    const { endpoint = server.endpoint } = given;
    const address = { id: server.id, field: 'endpoint', url: endpoint };
    const access = await this.access.settle(actor, address, given, { ...server, url: server.endpoint });
    return { endpoint, ...access, ...UNPROBED, revision: randomUUID() };
  }
}
