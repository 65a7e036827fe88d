import { randomUUID } from 'node:crypto';
import { absorb, type Incident, type Sign } from '@toolwarden/anomalies';
import type { EntityManager } from 'typeorm';
import { storedKey } from '../memory/stored-key';

const INCIDENT_BYTES = 3_000;

/** What the signs of one transaction have made of a workspace's incidents, before any of it is told. */
export class Casebook {
  readonly changed = new Set<Incident>();
  /** Reasons, by run. A snooze silences a finding, and does not stand in the way of its halt. */
  readonly halts = new Map<string, string>();
  private readonly open = new Map<string, Incident>();
  private readonly sought = new Set<string>();

  constructor(
    private readonly manager: EntityManager,
    private readonly workspaceId: string,
    private readonly haltingKinds: string[],
  ) {}

  /** What it holds in memory, roughly. */
  get bytes(): number {
    return this.sought.size * INCIDENT_BYTES;
  }

  async enter(signs: Sign[]): Promise<void> {
    const keys: string[] = [];
    for (const { incident, claim, witness } of signs) {
      if (!this.sought.has(incident)) keys.push(storedKey(incident));
      this.sought.add(incident);
      if (claim && witness?.run && this.haltingKinds.includes(claim.kind))
        this.halts.set(witness.run, `${claim.kind} was found`);
    }
    if (keys.length > 0)
      for (const incident of await this.read('open_key = ANY($2)', keys))
        this.open.set(incident.key, incident);
    for (const incident of absorb(this.open, signs, randomUUID)) this.changed.add(incident);
  }

  lapsed(now: number, most: number): Promise<Incident[]> {
    return this.read('ends_at < $2 ORDER BY ends_at LIMIT $3', new Date(now), most);
  }

  private async read(condition: string, ...values: unknown[]): Promise<Incident[]> {
    const rows = await this.manager.query<{ incident: string }[]>(
      `SELECT incident FROM findings WHERE workspace_id = $1 AND ${condition}`,
      [this.workspaceId, ...values],
    );
    return rows.map(({ incident }) => JSON.parse(incident) as Incident);
  }
}
