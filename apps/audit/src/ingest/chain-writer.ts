import { Injectable } from '@nestjs/common';
import { copyRows, Database } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';
import { SEARCH_COLUMNS } from '../search-columns';
import { GENESIS, type Link, nextLink } from './chain';
import type { IncomingEvent } from './incoming-event';

// In a fixed order, so that two replicas cannot each hold a lock that the other needs.
const LOCK_HEADS = `
  INSERT INTO chain_heads (workspace_id, seq, hash)
  SELECT id, 0, decode($2, 'hex') FROM unnest($1::uuid[]) AS id ORDER BY id
  ON CONFLICT (workspace_id) DO UPDATE SET seq = chain_heads.seq
  RETURNING workspace_id, seq, encode(hash, 'hex') AS hash`;

const MOVE_HEADS = `
  UPDATE chain_heads SET seq = head.seq, hash = decode(head.hash, 'hex')
  FROM unnest($1::uuid[], $2::bigint[], $3::text[]) AS head (workspace_id, seq, hash)
  WHERE chain_heads.workspace_id = head.workspace_id`;

const COLUMNS = ['workspace_id', 'seq', 'hash', 'id', 'at', 'body', ...SEARCH_COLUMNS];

@Injectable()
export class ChainWriter {
  constructor(private readonly database: Database) {}

  /** Appends to each workspace's chain in one transaction, and gives the events that were new. */
  append(events: IncomingEvent[]): Promise<IncomingEvent[]> {
    return this.database.transaction(async (manager) => {
      const heads = await lockHeads(manager, events);
      // Under the locks, so that no other replica is storing the same events unseen.
      const fresh = await withoutKnown(manager, events);
      if (fresh.length === 0) return fresh;

      const rows = fresh.map((event) => {
        const { workspace_id, id, at, body } = event;
        const link = nextLink(heads.get(workspace_id) ?? GENESIS, body);
        heads.set(workspace_id, link);
        const searched = SEARCH_COLUMNS.map((column) => searchedValue(event, column));
        return [workspace_id, String(link.seq), `\\x${link.hash}`, id, at, body, ...searched];
      });
      await copyRows(manager, 'events', COLUMNS, rows);
      const moved = [...heads.values()];
      await manager.query(MOVE_HEADS, [
        [...heads.keys()],
        moved.map(({ seq }) => seq),
        moved.map(({ hash }) => hash),
      ]);
      return fresh;
    });
  }

  async setAside(lines: string[]): Promise<void> {
    await this.database.manager.query(
      `INSERT INTO unreadable_events (digest, line) SELECT sha256(line), line FROM unnest($1::bytea[]) AS line
       ON CONFLICT DO NOTHING`,
      [lines.map((line) => Buffer.from(line))],
    );
  }
}

function searchedValue(event: IncomingEvent, column: (typeof SEARCH_COLUMNS)[number]): string | undefined {
  if (column === 'rule') return event.rule?.label;
  return column === 'exception' ? (event.exception ? 't' : 'f') : event[column];
}

async function lockHeads(manager: EntityManager, events: IncomingEvent[]): Promise<Map<string, Link>> {
  const workspaceIds = [...new Set(events.map(({ workspace_id }) => workspace_id))];
  const rows = await manager.query<{ workspace_id: string; seq: string; hash: string }[]>(LOCK_HEADS, [
    workspaceIds,
    GENESIS.hash,
  ]);
  return new Map(rows.map(({ workspace_id, seq, hash }) => [workspace_id, { seq: Number(seq), hash }]));
}

async function withoutKnown(manager: EntityManager, events: IncomingEvent[]): Promise<IncomingEvent[]> {
  const stored = await manager.query<{ id: string }[]>('SELECT id FROM events WHERE id = ANY($1::uuid[])', [
    events.map(({ id }) => id),
  ]);
  const seen = new Set(stored.map(({ id }) => id));
  return events.filter(({ id }) => !seen.has(id) && seen.add(id));
}
