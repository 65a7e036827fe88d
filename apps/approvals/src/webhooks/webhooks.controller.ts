import { Controller } from '@nestjs/common';
import {
  type Delivery,
  deliveryListSchema,
  findingNoticesSchema,
  type IssuedWebhook,
  oneByAdminSchema,
  oneInWorkspaceSchema,
  type Page,
  type Webhook,
  webhookCreationSchema,
  webhookListSchema,
  webhookUpdateSchema,
} from '@toolwarden/contracts';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { Deliveries } from './deliveries';
import { Dispatcher } from './dispatcher';
import { findingNotice } from './notice';
import { WebhookStore } from './webhook-store';

@Controller()
export class WebhooksController {
  constructor(
    private readonly webhooks: WebhookStore,
    private readonly deliveries: Deliveries,
    private readonly dispatcher: Dispatcher,
  ) {}

  @Answers('internal.webhooks.list')
  list(request: BusRequest): Promise<Page<Webhook>> {
    const { workspace_id, query } = messageIn(request, webhookListSchema);
    return this.webhooks.list(workspace_id, query);
  }

  @Answers('internal.webhooks.get')
  get(request: BusRequest): Promise<Webhook> {
    const { workspace_id, id } = messageIn(request, oneInWorkspaceSchema);
    return this.webhooks.get(workspace_id, id);
  }

  @Answers('internal.webhooks.create')
  create(request: BusRequest): Promise<IssuedWebhook> {
    const { webhook, ...by } = messageIn(request, webhookCreationSchema);
    return this.webhooks.create({ ...by, span: request.span }, webhook);
  }

  @Answers('internal.webhooks.update')
  update(request: BusRequest): Promise<Webhook> {
    const { id, change, ...by } = messageIn(request, webhookUpdateSchema);
    return this.webhooks.update({ ...by, span: request.span }, id, change);
  }

  @Answers('internal.webhooks.remove')
  remove(request: BusRequest): Promise<Webhook> {
    const { id, ...by } = messageIn(request, oneByAdminSchema);
    return this.webhooks.remove({ ...by, span: request.span }, id);
  }

  @Answers('internal.webhooks.notify')
  async notify(request: BusRequest): Promise<object> {
    const { notices } = messageIn(request, findingNoticesSchema);
    if (await this.deliveries.enqueue(notices.map(findingNotice))) this.dispatcher.wake();
    return {};
  }

  @Answers('internal.webhooks.deliveries')
  async listDeliveries(request: BusRequest): Promise<Page<Delivery>> {
    const { workspace_id, id, query } = messageIn(request, deliveryListSchema);
    return this.deliveries.list(await this.webhooks.get(workspace_id, id), query);
  }
}
