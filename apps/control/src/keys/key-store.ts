import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { inboxPrefixOf } from '@toolwarden/bus';
import {
  hashToken,
  type IssuedKey,
  type Key,
  type KeyChange,
  type KeyQuery,
  type NewKey,
  newToken,
  type Page,
  Refusal,
} from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import { type EntityManager, IsNull, Not } from 'typeorm';
import type { Actor } from '../access/actor';
import { type Change, Changes } from '../changes/changes';
import { type KeyRow, keys, policies } from '../tables';
import { BusCredentials } from './bus-credentials';
import { identityOf } from './identity';

@Injectable()
export class KeyStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly busCredentials: BusCredentials,
  ) {}

  async list(workspaceId: string, { exception, ...query }: KeyQuery): Promise<Page<Key>> {
    const kind = exception && { exception: exception === 'true' ? Not(IsNull()) : IsNull() };
    const page = await pageOf(this.database.manager, keys, { workspace_id: workspaceId, ...kind }, query);
    return { ...page, items: page.items.map(withInbox) };
  }

  get(workspaceId: string, id: string): Promise<Key> {
    return findKey(this.database.manager, workspaceId, id);
  }

  async create(actor: Actor, request: NewKey): Promise<IssuedKey> {
    const { workspaceId } = actor;
    const { name, scope, firewall_policy_id, rate_limit_per_second } = request;
    const { subject, exception } = identityOf(request, actor);
    const expiresAt = request.expires_at === null ? null : new Date(request.expires_at);

    const id = randomUUID();
    const key = newToken('key');
    const busUser = await this.busCredentials.issue({ keyId: id, workspaceId, scope, expiresAt });
    return this.changes.make(actor, async (change) => {
      await requirePolicy(change, firewall_policy_id);
      const expires_at = expiresAt?.toISOString() ?? null;
      const granted = { subject, scope, firewall_policy_id, rate_limit_per_second, expires_at };
      const row = { id, name, ...granted, exception, created_at: change.now, revoked_at: null };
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

  update(actor: Actor, id: string, changed: KeyChange): Promise<Key> {
    return this.changes.make(actor, async (change) => {
      const key = await findKey(change.manager, actor.workspaceId, id);
      if (key.revoked_at) throw new Refusal('conflict', 'the key was revoked');
      if (key.exception && changed.firewall_policy_id !== undefined)
        throw new Refusal('conflict', 'an exception key keeps the policy that it was made with');
      const { firewall_policy_id, rate_limit_per_second } = { ...key, ...changed };
      await requirePolicy(change, firewall_policy_id);
      const terms = { firewall_policy_id, rate_limit_per_second };
      await change.manager.update(keys, { id }, terms);
      change.record('key.updated', key, { ...terms, previous_policy_id: key.firewall_policy_id });
      return { ...key, ...terms };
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
