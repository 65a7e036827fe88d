import { DAY_MS, HOUR_MS, REFUSAL_MEMORY_MS, type Shelf } from '@toolwarden/anomalies';
import type { EntityManager } from 'typeorm';
import { ENTRY_BYTES, inSlices, Pack } from './pack';
import { storedKey } from './stored-key';

/** From an entry's last change. A path outlasts a year, so that a yearly job is not new each time. */
const KEPT_MS = {
  runs: DAY_MS,
  refusals: REFUSAL_MEMORY_MS,
  refusers: REFUSAL_MEMORY_MS,
  paths: 400 * DAY_MS,
};
const EXPIRY_STEPS = 40;

// One probe for each key. With `= ANY`, a shelf that grew since it was last analysed would be read whole.
const LOAD = `
  SELECT wanted AS key, value FROM unnest(string_to_array($3, ' ')) AS wanted,
    LATERAL (SELECT value FROM anomaly_memory WHERE workspace_id = $1 AND shelf = $2 AND key = wanted LIMIT 1) AS found`;

// JSON has no line breaks, and so needs none of the escaping that an array would.
const SAVE = `
  INSERT INTO anomaly_memory (workspace_id, shelf, key, value, expires_at)
  SELECT $1, $2, key, value, $5
  FROM unnest(string_to_array($3, ' '), string_to_array($4, E'\\n')) AS entry (key, value)
  ON CONFLICT (workspace_id, shelf, key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`;

const SEARCH = `
  SELECT value FROM anomaly_memory WHERE workspace_id = $1 AND shelf = $2
    AND ($3::text[] = '{}' OR EXISTS (SELECT FROM unnest($3::text[]) AS part WHERE strpos(value, part) > 0))
  ORDER BY key LIMIT $4`;

/** As much of one shelf as one transaction needs. */
export class StoredShelf<Value> implements Shelf<Value> {
  /** Undefined for a name that was looked for in vain. */
  private readonly values = new Map<string, Value | undefined>();
  private readonly changed = new Set<string>();
  private readonly pack: Pack<Value>;
  private textBytes = 0;

  constructor(
    private readonly manager: EntityManager,
    private readonly workspaceId: string,
    private readonly shelf: keyof typeof KEPT_MS,
  ) {
    this.pack = new Pack(manager, workspaceId, shelf);
  }

  /** What it holds in memory, roughly. */
  get bytes(): number {
    return this.pack.bytes + this.textBytes + this.values.size * ENTRY_BYTES;
  }

  async load(wanted: string[]): Promise<void> {
    await this.unpack();
    const unread = new Set(wanted.filter((name) => !this.values.has(name)));
    if (unread.size === 0) return;
    const names = new Map<string, string>();
    for (const name of unread) {
      names.set(storedKey(name), name);
      this.values.set(name, undefined);
      this.textBytes += 2 * name.length;
    }
    const rows = await this.query<{ key: string; value: string }[]>(LOAD, [...names.keys()].join(' '));
    for (const { key, value } of rows) {
      this.values.set(names.get(key) ?? '', JSON.parse(value) as Value);
      this.textBytes += value.length;
    }
  }

  /** Values whose JSON has one of these texts in it, or with none given, any. Of two for one name, the later is the newer. */
  async search(parts: string[], most: number): Promise<Value[]> {
    await this.unpack();
    const rows = await this.query<{ value: string }[]>(SEARCH, parts, most);
    const isFound = (text: string) => parts.length === 0 || parts.some((part) => text.includes(part));
    const packed = [...this.values.values()].flatMap((value) =>
      value && isFound(JSON.stringify(value)) ? [value] : [],
    );
    return [...rows.map(({ value }) => JSON.parse(value) as Value), ...packed];
  }

  get(name: string): Value | undefined {
    return this.values.get(name);
  }

  set(name: string, value: Value): void {
    this.values.set(name, value);
    this.changed.add(name);
  }

  async save(): Promise<void> {
    await this.unpack();
    // In coarse steps, so that most updates leave the index alone.
    const step = Math.max(HOUR_MS, KEPT_MS[this.shelf] / EXPIRY_STEPS);
    const expiry = new Date(Math.ceil((Date.now() + KEPT_MS[this.shelf]) / step) * step);
    for (const names of inSlices(await this.pack.close(this.changed, (name) => this.values.get(name)))) {
      const texts = names.map((name) => JSON.stringify(this.values.get(name)));
      await this.query(SAVE, names.map(storedKey).join(' '), texts.join('\n'), expiry);
    }
  }

  private async unpack(): Promise<void> {
    for (const [name, value] of await this.pack.open()) this.values.set(name, value);
  }

  private query<Rows>(text: string, ...values: unknown[]): Promise<Rows> {
    return this.manager.query<Rows>(text, [this.workspaceId, this.shelf, ...values]);
  }
}
