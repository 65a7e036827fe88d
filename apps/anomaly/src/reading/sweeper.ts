import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { readDemoCreationTime } from '@toolwarden/configuration';
import { Database } from '@toolwarden/database';
import { RecurringJob } from '@toolwarden/service';
import { Couriers } from '../findings/couriers';
import { Reporter } from '../findings/reporter';
import { forget } from '../memory/forgetting';
import { lastWholeHour } from '../memory/tool-shelf';
import { WorkspaceWatch } from '../memory/workspace-watch';
import { type Coverage, readCoverage } from './progress';

const INTERVAL_MS = 2_000;
// Small, since the workspace's new events wait meanwhile.
const AT_ONCE = { tools: 100, findings: 500 };

const DUE_WORKSPACES = `
  SELECT workspace_id FROM anomaly_tools WHERE due_at <= $1
  UNION SELECT workspace_id FROM findings WHERE ends_at < $1`;

/**
 * Does what the passing of time asks for, when no event does. Its clock is how far the stream has
 * been read, so a backlog reads neither as silence nor as the end of an incident.
 */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('past hours wait to be judged', () => this.sweep());
  private isStopping = false;

  constructor(
    private readonly database: Database,
    private readonly reporter: Reporter,
    private readonly couriers: Couriers,
  ) {}

  onApplicationBootstrap(): void {
    this.job.start(INTERVAL_MS);
  }

  beforeApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    return this.job.stop();
  }

  private async sweep(): Promise<void> {
    const { manager } = this.database;
    const coverage = await readCoverage(manager);
    const now = coverage.readThrough;
    const hasMoreToForget = await forget(manager, now);

    const due = await manager.query<{ workspace_id: string }[]>(DUE_WORKSPACES, [new Date(now)]);
    // One workspace's failure must not keep the others waiting.
    const failures: unknown[] = [];
    let hasSwept = false;
    for (const { workspace_id } of due) {
      if (this.isStopping) return;
      if (await this.isDemoInItsPast(workspace_id, coverage)) continue;
      hasSwept = true;
      await this.sweepWorkspace(workspace_id, coverage).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
    if (hasSwept || hasMoreToForget) this.job.wake();
  }

  /** While a demo's history comes in, the hours up to the present are not silent, only still to come. */
  private async isDemoInItsPast(workspaceId: string, coverage: Coverage): Promise<boolean> {
    const { manager } = this.database;
    const createdAt = await readDemoCreationTime(manager, workspaceId);
    if (createdAt === undefined) return false;
    const { memory } = await WorkspaceWatch.look(manager, workspaceId, coverage);
    return (memory.profile.latest ?? 0) < createdAt;
  }

  private async sweepWorkspace(workspaceId: string, coverage: Coverage): Promise<void> {
    const now = coverage.readThrough;
    const hasNews = await this.database.transaction(async (manager) => {
      const watch = await WorkspaceWatch.lock(manager, workspaceId, coverage);
      const tools = await watch.memory.tools.loadDue(now, AT_ONCE.tools);
      // Hours come first, since one of them may prolong an incident.
      if (tools.length === 0) return this.reporter.resolveLapsed(watch, now, AT_ONCE.findings);
      for (const tool of tools) watch.detectors.closeHours(tool, lastWholeHour(watch.calendar, now));
      await watch.save();
      return this.reporter.report(watch);
    });
    if (hasNews) this.couriers.wake();
  }
}
