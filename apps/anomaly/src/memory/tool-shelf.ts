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
import { ENTRY_BYTES, inSlices, Pack } from './pack';
import { storedKey } from './stored-key';

/** An hour is judged as a whole this long after its end, when its last events are in. */
const GRACE_MS = 2 * MINUTE_MS;

export const lastWholeHour = (calendar: Calendar, now: number): number => calendar.hourOf(now - GRACE_MS) - 1;

const FROM = 'FROM anomaly_tools WHERE workspace_id = $1';

// One probe for each key, whatever the planner believes of the workspace's size.
const byKeys = (columns: string) => `
  SELECT ${columns} FROM unnest($2::text[]) AS wanted, LATERAL (SELECT ${columns} ${FROM} AND key = wanted LIMIT 1) AS found`;

// The histories go as one binary value. As an array they would be sent as text, at several times the memory.
const SAVE = `
  INSERT INTO anomaly_tools AS tool (workspace_id, key, meter, history, due_at)
  SELECT $1, key, meter, substring($6::bytea FROM (place - 1) * $7 + 1 FOR $7), due_at
  FROM unnest($2::text[], $3::text[], $4::int[], $5::timestamptz[]) AS row (key, meter, place, due_at)
  ON CONFLICT (workspace_id, key) DO UPDATE
  SET meter = excluded.meter, history = coalesce(excluded.history, tool.history), due_at = excluded.due_at`;

/** The baselines that one transaction needs. Only meters are packed: a tool whose history changes goes to its row. */
export class ToolShelf implements Shelf<ToolRate> {
  /** Undefined for a name that has no baseline. */
  private readonly tools = new Map<string, ToolRate | undefined>();
  private readonly changed = new Set<string>();
  private readonly withHistory = new Set<string>();
  private readonly pack: Pack<Meter>;
  private textBytes = 0;

  constructor(
    private readonly manager: EntityManager,
    private readonly workspaceId: string,
    private readonly calendar: Calendar,
  ) {
    this.pack = new Pack(manager, workspaceId, 'tools');
  }

  /** What it holds in memory, roughly. */
  get bytes(): number {
    return this.pack.bytes + this.textBytes + this.tools.size * ENTRY_BYTES;
  }

  async loadMeters(names: string[]): Promise<void> {
    await this.unpack();
    const unread = [...new Set([OTHER_TOOLS, ...names].filter((name) => !this.tools.has(name)))];
    if (unread.length === 0) return;
    for (const name of unread) {
      this.tools.set(name, undefined);
      this.textBytes += name.length;
    }
    await this.read(byKeys('meter'), unread.map(storedKey));
  }

  /** Most calls fall in their tool's latest hour, and then its history can stay where it is. */
  async loadHistories(calls: SeenCall[]): Promise<void> {
    const names = new Set<string>();
    for (const { tool, at } of calls) {
      const meter = (this.tools.get(tool) ?? this.tools.get(OTHER_TOOLS))?.meter;
      if (meter && meter.latest.hour !== this.calendar.hourOf(at)) names.add(meter.name);
    }
    if (names.size > 0) await this.loadWhole([...names]);
  }

  async loadWhole(names: string[]): Promise<ToolRate[]> {
    await this.unpack();
    return this.read(byKeys('meter, history'), names.map(storedKey));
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
    if (tool.history) this.withHistory.add(name);
  }

  delete(name: string): void {
    this.tools.set(name, undefined);
    this.changed.add(name);
    this.withHistory.add(name);
  }

  /** Saves and lets go of the histories, which take up most of the memory. */
  async releaseHistories(): Promise<void> {
    const names = [...this.withHistory];
    this.withHistory.clear();
    await this.write(names.filter((name) => this.changed.delete(name)));
    for (const tool of names.flatMap((name) => this.tools.get(name) ?? [])) tool.history = undefined;
  }

  async save(): Promise<void> {
    await this.unpack();
    await this.releaseHistories();
    const unpacked = await this.pack.close(this.changed, (name) => this.tools.get(name)?.meter);
    for (const names of inSlices(unpacked)) await this.write(names);
  }

  private async unpack(): Promise<void> {
    for (const [name, meter] of await this.pack.open()) this.tools.set(name, { meter, history: undefined });
  }

  private async write(names: string[]): Promise<void> {
    const { manager, workspaceId, calendar } = this;
    const kept = names.flatMap((name) => this.tools.get(name) ?? []);
    const gone = names.filter((name) => !this.tools.get(name));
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
    if (rows.length > 0) await this.unpack();
    return rows.map((row) => {
      const stored = JSON.parse(row.meter) as Meter;
      // What is here already may have changed since it was stored.
      const { meter = stored, history = row.history && new History(row.history) } =
        this.tools.get(stored.name) ?? {};
      const tool = { meter, history };
      this.tools.set(meter.name, tool);
      if (history) this.withHistory.add(meter.name);
      else this.textBytes += row.meter.length;
      return tool;
    });
  }
}
