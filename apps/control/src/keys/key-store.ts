import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { inboxPrefixOf } from '@toolwarden/bus';
import {
  hashToken,
  invalidRequest,
  type IssuedKey,
  type Key,
  type NewKey,
  newToken,
  type Page,
  type PageQuery,
  Refusal,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../access/actor';
import { type Change, Changes } from '../changes/changes';
import { pageOf } from '../paging';
import { type KeyRow, keys, policies } from '../tables';
import { BusCredentials } from './bus-credentials';

@Injectable()
export class KeyStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly busCredentials: BusCredentials,
  ) {}

  async list(workspaceId: string, query: PageQuery): Promise<Page<Key>> {
    const page = await pageOf(this.database.manager, keys, { workspace_id: workspaceId }, query);
    return { ...page, items: page.items.map(withInbox) };
  }

  get(workspaceId: string, id: string): Promise<Key> {
    return findKey(this.database.manager, workspaceId, id);
  }

  async create(actor: Actor, request: NewKey): Promise<IssuedKey> {
    const { workspaceId } = actor;
    const { name, subject = name, scope, firewall_policy_id } = request;
    const expiresAt = request.expires_at === null ? null : new Date(request.expires_at);
    if (expiresAt && expiresAt <= new Date())
      throw invalidRequest([{ field: 'expires_at', message: 'is in the past' }]);

    const id = randomUUID();
    const key = newToken('key');
    const busUser = await this.busCredentials.issue({ keyId: id, workspaceId, scope, expiresAt });
    return this.changes.make(actor, async (change) => {
      await requirePolicy(change, firewall_policy_id);
      const granted = { subject, scope, firewall_policy_id, expires_at: expiresAt?.toISOString() ?? null };
      const row = { id, name, ...granted, created_at: change.now, revoked_at: null };
      const stored = {
        workspace_id: workspaceId,
        key_hash: hashToken(key),
        bus_user: busUser?.publicKey ?? null,
      };
      await change.manager.insert(keys, { ...row, ...stored });
      change.record('key.created', row, granted);
      return { ...withInbox(row), key, nats_creds: busUser?.creds ?? null };
    });
  }

  attachPolicy(actor: Actor, id: string, firewall_policy_id: string | null): Promise<Key> {
    return this.changes.make(actor, async (change) => {
      const key = await findKey(change.manager, actor.workspaceId, id);
      if (key.revoked_at) throw new Refusal('conflict', 'the key was revoked');
      await requirePolicy(change, firewall_policy_id);
      await change.manager.update(keys, { id }, { firewall_policy_id });
      change.record('key.updated', key, { firewall_policy_id, previous_policy_id: key.firewall_policy_id });
      return { ...key, firewall_policy_id };
    });
  }

  revoke(actor: Actor, id: string): Promise<void> {
    return this.changes.make(actor, async (change) => {
      const key = await findKey(change.manager, actor.workspaceId, id);
      if (key.revoked_at) return;
      // Detached, so that a dead key never keeps a policy from being deleted.
      await change.manager.update(
        keys,
        { id },
        { revoked_at: () => 'clock_timestamp()', firewall_policy_id: null },
      );
      change.record('key.revoked', key, { previous_policy_id: key.firewall_policy_id });
    });
  }
}

const withInbox = (row: KeyRow): Key => ({ ...row, inbox_prefix: inboxPrefixOf(row.id) });

async function findKey(manager: EntityManager, workspace_id: string, id: string): Promise<Key> {
  const row = await manager.findOneBy(keys, { workspace_id, id });
  if (!row) throw new Refusal('not_found', 'no such key');
  return withInbox(row);
}

async function requirePolicy({ manager, actor }: Change, id: string | null): Promise<void> {
  if (id === null || (await manager.existsBy(policies, { workspace_id: actor.workspaceId, id }))) return;
  throw new Refusal('not_found', 'firewall_policy_id: no such policy');
}
