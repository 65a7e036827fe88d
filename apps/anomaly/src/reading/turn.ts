import type { NumberedMessage } from '@toolwarden/bus';
import type { EntityManager } from 'typeorm';
import type { Reporter } from '../findings/reporter';
import { WorkspaceWatch } from '../memory/workspace-watch';
import { CallLedger } from './call-ledger';
import { observe } from './observe';
import type { Coverage } from './progress';
import { type Sighting, sightingsIn } from './sightings';

// A portion is of one workspace. Larger ones need fewer queries, and smaller ones less garbage collection.
const EVENTS = { inAPortion: 500, inAllPortions: 20_000 };
const MOST_BYTES = 32 * 2 ** 20;
// Well before its first message is delivered again, or an import stops waiting for its workspace.
const MOST_MS = 3_000;

/** Checks the messages of one transaction. What they change is written once, at its end. */
export class Turn {
  /** When the stream took the last message. */
  streamedThrough = 0;
  private readonly startedAt = performance.now();
  private readonly ledger: CallLedger;
  private readonly watches = new Map<string, WorkspaceWatch>();
  private readonly portions = new Map<string, Sighting[]>();
  private waiting = 0;
  private events = 0;

  constructor(
    private readonly manager: EntityManager,
    private readonly coverage: Coverage,
  ) {
    this.ledger = new CallLedger(manager);
  }

  get hasRoom(): boolean {
    const bytes = [...this.watches.values()].reduce((sum, watch) => sum + watch.bytes, 0);
    return bytes < MOST_BYTES && performance.now() - this.startedAt < MOST_MS;
  }

  async take(message: NumberedMessage): Promise<void> {
    const record = message.read();
    const sightings = sightingsIn(record, message.at);
    this.streamedThrough = message.at;
    const portion = this.portions.get(record.workspaceId) ?? [];
    this.portions.set(record.workspaceId, portion);
    for (const sighting of sightings) portion.push(sighting);
    this.waiting += sightings.length;
    if (portion.length >= EVENTS.inAPortion) await this.check(record.workspaceId, portion);
    else if (this.waiting >= EVENTS.inAllPortions) await this.checkAll();
  }

  async finish(reporter: Reporter): Promise<{ events: number; hasNews: boolean }> {
    await this.checkAll();
    await this.ledger.save();
    let hasNews = false;
    for (const watch of this.watches.values()) {
      await watch.save();
      if (await reporter.report(watch)) hasNews = true;
    }
    return { events: this.events, hasNews };
  }

  private async checkAll(): Promise<void> {
    for (const [workspaceId, portion] of this.portions) await this.check(workspaceId, portion);
  }

  private async check(workspaceId: string, portion: Sighting[]): Promise<void> {
    this.portions.delete(workspaceId);
    this.waiting -= portion.length;
    const observations = await this.ledger.firstSightings(portion);
    if (observations.length === 0) return;
    const watch =
      this.watches.get(workspaceId) ?? (await WorkspaceWatch.lock(this.manager, workspaceId, this.coverage));
    this.watches.set(workspaceId, watch);
    await observe(watch, observations);
    this.events += observations.length;
  }
}
