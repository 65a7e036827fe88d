import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  type Acceptance,
  type McpServer,
  type Page,
  type PinnedTool,
  type PinQuery,
  Refusal,
  type ServerSighting,
  type Sighting,
} from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import { redactSecrets } from '@toolwarden/detectors';
import { In } from 'typeorm';
import type { Actor } from '../access/actor';
import { type Change, Changes } from '../changes/changes';
import { describePins } from './pin-view';
import { findServer, insertServer } from './server-store';
import { servers, tools } from './tables';

const OFFER = `
  INSERT INTO mcp_tools AS tool (server_id, name, offered_digest, offered)
  SELECT $1, name, digest, definition::json FROM unnest($2::text[], $3::text[], $4::text[]) seen (name, digest, definition)
  ON CONFLICT (server_id, name) DO UPDATE SET (offered_digest, offered) = (excluded.offered_digest, excluded.offered)
    WHERE tool.offered_digest IS DISTINCT FROM excluded.offered_digest
  RETURNING name, state`;

// An accepted tool keeps its pin while it is gone, so that leaving and coming back changed is a change.
const WITHDRAW = `
  WITH forgotten AS (
    DELETE FROM mcp_tools WHERE server_id = $1 AND name <> ALL($2) AND accepted_digest IS NULL RETURNING name
  ), gone AS (
    UPDATE mcp_tools SET (offered, offered_digest) = (NULL, NULL)
    WHERE server_id = $1 AND name <> ALL($2) AND state IN ('accepted', 'changed') RETURNING name
  )
  SELECT name, 'gone' AS state FROM (TABLE forgotten UNION ALL TABLE gone) withdrawn`;

const ACCEPT = `
  UPDATE mcp_tools SET (accepted, accepted_digest) = (offered, offered_digest)
  WHERE server_id = $1 AND name = ANY($2)`;

const RECOUNT = `
  UPDATE mcp_servers SET is_pinned = true, (tool_count, withheld_count) = (
    SELECT count(offered_digest), count(*) FILTER (WHERE state IN ('new', 'changed'))
    FROM mcp_tools WHERE server_id = $1
  ) WHERE id = $1`;

const NAMES_ON_RECORD = 50;
const forRecord = (names: string[]) => names.slice(0, NAMES_ON_RECORD).map((name) => redactSecrets(name));

/** What each server offers, beside what a developer has accepted of it. */
@Injectable()
export class PinStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
  ) {}

  async list(
    workspaceId: string,
    server_id: string,
    { state, ...page }: PinQuery,
  ): Promise<Page<PinnedTool>> {
    const { manager } = this.database;
    await findServer(manager, workspaceId, server_id);
    const wanted = state === 'withheld' ? In(['new', 'changed']) : state;
    const rows = await pageOf(manager, tools, { server_id, ...(wanted && { state: wanted }) }, page);
    return { ...rows, items: await describePins(rows.items) };
  }

  /** By digest, so that nobody accepts a definition that they have not been shown. */
  accept(actor: Actor, server_id: string, { tools: read }: Acceptance): Promise<McpServer> {
    return this.changes.make(actor, async (change) => {
      const { manager } = change;
      const server = await findServer(manager, actor.workspaceId, server_id);
      const rows = await manager.find(tools, {
        where: { server_id },
        select: { server_id: true, name: true, digest: true },
      });
      const offered = new Map(rows.map(({ name, digest }) => [name, digest]));
      const stale = read.findIndex(({ name, digest }) => offered.get(name) !== digest);
      if (stale >= 0)
        throw new Refusal('conflict', `tools[${stale}]: the server does not offer that definition now`);
      const names = read.map(({ name }) => name);
      await manager.query(ACCEPT, [server_id, names]);
      await manager.query(RECOUNT, [server_id]);
      change.record('mcp_server.tools_accepted', server, { count: names.length, tools: forRecord(names) });
      return findServer(manager, actor.workspaceId, server_id);
    });
  }

  takeSighting(actor: Actor, { workspace_id, name, revision, sighting }: ServerSighting): Promise<void> {
    return this.changes.make(actor, async (change) => {
      const { manager } = change;
      if (
        revision === null &&
        !(await manager.existsBy(servers, { workspace_id, name, transport: 'stdio' }))
      ) {
        const access = { auth_mode: 'none', allow_private: false } as const;
        await insertServer(change, {
          id: randomUUID(),
          name,
          transport: 'stdio',
          endpoint: null,
          enabled: true,
          ...access,
        });
      }
      const where = { workspace_id, name, ...(revision && { revision }) };
      const server = await manager.findOne(servers, {
        where,
        select: { id: true, name: true, is_pinned: true },
      });
      // It was seen with settings that have changed since.
      if (!server) return;
      const { tools: offered, ...status } = sighting;
      await manager.update(servers, { id: server.id }, { ...status, probed_at: change.now });
      if (offered) await this.offer(change, server, offered);
    });
  }

  private async offer(
    change: Change,
    server: McpServer & { is_pinned?: boolean },
    offered: NonNullable<Sighting['tools']>,
  ): Promise<void> {
    const query = (sql: string, ...values: unknown[]) =>
      change.manager.query<Pick<PinnedTool, 'name' | 'state'>[]>(sql, [server.id, ...values]);
    const names = offered.map(({ definition }) => definition.name);
    const [digests, texts] = [
      offered.map(({ digest }) => digest),
      offered.map(({ definition }) => JSON.stringify(definition)),
    ];
    const moved = [...(await query(OFFER, names, digests, texts)), ...(await query(WITHDRAW, names))];
    if (!server.is_pinned) {
      await query(ACCEPT, names);
      change.record('mcp_server.pinned', server, { count: names.length, tools: forRecord(names) });
    } else if (moved.length > 0) {
      const now = (wanted: PinnedTool['state']) =>
        forRecord(moved.filter(({ state }) => state === wanted).map(({ name }) => name));
      const details = {
        changed: now('changed'),
        added: now('new'),
        gone: now('gone'),
        restored: now('accepted'),
      };
      change.record('mcp_server.tools_changed', server, details);
    }
    await query(RECOUNT);
  }
}
