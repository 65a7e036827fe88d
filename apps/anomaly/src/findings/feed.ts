import { Injectable } from '@nestjs/common';
import type { Incident } from '@toolwarden/anomalies';
import {
  type CatchUp,
  type Finding,
  type FindingEvent,
  type FindingQuery,
  idSchema,
  type Page,
  Refusal,
  SEVERITIES,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';

const LIST_FINDINGS = `
  SELECT position, incident AS text FROM findings
  WHERE workspace_id = $1 AND ($2::bigint IS NULL OR position < $2) AND severity = ANY($3)
    AND ($4::text IS NULL OR kind = $4) AND ($5::text IS NULL OR tool_name = $5)
    AND ($6::text IS NULL OR (open_key IS NOT NULL) = ($6 = 'open'))
  ORDER BY position DESC LIMIT $7`;

const LIST_EVENTS = `
  SELECT sequence AS position, event AS text FROM finding_events
  WHERE workspace_id = $1 AND sequence > $2 ORDER BY sequence LIMIT $3`;

const SEQUENCE_OF = {
  id: 'SELECT sequence FROM finding_events WHERE workspace_id = $1 AND id = $2',
  time: `SELECT coalesce(
    (SELECT sequence FROM finding_events WHERE workspace_id = $1 AND at <= $2 ORDER BY at DESC, sequence DESC LIMIT 1),
    0) AS sequence`,
};

interface Row {
  position: string;
  text: string;
}

// A page ends early rather than outgrow a NATS message.
const PAGE_BYTES = 768 * 1024;

const findingIn = (text: string) => (JSON.parse(text) as Incident).finding;

@Injectable()
export class Feed {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  async findings(workspaceId: string, query: FindingQuery): Promise<Page<Finding>> {
    const { cursor, severity = 'low', kind, tool_name, state, limit } = query;
    const severities = SEVERITIES.slice(SEVERITIES.indexOf(severity));
    const values = [workspaceId, cursor, severities, kind, tool_name, state, limit + 1];
    return page(await this.database.manager.query<Row[]>(LIST_FINDINGS, values), limit, findingIn);
  }

  async finding(workspaceId: string, id: string): Promise<Finding> {
    const [row] = await this.database.manager.query<Row[]>(
      'SELECT incident AS text FROM findings WHERE workspace_id = $1 AND id = $2',
      [workspaceId, id],
    );
    if (!row) throw new Refusal('not_found', 'no such finding');
    return findingIn(row.text);
  }

  /** Oldest first. */
  async events(workspaceId: string, { after, cursor, limit }: CatchUp): Promise<Page<FindingEvent>> {
    const last = cursor ?? (await this.sequenceOf(workspaceId, String(after ?? '')));
    const rows = await this.database.manager.query<Row[]>(LIST_EVENTS, [workspaceId, last, limit + 1]);
    return page(rows, limit, (text) => JSON.parse(text) as FindingEvent);
  }

  private async sequenceOf(workspaceId: string, after: string): Promise<string> {
    if (/^\d*$/.test(after)) return after || '0';
    const isId = idSchema.safeParse(after).success;
    const [row] = await this.database.manager.query<{ sequence: string }[]>(
      SEQUENCE_OF[isId ? 'id' : 'time'],
      [workspaceId, isId ? after : new Date(after)],
    );
    if (!row) throw new Refusal('not_found', 'after: this workspace has no anomaly event with that id');
    return row.sequence;
  }
}

export async function lastSequence(manager: EntityManager, workspaceId: string): Promise<number> {
  const [row] = await manager.query<{ last: string | null }[]>(
    'SELECT max(sequence) AS last FROM finding_events WHERE workspace_id = $1',
    [workspaceId],
  );
  return Number(row?.last ?? 0);
}

function page<Item>(rows: Row[], limit: number, toItem: (text: string) => Item): Page<Item> {
  let bytes = 0;
  const shown = rows.slice(0, limit).filter(({ text }) => (bytes += Buffer.byteLength(text)) <= PAGE_BYTES);
  const next_cursor = rows.length > shown.length ? (shown.at(-1)?.position ?? null) : null;
  return { items: shown.map(({ text }) => toItem(text)), next_cursor };
}
