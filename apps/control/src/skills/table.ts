import type { Skill } from '@toolwarden/contracts';
import { COLUMN, type Owned } from '@toolwarden/database';
import { EntitySchema } from 'typeorm';

const { text, primary, hidden, time, owned } = COLUMN;

export const skills = new EntitySchema<Skill & Owned & { content?: object | null }>({
  name: 'skills',
  columns: {
    id: primary,
    ...owned,
    name: text,
    description: text,
    source: text,
    content: { type: 'json', nullable: true, ...hidden },
    tools: { type: 'json' },
    mode: text,
    mode_set_by: { ...text, nullable: true },
    digest: { ...text, nullable: true },
    scan: { type: 'json', nullable: true },
    scanned_at: { ...time, nullable: true },
    created_at: time,
  },
});
