import { Injectable } from '@nestjs/common';
import { type KeyContext, RevisionCache } from '@toolwarden/configuration';
import type { DeclaredAction } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { Reachable } from '../outbound/channels';
import { type StdioServer, StdioServers } from './stdio-servers';

export interface Pin {
  offered: string | null;
  accepted: string | null;
}

export interface ServerEntry {
  workspace_id: string;
  name: string;
  /** Changes with the settings that a connection is made with, and when the server is registered anew. */
  identity: string;
  connection: (Reachable & { endpoint: string }) | StdioServer;
  /** Undefined until its tools have first been seen. */
  pins: Map<string, Pin> | undefined;
}

export type ActionEntry = Reachable & Omit<DeclaredAction, 'created_at'>;

/** What is enabled in one workspace. */
export interface Upstreams {
  servers: Map<string, ServerEntry>;
  actions: Map<string, ActionEntry>;
}

interface ServerRow extends Reachable {
  name: string;
  endpoint: string | null;
  enabled: boolean;
  is_pinned: boolean;
  pins: [string, Pin][] | null;
}

const READ_WORKSPACE = 'SELECT id, name FROM workspaces WHERE id = $1';
const READ_ACTIONS = 'SELECT * FROM actions WHERE workspace_id = $1 AND enabled ORDER BY position';
const READ_SERVERS = `
  SELECT id, workspace_id, name, endpoint, sealed_auth, allow_private, enabled, revision, is_pinned, (
    SELECT json_agg(json_build_array(name, json_build_object('offered', offered_digest, 'accepted', accepted_digest)))
    FROM mcp_tools WHERE server_id = server.id
  ) AS pins
  FROM mcp_servers server WHERE workspace_id = $1`;

/** Every change to a server, a pin or an action gives its workspace a new revision. */
@Injectable()
export class Directory {
  private readonly cache = new RevisionCache((workspaceId) => this.read(workspaceId));

  constructor(
    private readonly database: Database,
    private readonly programs: StdioServers,
  ) {}

  async at(key: KeyContext): Promise<Upstreams> {
    return this.cache.at(key);
  }

  async read(workspace_id: string): Promise<Upstreams> {
    const [workspaces, rows, actions] = await Promise.all([
      this.database.prepared<{ id: string; name: string }>('read workspace', READ_WORKSPACE, [workspace_id]),
      this.database.prepared<ServerRow>('read servers', READ_SERVERS, [workspace_id]),
      this.database.prepared<ActionEntry>('read actions', READ_ACTIONS, [workspace_id]),
    ]);
    const servers: ServerEntry[] = [];
    const pinsOf = (row: ServerRow | undefined) => (row?.is_pinned ? new Map(row.pins) : undefined);
    for (const row of rows) {
      const { name, endpoint, enabled, revision: identity } = row;
      if (enabled && endpoint !== null)
        servers.push({ workspace_id, name, identity, connection: { ...row, endpoint }, pins: pinsOf(row) });
    }
    for (const connection of workspaces.flatMap((workspace) => this.programs.in(workspace))) {
      const { name } = connection;
      const row = rows.find((candidate) => candidate.name === name);
      if (!row || (row.enabled && row.endpoint === null))
        servers.push({
          workspace_id,
          name,
          identity: `${workspace_id} ${name}`,
          connection,
          pins: pinsOf(row),
        });
    }
    servers.sort((left, right) => (left.name < right.name ? -1 : 1));
    return {
      servers: new Map(servers.map((server) => [server.name, server])),
      actions: new Map(actions.map((action) => [action.name, action])),
    };
  }
}
