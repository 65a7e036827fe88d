import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RecurringJob } from '@toolwarden/service';
import { NO_SPAN, type Span } from '@toolwarden/telemetry';
import { IS_HALTED, IS_OPEN, isDueAt, updateApprovals } from './approval-row';
import { Steps } from './steps';

const BATCH = 500;

const LAPSES = [
  {
    // As a subquery the time is read once, so the index can be used.
    when: isDueAt('(SELECT clock_timestamp())'),
    set: `state = 'expired',
      reason = CASE state WHEN 'pending' THEN 'nobody decided in time' ELSE 'the grant was not used in time' END`,
  },
  { when: IS_HALTED, set: `state = 'revoked', reason = 'a halt revoked it'` },
];

/**
 * Closes the open approvals whose time is up or that a halt has covered. Safety does not wait for
 * this, since every step checks both itself; it is what puts them on record and tells the watchers.
 */
@Injectable()
export class Lapses implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('lapsed approvals are still open', () =>
    this.close('true', [], NO_SPAN),
  );

  constructor(private readonly steps: Steps) {}

  onApplicationBootstrap(): void {
    this.job.start(1_000);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.job.stop();
  }

  closeOne(id: string): Promise<void> {
    return this.close('id = $1', [id], NO_SPAN);
  }

  closeInWorkspace(workspaceId: string, span = NO_SPAN): Promise<void> {
    return this.close('workspace_id = $1', [workspaceId], span);
  }

  private async close(among: string, values: unknown[], span: Span): Promise<void> {
    for (const { when, set } of LAPSES) {
      // Locking looks at each row again, so one that was consumed meanwhile is passed over.
      const lapsed = `id IN (
        SELECT id FROM approvals approval WHERE ${among} AND ${IS_OPEN} AND ${when}
        ORDER BY id LIMIT ${BATCH} FOR UPDATE)`;
      for (let count = BATCH; count === BATCH;) {
        count = await this.steps.take(span, async ({ manager, record }) => {
          const closed = await updateApprovals(manager, set, lapsed, values);
          for (const approval of closed) record(approval);
          return closed.length;
        });
      }
    }
  }
}
