import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Refusal } from '@toolwarden/contracts';
import { PrivateAddress } from '@toolwarden/outbound';
import { Sealer } from '@toolwarden/sealing';
import { RecurringJob } from '@toolwarden/service';
import { counter, logFailure, NO_SPAN } from '@toolwarden/telemetry';
import { Webhook } from 'standardwebhooks';
import { Deliveries, type DueDelivery } from './deliveries';
import { noticeBody } from './notice';
import { type Answer, post } from './post';
import { type Endpoint, endpointPlace, WebhookStore } from './webhook-store';

const HOUR = 3_600;
const BACKOFF_SECONDS = [1, 3, 10, 30, 120, 600, HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR];
const TIMEOUT_MS = 10_000;
const AT_ONCE = 256;
const GONE = 410;

/** Sends the notices that are due. */
@Injectable()
export class Dispatcher implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('notices are not being sent', () => this.startDue());
  private readonly cleaning = new RecurringJob('old notices were not deleted', () =>
    this.deliveries.deleteOld(),
  );
  private readonly sending = new Map<Promise<void>, { webhookId: string; cancel: AbortController }>();
  private readonly attempts = counter('toolwarden.webhook.attempts', 'Attempts to deliver a notice');
  private isStopping = false;

  constructor(
    private readonly deliveries: Deliveries,
    private readonly webhooks: WebhookStore,
    private readonly sealer: Sealer,
  ) {}

  onApplicationBootstrap(): void {
    this.job.start(500);
    this.cleaning.start(60_000);
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    await Promise.all([this.job.stop(), this.cleaning.stop()]);
    for (const { cancel } of this.sending.values()) cancel.abort();
    await Promise.all(this.sending.keys());
  }

  wake(): void {
    if (!this.isStopping) this.job.wake();
  }

  private async startDue(): Promise<void> {
    const busy = [...this.sending.values()].map(({ webhookId }) => webhookId);
    for (const delivery of await this.deliveries.takeDue(busy, AT_ONCE - busy.length)) {
      const cancel = new AbortController();
      const timer = setTimeout(() => cancel.abort(), TIMEOUT_MS);
      const work = this.attempt(delivery, cancel.signal)
        .catch((error: unknown) =>
          logFailure('delivery', 'error', { err: error }, 'a notice will be sent again'),
        )
        .finally(() => {
          clearTimeout(timer);
          this.sending.delete(work);
          this.wake();
        });
      this.sending.set(work, { webhookId: delivery.webhook_id, cancel });
    }
  }

  private async attempt(delivery: DueDelivery, signal: AbortSignal): Promise<void> {
    const { webhook_id, workspace_id, attempts } = delivery;
    const { status, retryAfterSeconds, result } = await this.send(delivery, signal).then(
      (answer) => ({ ...answer, result: `HTTP ${answer.status}` }),
      (error: unknown) => ({ status: 0, retryAfterSeconds: 0, result: causeOf(error) }),
    );
    const isDelivered = status >= 200 && status < 300;
    this.attempts.record(1, { delivered: isDelivered });
    if (isDelivered) return this.deliveries.finishAttempt(delivery, 'delivered', result);

    logFailure(
      'webhook',
      'warn',
      { workspace_id, webhook_id, attempts },
      `a notice was not delivered: ${result}`,
    );
    if (status === GONE) {
      const actor = { kind: 'system', id: null, name: `the receiver, by HTTP ${GONE}` } as const;
      await this.webhooks.update({ workspace_id, actor, span: NO_SPAN }, webhook_id, { enabled: false });
    }
    const backoff = BACKOFF_SECONDS[attempts - 1];
    if (status === GONE || backoff === undefined)
      return this.deliveries.finishAttempt(delivery, 'failed', result);
    const seconds = Math.max(backoff * (1 + Math.random() / 5), Math.min(retryAfterSeconds, HOUR));
    return this.deliveries.finishAttempt(delivery, 'pending', result, seconds);
  }

  private async send(delivery: DueDelivery, signal: AbortSignal): Promise<Answer> {
    const { id, webhook_id, sealed, format, event, allow_private } = delivery;
    const { url, headers, secret } = this.sealer.open<Endpoint>(endpointPlace(webhook_id), sealed);
    const body = noticeBody(format, event);
    const now = new Date();
    const signed = {
      'user-agent': 'Toolwarden',
      ...headers,
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(secret).sign(id, now, body),
    };
    return post({ url, headers: signed, body, allowPrivate: allow_private, signal });
  }
}

/** Other errors' messages may quote the sealed URL, so only their code is told. */
function causeOf(error: unknown): string {
  if (error instanceof PrivateAddress || error instanceof Refusal) return error.message;
  const { code = 'no answer' } = error as NodeJS.ErrnoException;
  return code === 'ABORT_ERR' ? 'no answer in time' : code;
}
