import type { Delivery, Webhook } from '@toolwarden/contracts';
import { COLUMN, type Listed, type Owned } from '@toolwarden/database';
import { EntitySchema } from 'typeorm';

const { text, uuid, flag, primary, hidden, time, listed, owned } = COLUMN;

export const webhooks = new EntitySchema<Webhook & Owned & { sealed?: Buffer }>({
  name: 'webhooks',
  columns: {
    id: primary,
    ...owned,
    name: text,
    format: text,
    events: { ...text, array: true },
    min_severity: text,
    origin: text,
    header_names: { ...text, array: true },
    allow_private: flag,
    allow_callbacks: flag,
    enabled: flag,
    sealed: { type: 'bytea', ...hidden },
    created_at: time,
  },
});

export const deliveries = new EntitySchema<Delivery & Listed & { webhook_id?: string }>({
  name: 'webhook_deliveries',
  columns: {
    id: primary,
    ...listed,
    webhook_id: { ...uuid, ...hidden },
    type: text,
    approval_id: { ...uuid, nullable: true },
    finding_id: { ...uuid, nullable: true },
    state: text,
    attempts: { type: 'integer' },
    last_result: { ...text, nullable: true },
    created_at: time,
    next_attempt_at: { ...time, nullable: true },
  },
});

export const TABLES = [webhooks, deliveries] as EntitySchema[];
