import type { EntitySchemaColumnOptions } from 'typeorm';

// Columns have the names and forms of the API's fields, so a row needs no mapping. Those that
// are not for callers are `hidden`, and come back only when a query names them.

export interface Listed {
  position?: string;
}
export interface Owned extends Listed {
  workspace_id?: string;
}

const uuid = { type: 'uuid' } as const;
const hidden = { select: false } as const;
const listed = { position: { type: 'bigint', insert: false, update: false, ...hidden } } as const;
const time: EntitySchemaColumnOptions = {
  type: 'timestamptz',
  transformer: { from: (date: Date | null) => date?.toISOString() ?? null, to: (value: unknown) => value },
};

export const COLUMN = {
  text: { type: 'text' },
  flag: { type: 'boolean' },
  primary: { ...uuid, primary: true },
  owned: { ...listed, workspace_id: { ...uuid, ...hidden } },
  uuid,
  hidden,
  listed,
  time,
} as const;
