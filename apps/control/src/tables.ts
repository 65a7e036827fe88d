import type { Key, Member, Settings, Workspace } from '@toolwarden/contracts';
import type { PolicySummary, RevisionSummary } from '@toolwarden/policy';
import { EntitySchema, type EntitySchemaColumnOptions } from 'typeorm';

// Columns have the names and forms of the API's fields, so a row needs no mapping. Those that
// are not for callers are `select: false`, and come back only when a query names them.

interface Listed {
  position?: string;
}
interface Owned extends Listed {
  workspace_id?: string;
}

const text = { type: 'text' } as const;
const uuid = { type: 'uuid' } as const;
const flag = { type: 'boolean' } as const;
const primary = { ...uuid, primary: true };
const hidden = { select: false } as const;
const time: EntitySchemaColumnOptions = {
  type: 'timestamptz',
  transformer: { from: (date: Date | null) => date?.toISOString() ?? null, to: (value: unknown) => value },
};
const listed = { position: { type: 'bigint', insert: false, update: false, ...hidden } } as const;
const owned = { ...listed, workspace_id: { ...uuid, ...hidden } };

export const workspaces = new EntitySchema<Workspace & Listed & { settings?: Partial<Settings> }>({
  name: 'workspaces',
  columns: {
    id: primary,
    ...listed,
    name: text,
    revision: uuid,
    settings: { type: 'jsonb', ...hidden },
    created_at: time,
  },
});

export const members = new EntitySchema<Member & Owned & { token_hash?: string }>({
  name: 'members',
  columns: {
    id: primary,
    ...owned,
    name: text,
    role: text,
    token_hash: { ...text, ...hidden },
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

export const TABLES = [workspaces, members, keys, policies, revisions] as EntitySchema[];
