import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  invalidRequest,
  type IssuedWebhook,
  LIMITS,
  type NewWebhook,
  type Page,
  type PageQuery,
  Refusal,
  type Webhook,
  type WebhookChange,
} from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import { namesPrivateHost } from '@toolwarden/outbound';
import { Sealer } from '@toolwarden/sealing';
import { type Author, changeEvent, Outbox } from '@toolwarden/service';
import type { EntityManager } from 'typeorm';
import { webhooks } from './tables';

/** The sealed part of a webhook. */
export interface Endpoint {
  url: string;
  headers: Record<string, string>;
  secret: string;
}

export const endpointPlace = (id: string): string => `the endpoint of webhook ${id}`;

@Injectable()
export class WebhookStore {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
  ) {}

  list(workspace_id: string, query: PageQuery): Promise<Page<Webhook>> {
    return pageOf(this.database.manager, webhooks, { workspace_id }, query);
  }

  async get(workspaceId: string, id: string): Promise<Webhook> {
    return (await find(this.database.manager, workspaceId, id)).webhook;
  }

  async callbackSecrets(workspace_id: string): Promise<{ id: string; secret: string }[]> {
    const where = { workspace_id, enabled: true, allow_callbacks: true };
    const rows = await this.database.manager.find(webhooks, { where, select: { id: true, sealed: true } });
    return rows.flatMap(({ id, sealed }) =>
      sealed && this.sealer.knows(sealed)
        ? { id, secret: this.sealer.open<Endpoint>(endpointPlace(id), sealed).secret }
        : [],
    );
  }

  async create(author: Author, request: NewWebhook): Promise<IssuedWebhook> {
    const { workspace_id } = author;
    const {
      url,
      headers,
      secret = `whsec_${randomBytes(32).toString('base64')}`,
      name,
      ...settings
    } = request;
    const created = await this.change(author, 'webhook.created', async (manager) => {
      if ((await manager.countBy(webhooks, { workspace_id })) >= LIMITS.webhooks)
        throw new Refusal('conflict', `a workspace may have at most ${LIMITS.webhooks} webhooks`);
      const draft = {
        id: randomUUID(),
        name: name ?? new URL(url).host,
        ...settings,
        allow_callbacks: settings.allow_callbacks ?? settings.format === 'standard',
        created_at: new Date().toISOString(),
      };
      const { webhook, sealed } = this.withEndpoint(draft, { url, headers, secret });
      await manager.insert(webhooks, { ...webhook, workspace_id, sealed });
      return webhook;
    });
    return { ...created, secret };
  }

  update(author: Author, id: string, { url, headers, secret, ...settings }: WebhookChange): Promise<Webhook> {
    return this.change(author, 'webhook.updated', async (manager) => {
      const stored = await find(manager, author.workspace_id, id);
      const earlier = this.sealer.open<Endpoint>(endpointPlace(id), stored.sealed);
      const { webhook, sealed } = this.withEndpoint(
        { ...stored.webhook, ...settings },
        { url: url ?? earlier.url, headers: headers ?? earlier.headers, secret: secret ?? earlier.secret },
      );
      // Otherwise a sealed token could be read by pointing the webhook at a server of one's own.
      if (webhook.origin !== stored.webhook.origin && !headers && webhook.header_names.length > 0)
        throw invalidRequest([
          { field: 'headers', message: 'must be given again when the URL moves to another host' },
        ]);
      await manager.update(webhooks, { id }, { ...webhook, sealed });
      return webhook;
    });
  }

  remove(author: Author, id: string): Promise<Webhook> {
    return this.change(author, 'webhook.deleted', async (manager) => {
      const { webhook } = await find(manager, author.workspace_id, id);
      await manager.delete(webhooks, { id });
      return webhook;
    });
  }

  private withEndpoint(
    draft: Omit<Webhook, 'origin' | 'header_names'>,
    endpoint: Endpoint,
  ): { webhook: Webhook; sealed: Buffer } {
    const url = new URL(endpoint.url);
    if (!draft.allow_private && namesPrivateHost(url))
      throw invalidRequest([
        { field: 'url', message: 'is not a public address; set allow_private to use it' },
      ]);
    return {
      webhook: { ...draft, origin: url.origin, header_names: Object.keys(endpoint.headers) },
      sealed: this.sealer.seal(endpointPlace(draft.id), endpoint),
    };
  }

  private async change(
    author: Author,
    action: string,
    work: (manager: EntityManager) => Promise<Webhook>,
  ): Promise<Webhook> {
    const changed = await this.database.transaction(async (manager) => {
      await manager.query(`SELECT pg_advisory_xact_lock(hashtext('webhooks of ' || $1))`, [
        author.workspace_id,
      ]);
      const webhook = await work(manager);
      const { origin, format, allow_private, allow_callbacks, enabled } = webhook;
      const details = { origin, format, allow_private, allow_callbacks, enabled };
      await this.outbox.add(manager, [changeEvent(author, action, webhook, details)]);
      return webhook;
    });
    this.outbox.wake();
    return changed;
  }
}

async function find(
  manager: EntityManager,
  workspace_id: string,
  id: string,
): Promise<{ webhook: Webhook; sealed: Buffer }> {
  const row = await manager
    .createQueryBuilder(webhooks, 'webhook')
    .addSelect('webhook.sealed')
    .where({ workspace_id, id })
    .getOne();
  if (!row?.sealed) throw new Refusal('not_found', 'no such webhook');
  const { sealed, ...webhook } = row;
  return { webhook, sealed };
}
