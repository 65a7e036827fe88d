import type { StackInfo } from '@toolwarden/harness';
import { Client } from 'pg';

const SIZES = `
  SELECT
    (SELECT avg(octet_length(body)) FROM (SELECT body FROM events LIMIT 10000) AS sample)::float8 AS event,
    (sum(bytes) FILTER (WHERE relname NOT LIKE 'anomaly%'))::float8 AS record,
    (sum(bytes) FILTER (WHERE relname LIKE 'anomaly%'))::float8 AS anomaly
  FROM pg_stat_user_tables, pg_total_relation_size(relid) AS bytes`;

interface Sizes {
  /** One event's text. */
  event: number;
  record: number;
  anomaly: number;
}

/** In bytes, with indexes and without the write-ahead log. */
export async function storedSizes({ stores }: StackInfo): Promise<Sizes> {
  const client = new Client(stores.DATABASE_URL);
  await client.connect();
  const { rows } = await client.query<Sizes>(SIZES).finally(() => client.end());
  return rows[0] as Sizes;
}
