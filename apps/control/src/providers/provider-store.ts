import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  type AccessChange,
  invalidRequest,
  LIMITS,
  type NewProvider,
  type Page,
  type PageQuery,
  type Provider,
  type ProviderApi,
  type ProviderChange,
  Refusal,
} from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import type { Actor } from '../access/actor';
import { type Change, Changes } from '../changes/changes';
import { UpstreamAccess } from '../upstreams/upstream-access';
import { providers } from './table';

type Declared = Omit<Provider, 'has_api_key' | 'created_at'>;

function credentialOf(api: ProviderApi, key: string | null | undefined): AccessChange {
  if (!key) return { auth_mode: 'none' };
  return api === 'openai'
    ? { auth_mode: 'bearer', auth_json: { token: key } }
    : { auth_mode: 'custom', auth_json: { headers: { 'x-api-key': key } } };
}

const forRecord = ({ api, base_url, model_glob, prices, allow_private, enabled }: Declared) => ({
  api,
  base_url,
  model_glob,
  prices,
  allow_private,
  enabled,
});

@Injectable()
export class ProviderStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly access: UpstreamAccess,
  ) {}

  list(workspace_id: string, page: PageQuery): Promise<Page<Provider>> {
    return pageOf(this.database.manager, providers, { workspace_id }, page);
  }

  async get(workspace_id: string, id: string, manager = this.database.manager): Promise<Provider> {
    const provider = await manager.findOneBy(providers, { workspace_id, id });
    if (!provider) throw new Refusal('not_found', 'no such provider');
    return provider;
  }

  async create(actor: Actor, { api_key, ...given }: NewProvider): Promise<Provider> {
    const provider = { id: randomUUID(), ...given };
    const sealed_auth = await this.seal(actor, provider, api_key);
    return this.changes.make(actor, async (change) => {
      await refuseIfNoRoom(change, provider.name);
      const stored = { workspace_id: actor.workspaceId, revision: randomUUID(), created_at: change.now };
      await change.manager.insert(providers, { ...provider, ...stored, sealed_auth });
      change.record('provider.created', provider, forRecord(provider));
      return this.get(actor.workspaceId, provider.id, change.manager);
    });
  }

  update(actor: Actor, id: string, { api_key, ...given }: ProviderChange): Promise<Provider> {
    return this.changes.make(actor, async (change) => {
      const before = await this.get(actor.workspaceId, id, change.manager);
      const provider = { ...before, ...given };
      const isMoved = new URL(provider.base_url).origin !== new URL(before.base_url).origin;
      if (isMoved && before.has_api_key && api_key === undefined)
        throw invalidRequest([{ field: 'api_key', message: 'must be given again for another host' }]);
      const sealed_auth = await this.seal(actor, provider, api_key);
      await change.manager.update(
        providers,
        { id },
        { ...given, ...(api_key !== undefined && { sealed_auth }), revision: randomUUID() },
      );
      const credential_changed = api_key !== undefined;
      change.record('provider.updated', provider, { ...forRecord(provider), credential_changed });
      return this.get(actor.workspaceId, id, change.manager);
    });
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.changes.make(actor, async (change) => {
      const provider = await this.get(actor.workspaceId, id, change.manager);
      await change.manager.delete(providers, { id });
      change.record('provider.deleted', provider);
    });
  }

  /** Checks the address too. */
  private async seal(actor: Actor, provider: Declared, key: string | null | undefined) {
    const { id, api, base_url: url, allow_private } = provider;
    const change = { ...credentialOf(api, key), allow_private };
    return (await this.access.settle(actor, { id, field: 'base_url', url }, change)).sealed_auth ?? null;
  }
}

async function refuseIfNoRoom({ manager, actor }: Change, name: string): Promise<void> {
  const workspace_id = actor.workspaceId;
  if (await manager.existsBy(providers, { workspace_id, name }))
    throw new Refusal('conflict', 'name: another provider has it');
  if ((await manager.countBy(providers, { workspace_id })) >= LIMITS.providers)
    throw new Refusal('conflict', `a workspace may have at most ${LIMITS.providers} providers`);
}
