import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import type {
  EventFilters,
  Page,
  PageQuery,
  RollUp,
  RollUpQuery,
  SeenTool,
  SeenToolsQuery,
  Stage,
  Timeline,
  TimelineQuery,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { EventSearch } from '../events/event-search';
import { fittingPage } from '../events/fitting';
import { MatchingNames } from './matching-names';
import { hourOf, Roller } from './roller';
import type { Totals } from './totals';

interface Row {
  name: string;
  last_seq: string;
  first_at: Date;
  last_at: Date;
  totals: string;
}

const HOUR_MS = 3_600_000;
const COLUMN_OF = { run: 'run_id', session: 'session_id', tool: 'tool_name' } as const;

const MOST_CANDIDATES = 1_024;

const READ_PAGE = `
  SELECT name, last_seq, first_at, last_at, totals FROM roll_ups
  WHERE workspace_id = $1 AND scope = $2 AND ($3::text[] IS NULL OR name = ANY($3))
    AND ($4::bigint IS NULL OR last_seq < $4)
    AND ($5::timestamptz IS NULL OR last_at >= $5) AND ($6::timestamptz IS NULL OR first_at < $6)
  ORDER BY last_seq DESC LIMIT $7`;

const seenIn = ({ first_at, last_at }: Row, { calls, verdicts, subjects }: Totals) => ({
  first_seen: first_at.toISOString(),
  last_seen: last_at.toISOString(),
  calls,
  verdicts: Object.fromEntries(verdicts),
  subjects: subjects.map(([name]) => name),
});

/** Lists runs, sessions and tools, the most recently active first, and the latest hours. */
@Injectable()
export class RollUpSearch {
  constructor(
    private readonly database: Database,
    private readonly roller: Roller,
    private readonly search: EventSearch,
    private readonly bus: Bus,
  ) {}

  runs(workspaceId: string, { group_by, ...query }: RollUpQuery): Promise<Page<RollUp>> {
    return this.page(workspaceId, group_by, query, (row, totals) => ({
      [COLUMN_OF[group_by]]: row.name,
      ...seenIn(row, totals),
      model_requests: totals.model_requests,
      errors: totals.errors,
      // An estimate that is taken back leaves a trace of rounding.
      cost_cents: Math.max(0, Number(totals.cost_cents.toFixed(6))),
      tools: Object.fromEntries(totals.tools),
      models: Object.fromEntries(totals.models),
      names_cut: totals.names_cut,
    }));
  }

  tools(workspaceId: string, query: SeenToolsQuery): Promise<Page<SeenTool>> {
    return this.page(workspaceId, 'tool', query, (row, totals) => ({
      tool_name: row.name,
      ...seenIn(row, totals),
      offers: totals.offers,
      stages: totals.stages.map(([stage]) => stage as Stage),
      key_ids: totals.key_ids,
    }));
  }

  async timeline(workspaceId: string, { hours }: TimelineQuery): Promise<Timeline> {
    await this.roller.advance(workspaceId);
    const first = Date.now() - (hours - 1) * HOUR_MS;
    const names = Array.from({ length: hours }, (_, place) => hourOf(new Date(first + place * HOUR_MS)));
    const rows = await this.database.manager.query<Pick<Row, 'name' | 'totals'>[]>(
      `SELECT name, totals FROM roll_ups WHERE workspace_id = $1 AND scope = 'hour' AND name = ANY($2)`,
      [workspaceId, names],
    );
    const verdictsIn = new Map(
      rows.map(({ name, totals }) => [name, (JSON.parse(totals) as Totals).verdicts]),
    );
    return { hours: names.map((at) => ({ at, verdicts: Object.fromEntries(verdictsIn.get(at) ?? []) })) };
  }

  private async page<Item>(
    workspaceId: string,
    scope: keyof typeof COLUMN_OF,
    { limit, cursor, from, to, ...given }: EventFilters & PageQuery,
    toItem: (row: Row, totals: Totals) => Item,
  ): Promise<Page<Item>> {
    // So that what can be found among the events is in the sums too.
    if (cursor === undefined) await this.roller.advance(workspaceId);
    const { [COLUMN_OF[scope]]: name, ...filters } = given;
    const read = (names: string[] | undefined, before: string | undefined, most: number) =>
      this.database.manager.query<Row[]>(READ_PAGE, [
        workspaceId,
        scope,
        names,
        before,
        from && new Date(from),
        to && new Date(to),
        most,
      ]);
    const named = name === undefined ? undefined : [name];
    const matching = new MatchingNames(this.search, workspaceId, COLUMN_OF[scope], { ...filters, from, to });

    let rows: Row[] = [];
    const few = Object.keys(filters).length > 0 && !named ? await matching.ifFew() : undefined;
    if (few || Object.keys(filters).length === 0) rows = await read(few ?? named, cursor, limit + 1);
    else
      for (
        let [before, most] = [cursor, limit + 1];
        rows.length <= limit;
        most = Math.min(most * 2, MOST_CANDIDATES)
      ) {
        const candidates = await read(named, before, most);
        const found = await matching.among(candidates.map((row) => row.name));
        rows.push(...candidates.filter((row) => found.has(row.name)));
        if (candidates.length < most) break;
        before = candidates.at(-1)?.last_seq;
      }
    const items = rows.map((row) => toItem(row, JSON.parse(row.totals) as Totals));
    return fittingPage(
      items,
      { limit, maxBytes: this.bus.maxPayload },
      (_item, place) => rows[place]?.last_seq,
    );
  }
}
