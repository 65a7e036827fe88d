import type { DeclaredAction, McpServer, PinnedTool } from '@toolwarden/contracts';
import { COLUMN, type Listed, type Owned } from '@toolwarden/database';
import { EntitySchema } from 'typeorm';

const { text, uuid, flag, primary, hidden, time, listed, owned } = COLUMN;
const count = { type: 'integer' } as const;
const optional = { nullable: true };

interface Connected extends Owned {
  sealed_auth?: Buffer | null;
  revision?: string;
}
const connected = {
  id: primary,
  ...owned,
  name: text,
  auth_mode: text,
  sealed_auth: { type: 'bytea', ...optional, ...hidden },
  allow_private: flag,
  enabled: flag,
  revision: { ...uuid, ...hidden },
  created_at: time,
} as const;

export const servers = new EntitySchema<McpServer & Connected & { is_pinned?: boolean }>({
  name: 'mcp_servers',
  columns: {
    ...connected,
    transport: text,
    endpoint: { ...text, ...optional },
    is_pinned: { ...flag, ...hidden, insert: false },
    status: text,
    status_detail: { ...text, ...optional },
    protocol_version: { ...text, ...optional },
    probed_at: { ...time, ...optional },
    tool_count: count,
    withheld_count: count,
  },
});

export interface ToolRow
  extends Pick<PinnedTool, 'name' | 'state' | 'offered' | 'accepted' | 'digest'>, Listed {
  server_id: string;
}
export const tools = new EntitySchema<ToolRow>({
  name: 'mcp_tools',
  columns: {
    server_id: primary,
    name: { ...text, primary: true },
    ...listed,
    state: text,
    digest: { ...text, ...optional, name: 'offered_digest' },
    offered: { type: 'json', ...optional },
    accepted: { type: 'json', ...optional },
  },
});

// TypeORM's types would follow the JSON columns' own types for ever.
type Opaque<Row, Field extends keyof Row> = Omit<Row, Field> & Record<Field, object>;
export type ActionRow = Opaque<DeclaredAction, 'request' | 'input_schema'>;
export const actions = new EntitySchema<ActionRow & Connected>({
  name: 'actions',
  columns: {
    ...connected,
    description: text,
    request: { type: 'json' },
    input_schema: { type: 'json' },
    idempotent: flag,
    timeout_seconds: count,
  },
});
