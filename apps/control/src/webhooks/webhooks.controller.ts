import { Controller } from '@nestjs/common';
import {
  type Delivery,
  deliverySchema,
  type IssuedWebhook,
  issuedWebhookSchema,
  type NewWebhook,
  newWebhookSchema,
  type Page,
  type PageQuery,
  pageQuerySchema,
  pageSchema,
  type Webhook,
  type WebhookChange,
  webhookChangeSchema,
  webhookSchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidBody, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { ServiceClient } from '../service-client';

const ALL = { path: '/api/workspace/firewall/webhooks', caller: 'admin' } as const;
const ONE = { ...ALL, path: `${ALL.path}/:id` };

/** `approvals` keeps the webhooks, since it alone has the key that seals them. */
@Controller()
export class WebhooksController {
  constructor(private readonly approvals: ServiceClient) {}

  @Route({
    ...ALL,
    method: 'GET',
    summary: 'List the webhooks',
    query: pageQuerySchema,
    response: pageSchema(webhookSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: PageQuery): Promise<Page<Webhook>> {
    return this.approvals.ask('internal.webhooks.list', actor, { query });
  }

  @Route({
    ...ALL,
    method: 'POST',
    summary: 'Add a webhook',
    status: 201,
    body: newWebhookSchema,
    response: issuedWebhookSchema,
  })
  create(@Acting() actor: Actor, @ValidBody() webhook: NewWebhook): Promise<IssuedWebhook> {
    return this.approvals.ask('internal.webhooks.create', actor, { webhook });
  }

  @Route({ ...ONE, method: 'GET', summary: 'Read a webhook', response: webhookSchema })
  get(@Acting() actor: Actor, @PathId() id: string): Promise<Webhook> {
    return this.approvals.ask('internal.webhooks.get', actor, { id });
  }

  @Route({
    ...ONE,
    method: 'PATCH',
    summary: 'Change the fields that are given',
    body: webhookChangeSchema,
    response: webhookSchema,
  })
  update(@Acting() actor: Actor, @PathId() id: string, @ValidBody() change: WebhookChange): Promise<Webhook> {
    return this.approvals.ask('internal.webhooks.update', actor, { id, change });
  }

  @Route({ ...ONE, method: 'DELETE', summary: 'Delete a webhook and its unsent notices', status: 204 })
  async remove(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    await this.approvals.ask('internal.webhooks.remove', actor, { id });
  }

  @Route({
    ...ONE,
    method: 'GET',
    path: `${ONE.path}/deliveries`,
    summary: "List a webhook's notices of the last 7 days, newest first",
    query: pageQuerySchema,
    response: pageSchema(deliverySchema),
  })
  deliveries(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidQuery() query: PageQuery,
  ): Promise<Page<Delivery>> {
    return this.approvals.ask('internal.webhooks.deliveries', actor, { id, query });
  }
}
