import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import {
  type AuditEvent,
  type ChainedEvent,
  type EventQuery,
  idSchema,
  type Page,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { SEARCH_COLUMNS } from '../search-columns';

interface Row {
  seq: string;
  hash: string;
  body: string;
}

const LINK_BYTES = 128;
const UUID_LENGTH = 36;

@Injectable()
export class EventSearch {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
  ) {}

  async page(workspaceId: string, query: EventQuery): Promise<Page<ChainedEvent>> {
    const rows = await this.select(workspaceId, query);

    // A page travels as one NATS message, so it may end before `limit`.
    let room = this.bus.maxPayload - LINK_BYTES;
    const items = rows
      .slice(0, query.limit)
      .filter(({ body }, index) => (room -= Buffer.byteLength(body) + LINK_BYTES) >= 0 || index === 0)
      .map(({ seq, hash, body }) => ({ ...(JSON.parse(body) as AuditEvent), seq: Number(seq), hash }));
    return { items, next_cursor: items.length < rows.length ? String(items.at(-1)?.seq) : null };
  }

  private select(workspaceId: string, query: EventQuery): Promise<Row[]> {
    const values: unknown[] = [];
    const conditions: string[] = [];
    const where = (test: string, value: unknown) => {
      if (value !== undefined) conditions.push(`${test} $${values.push(value)}`);
    };
    const isNewestFirst = query.order === 'newest';

    where('workspace_id =', workspaceId);
    for (const column of SEARCH_COLUMNS) where(`${column} =`, query[column]);
    if (query.decision_id !== undefined) {
      // Changes no result, but lets the indexes find the decision and what refers to it.
      const eventId = idSchema.safeParse(query.decision_id.slice(0, UUID_LENGTH)).data ?? null;
      conditions.push(`(id = $${values.push(eventId)} OR type <> 'decision')`);
    }
    where('at >=', query.from && new Date(query.from));
    where('at <', query.to && new Date(query.to));
    where(isNewestFirst ? 'seq <' : 'seq >', query.cursor);

    return this.database.manager.query(
      `SELECT seq, encode(hash, 'hex') AS hash, body FROM events WHERE ${conditions.join(' AND ')}
       ORDER BY seq ${isNewestFirst ? 'DESC' : 'ASC'} LIMIT ${query.limit + 1}`,
      values,
    );
  }
}
