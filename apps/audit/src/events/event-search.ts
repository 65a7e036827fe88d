import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import {
  type ChainedEvent,
  type EventQuery,
  type Page,
  Refusal,
  type TailQuery,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { batchesOf } from '../storage/entry-batches';
import { Selection } from '../storage/selection';
import { type Bounds, stretchesOf } from '../storage/spans';
import type { StoredEntry } from '../storage/stored-entry';
import { fittingPage } from './fitting';

export interface Found {
  events: ChainedEvent[];
  /** More would have matched, but for their size. */
  isCut: boolean;
}

const TAIL_ITEMS = 500;
// Nobody waits longer for an answer.
const SEARCH_LIMIT_MS = 8_000;

export const searchDeadline = (): number => Date.now() + SEARCH_LIMIT_MS;

@Injectable()
export class EventSearch {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
  ) {}

  async page(workspaceId: string, query: EventQuery, before?: number): Promise<Page<ChainedEvent>> {
    const { from, to, limit } = query;
    const cursor = query.cursor === undefined ? undefined : Number(query.cursor);
    const bounds =
      query.order === 'newest' ? { before: cursor, isNewestFirst: true } : { after: cursor, before };
    const { events, isCut } = await this.find(
      workspaceId,
      { ...bounds, from, to },
      limit + 1,
      Selection.of(query),
    );
    const page = fittingPage(events, { limit, maxBytes: this.bus.maxPayload }, ({ seq }) => seq);
    return isCut ? { ...page, next_cursor: String(page.items.at(-1)?.seq) } : page;
  }

  /** The cursor always goes on, so that what did not match is not searched again. */
  async tail(workspaceId: string, { after, ...filters }: TailQuery): Promise<Page<ChainedEvent>> {
    const [{ seq: end } = { seq: 0 }] = await this.database.manager.query<{ seq: number }[]>(
      'SELECT seq::float8 FROM chains WHERE workspace_id = $1',
      [workspaceId],
    );
    if (after === undefined || Number(after) >= end) return { items: [], next_cursor: String(end) };
    const query = { ...filters, cursor: after, limit: TAIL_ITEMS, order: 'oldest' } as const;
    const { items, next_cursor } = await this.page(workspaceId, query, end + 1);
    return { items, next_cursor: next_cursor ?? String(end) };
  }

  /** Until there are enough, or more than one message can carry. */
  async find(
    workspaceId: string,
    bounds: Bounds,
    most: number,
    selection: Selection,
    deadline = searchDeadline(),
  ): Promise<Found> {
    const { manager } = this.database;
    const events: ChainedEvent[] = [];
    let room = this.bus.maxPayload;
    const query = { workspaceId, selection, bytes: room, entries: most, isNewestFirst: bounds.isNewestFirst };
    for await (const stretch of stretchesOf(manager, workspaceId, bounds)) {
      for await (const { rows } of batchesOf(manager, stretch, query)) {
        for (const row of rows) {
          if (room <= 0) return { events, isCut: true };
          if (events.push(toEvent(row)) === most) return { events, isCut: false };
          room -= Buffer.byteLength(row.body);
        }
        if (Date.now() > deadline)
          throw new Refusal('unavailable', 'the search took too long; narrow it with from and to');
      }
    }
    return { events, isCut: false };
  }
}

/** A damaged entry is shown for what it is, and hides nothing around it. */
function toEvent({ seq, hash, event, at }: StoredEntry): ChainedEvent {
  return event
    ? (Object.assign(event, { seq, hash }) as ChainedEvent)
    : { type: 'damaged', at: at.toISOString(), seq, hash };
}
