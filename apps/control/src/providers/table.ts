import type { Provider } from '@toolwarden/contracts';
import { COLUMN, type Owned } from '@toolwarden/database';
import { EntitySchema } from 'typeorm';

const { text, uuid, flag, primary, hidden, time, owned } = COLUMN;

export const providers = new EntitySchema<
  Provider & Owned & { sealed_auth?: Buffer | null; revision?: string }
>({
  name: 'providers',
  columns: {
    id: primary,
    ...owned,
    name: text,
    api: text,
    base_url: text,
    model_glob: text,
    prices: { type: 'json' },
    sealed_auth: { type: 'bytea', nullable: true, ...hidden },
    has_api_key: { ...flag, insert: false, update: false },
    allow_private: flag,
    enabled: flag,
    revision: { ...uuid, ...hidden },
    created_at: time,
  },
});
