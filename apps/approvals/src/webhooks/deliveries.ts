import { Injectable } from '@nestjs/common';
import { type Delivery, type Page, type PageQuery, SEVERITIES, type Webhook } from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import type { Notice } from './notice';
import { deliveries } from './tables';

export interface DueDelivery extends Pick<Webhook, 'format' | 'allow_private'> {
  id: string;
  attempts: number;
  event: Notice['event'];
  webhook_id: string;
  workspace_id: string;
  sealed: Buffer;
}

// Longer than an attempt can take. If its replica dies, another takes the delivery after this.
const LEASE_SECONDS = 15;
const AT_ONCE_PER_WEBHOOK = 4;
const KEPT_DAYS = 7;

// The lock keeps a webhook from being deleted between this read and the insert.
const ENQUEUE = `
  INSERT INTO webhook_deliveries (webhook_id, type, approval_id, finding_id, event_id, event)
  SELECT webhook.id, notice.type, notice.approval_id, notice.finding_id, notice.event_id, notice.event
  FROM unnest($1::uuid[], $2::text[], $3::uuid[], $4::uuid[], $5::text[], $6::uuid[], $7::json[])
    WITH ORDINALITY AS notice (workspace_id, type, approval_id, finding_id, severity, event_id, event, place)
  JOIN webhooks webhook ON webhook.workspace_id = notice.workspace_id
  WHERE webhook.enabled AND ARRAY[notice.type, split_part(notice.type, '.', 1) || '.*'] && webhook.events
    AND (notice.severity IS NULL
      OR array_position($8::text[], notice.severity) >= array_position($8::text[], webhook.min_severity))
  ORDER BY notice.place
  FOR KEY SHARE OF webhook
  ON CONFLICT (webhook_id, event_id) DO NOTHING
  RETURNING id`;

// A few for each webhook, so that one slow receiver holds up no other.
const TAKE_DUE = `
  WITH due AS (
    SELECT next.id, webhook.workspace_id, webhook.format, webhook.allow_private, webhook.sealed
    FROM webhooks webhook, LATERAL (
      SELECT id, next_attempt_at FROM webhook_deliveries
      WHERE webhook_id = webhook.id AND state = 'pending' AND next_attempt_at <= now()
      ORDER BY next_attempt_at
      LIMIT greatest(0, ${AT_ONCE_PER_WEBHOOK} - cardinality(array_positions($1::uuid[], webhook.id)))
      FOR UPDATE SKIP LOCKED
    ) next
    WHERE webhook.enabled
    ORDER BY next.next_attempt_at LIMIT $2
  )
  UPDATE webhook_deliveries delivery
  SET attempts = attempts + 1, next_attempt_at = now() + make_interval(secs => ${LEASE_SECONDS})
  FROM due WHERE delivery.id = due.id
  RETURNING due.*, delivery.attempts, delivery.event, delivery.webhook_id`;

const FINISH_ATTEMPT = `
  UPDATE webhook_deliveries SET state = $3, last_result = $4, next_attempt_at = now() + make_interval(secs => $5)
  WHERE id = $1 AND attempts = $2`;

/** The queue of notices. It is in PostgreSQL, so a restart loses none. */
@Injectable()
export class Deliveries {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  list({ id }: Webhook, query: PageQuery): Promise<Page<Delivery>> {
    return pageOf(this.database.manager, deliveries, { webhook_id: id }, query, 'DESC');
  }

  /** Gives whether any webhook wants one of the notices. One that is queued already is not queued again. */
  async enqueue(notices: Notice[], manager = this.database.manager): Promise<boolean> {
    if (notices.length === 0) return false;
    const added = await manager.query<unknown[]>(ENQUEUE, [
      notices.map(({ workspace_id }) => workspace_id),
      notices.map(({ type }) => type),
      notices.map(({ approval_id }) => approval_id),
      notices.map(({ finding }) => finding?.finding_id),
      notices.map(({ finding }) => finding?.severity),
      notices.map(({ event }) => event.id),
      notices.map(({ event }) => JSON.stringify(event)),
      SEVERITIES,
    ]);
    return added.length > 0;
  }

  /** `busy` has a webhook's id once for each of its notices that this replica is sending. */
  takeDue(busy: string[], most: number): Promise<DueDelivery[]> {
    return this.database.prepared('take deliveries', TAKE_DUE, [busy, most]);
  }

  async finishAttempt(
    { id, attempts }: DueDelivery,
    state: Delivery['state'],
    result: string,
    retrySeconds?: number,
  ): Promise<void> {
    await this.database.manager.query(FINISH_ATTEMPT, [id, attempts, state, result, retrySeconds]);
  }

  async deleteOld(): Promise<void> {
    await this.database.manager.query(
      `DELETE FROM webhook_deliveries WHERE id IN (
        SELECT id FROM webhook_deliveries WHERE created_at < now() - make_interval(days => ${KEPT_DAYS}) LIMIT 10000)`,
    );
  }
}
