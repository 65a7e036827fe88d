import type { Halt, Key, Member, Settings, Workspace } from '@toolwarden/contracts';
import { COLUMN, type Listed, type Owned } from '@toolwarden/database';
import type { PolicySummary, RevisionSummary } from '@toolwarden/policy';
import { EntitySchema } from 'typeorm';
import { providers } from './providers/table';
import { skills } from './skills/table';
import { actions, servers, tools } from './upstreams/tables';

const { text, uuid, flag, primary, hidden, time, listed, owned } = COLUMN;

export const workspaces = new EntitySchema<Workspace & Listed & { settings?: Partial<Settings> }>({
  name: 'workspaces',
  columns: {
    id: primary,
    ...listed,
    name: text,
    revision: uuid,
    settings: { type: 'jsonb', ...hidden },
    is_demo: flag,
    created_at: time,
  },
});

export const members = new EntitySchema<
  Member & Owned & { token_hash?: string; oidc_issuer?: string; oidc_subject?: string }
>({
  name: 'members',
  columns: {
    id: primary,
    ...owned,
    name: text,
    role: text,
    token_hash: { ...text, ...hidden, nullable: true },
    oidc_issuer: { ...text, ...hidden, nullable: true },
    oidc_subject: { ...text, ...hidden, nullable: true },
    created_at: time,
  },
});

export type KeyRow = Omit<Key, 'inbox_prefix'>;
export const keys = new EntitySchema<KeyRow & Owned & { key_hash?: string; bus_user?: string | null }>({
  name: 'keys',
  columns: {
    id: primary,
    ...owned,
    name: text,
    subject: text,
    scope: text,
    key_hash: { ...text, ...hidden },
    bus_user: { ...text, ...hidden, nullable: true },
    firewall_policy_id: { ...uuid, nullable: true },
    rate_limit_per_second: { type: 'integer', nullable: true },
    exception: { type: 'json', nullable: true },
    created_at: time,
    expires_at: { ...time, nullable: true },
    revoked_at: { ...time, nullable: true },
  },
});

export const policies = new EntitySchema<PolicySummary & Owned & { last_rule_id?: number }>({
  name: 'policies',
  columns: {
    id: primary,
    ...owned,
    name: text,
    revision: uuid,
    enabled: flag,
    is_default: flag,
    shadow_mode: flag,
    default_verdict: text,
    rule_count: { type: 'integer' },
    last_rule_id: { type: 'integer', ...hidden },
    created_at: time,
    updated_at: time,
  },
});

export const revisions = new EntitySchema<
  RevisionSummary & Owned & { policy_id?: string; document?: object }
>({
  name: 'policy_revisions',
  columns: {
    revision: primary,
    ...owned,
    policy_id: { ...uuid, ...hidden },
    document: { type: 'json', ...hidden },
    author: text,
    created_at: time,
  },
});

export const halts = new EntitySchema<Halt & Owned>({
  name: 'halts',
  columns: {
    id: primary,
    ...owned,
    scope: text,
    value: { ...text, nullable: true },
    reason: { ...text, nullable: true },
    created_by: text,
    created_at: time,
    lifted_at: { ...time, nullable: true },
  },
});

export const TABLES = [
  workspaces,
  members,
  keys,
  providers,
  policies,
  revisions,
  halts,
  servers,
  tools,
  actions,
  skills,
] as EntitySchema[];
