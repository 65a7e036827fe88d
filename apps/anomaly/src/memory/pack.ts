import type { EntityManager } from 'typeorm';

const WHERE = 'WHERE workspace_id = $1 AND shelf = $2';

// Fewer cost little as rows.
const LEAST_ENTRIES = 200;
const IDLE_FOR_EACH_CHANGED = 5;
const ENTRIES_AT_ONCE = 2_000;

/** What an entry takes in memory beside its text, roughly. */
export const ENTRY_BYTES = 200;

export function* inSlices<Item>(items: Item[], size = ENTRIES_AT_ONCE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/**
 * The entries of a busy shelf, stored together, since a row for each costs ten times as much and
 * the next turn is likely to change them again. A packed entry is newer than its row.
 */
export class Pack<Value> {
  bytes = 0;
  private names: string[] | undefined;

  constructor(
    private readonly manager: EntityManager,
    private readonly workspaceId: string,
    private readonly shelf: string,
  ) {}

  /** Gives the entries the first time, and none after that. */
  async open(): Promise<[string, Value][]> {
    if (this.names) return [];
    const parts = await this.query<{ entries: string }[]>(`SELECT entries FROM anomaly_packs ${WHERE}`);
    const entries = parts.flatMap((part) => JSON.parse(part.entries) as [string, Value][]);
    this.bytes = parts.reduce((sum, part) => sum + part.entries.length, 0);
    this.names = entries.map(([name]) => name);
    return entries;
  }

  /**
   * Packs what is busy, and gives the names that must go to their rows. `valueOf` gives undefined
   * for an entry that is gone.
   */
  async close(changed: Set<string>, valueOf: (name: string) => Value | undefined): Promise<string[]> {
    if (!this.names) throw new Error('the pack was not opened');
    const unchanged = this.names.filter((name) => !changed.has(name));
    const idle = unchanged.filter((name) => valueOf(name) !== undefined);
    const all = [...changed, ...idle];
    // Where the same names keep coming, an idle one has only missed a short turn.
    const isRecurring = this.names.length - unchanged.length > changed.size / 2;
    const keepsIdle = idle.length <= changed.size * (isRecurring ? IDLE_FOR_EACH_CHANGED : 1);
    const count = changed.size < LEAST_ENTRIES ? 0 : keepsIdle ? all.length : changed.size;

    if (this.names.length > 0) await this.query(`DELETE FROM anomaly_packs ${WHERE}`);
    let part = 0;
    for (const names of inSlices(all.slice(0, count))) {
      const entries = JSON.stringify(names.map((name) => [name, valueOf(name)]));
      await this.query('INSERT INTO anomaly_packs VALUES ($1, $2, $3, $4)', part++, entries);
    }
    return all.slice(count);
  }

  private query<Rows>(text: string, ...values: unknown[]): Promise<Rows> {
    return this.manager.query<Rows>(text, [this.workspaceId, this.shelf, ...values]);
  }
}
