import {
  type Calendar,
  History,
  type Meter,
  MINUTE_MS,
  OTHER_TOOLS,
  type SeenCall,
  type Shelf,
  type ToolRate,
} from '@toolwarden/anomalies';
import type { EntityManager } from 'typeorm';
import { storedKey } from './stored-key';

/** An hour is judged as a whole this long after its end, when its last events are in. */
const GRACE_MS = 2 * MINUTE_MS;

export const lastWholeHour = (calendar: Calendar, now: number): number => calendar.hourOf(now - GRACE_MS) - 1;

const FROM = 'FROM anomaly_tools WHERE workspace_id = $1';

// The histories go as one binary value. As an array they would be sent as text, at several times the memory.
const SAVE = `
  INSERT INTO anomaly_tools AS tool (workspace_id, key, meter, history, due_at)
  SELECT $1, key, meter, substring($6::bytea FROM (place - 1) * $7 + 1 FOR $7), due_at
  FROM unnest($2::text[], $3::text[], $4::int[], $5::timestamptz[]) AS row (key, meter, place, due_at)
  ON CONFLICT (workspace_id, key) DO UPDATE
  SET meter = excluded.meter, history = coalesce(excluded.history, tool.history), due_at = excluded.due_at`;

/** The baselines that one transaction needs. */
export class ToolShelf implements Shelf<ToolRate> {
  private readonly tools = new Map<string, ToolRate>();
  private readonly changed = new Set<string>();

  constructor(
    private readonly manager: EntityManager,
    private readonly workspaceId: string,
    private readonly calendar: Calendar,
  ) {}

  /** Most calls fall in their tool's latest hour, and then its history can stay where it is. */
  async loadToCount(calls: SeenCall[]): Promise<void> {
    const names = new Set(calls.map(({ tool }) => tool)).add(OTHER_TOOLS);
    const unread = [...names].filter((name) => !this.tools.has(name));
    await this.read(`SELECT meter ${FROM} AND key = ANY($2)`, unread.map(storedKey));
    const inOtherHours = calls.flatMap(({ tool, at }) => {
      const meter = (this.tools.get(tool) ?? this.tools.get(OTHER_TOOLS))?.meter;
      return meter && meter.latest.hour !== this.calendar.hourOf(at) ? meter.name : [];
    });
    if (inOtherHours.length > 0) await this.loadWhole([...new Set(inOtherHours)]);
  }

  loadWhole(names: string[]): Promise<ToolRate[]> {
    return this.read(`SELECT meter, history ${FROM} AND key = ANY($2)`, names.map(storedKey));
  }

  loadDue(now: number, most: number): Promise<ToolRate[]> {
    return this.read(`SELECT meter, history ${FROM} AND due_at <= $2 LIMIT $3`, new Date(now), most);
  }

  get(name: string): ToolRate | undefined {
    return this.tools.get(name);
  }

  set(name: string, tool: ToolRate): void {
    this.tools.set(name, tool);
    this.changed.add(name);
  }

  delete(name: string): void {
    this.tools.delete(name);
    this.changed.add(name);
  }

  /** Saves and lets go of the tools that have their history with them, which take up most of the memory. */
  async releaseHistories(): Promise<void> {
    const names = [...this.tools].filter(([, { history }]) => history).map(([name]) => name);
    await this.write(names.filter((name) => this.changed.delete(name)));
    for (const name of names) this.tools.delete(name);
  }

  save(): Promise<void> {
    return this.write([...this.changed]);
  }

  private async write(names: string[]): Promise<void> {
    const { manager, workspaceId, calendar } = this;
    const kept = names.flatMap((name) => this.tools.get(name) ?? []);
    const gone = names.filter((name) => !this.tools.has(name));
    if (gone.length > 0)
      await manager.query(`DELETE ${FROM} AND key = ANY($2)`, [workspaceId, gone.map(storedKey)]);
    if (kept.length === 0) return;
    const histories: Uint8Array[] = [];
    const places = kept.map(({ history }) => (history ? histories.push(history.bytes) : null));
    await manager.query(SAVE, [
      workspaceId,
      kept.map(({ meter }) => storedKey(meter.name)),
      kept.map(({ meter }) => JSON.stringify(meter)),
      places,
      kept.map(({ meter }) => new Date(calendar.startOf(meter.closed + 2) + GRACE_MS)),
      Buffer.concat(histories),
      histories[0]?.length ?? 0,
    ]);
  }

  private async read(query: string, ...values: unknown[]): Promise<ToolRate[]> {
    const rows = await this.manager.query<{ meter: string; history?: Buffer }[]>(query, [
      this.workspaceId,
      ...values,
    ]);
    const tools = rows.map((row) => {
      const stored = JSON.parse(row.meter) as Meter;
      // What is here already may have changed since it was stored.
      const { meter = stored, history = row.history && new History(row.history) } =
        this.tools.get(stored.name) ?? {};
      return { meter, history };
    });
    for (const tool of tools) this.tools.set(tool.meter.name, tool);
    return tools;
  }
}
