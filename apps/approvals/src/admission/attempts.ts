import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type Admission, type Decision, LIMITS } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { RecurringJob } from '@toolwarden/service';
import type { EntityManager } from 'typeorm';

const FIND =
  'SELECT decision FROM attempts WHERE digest = $1 AND reviewers >= $2 AND expires_at > clock_timestamp()';

const BEGIN = `
  INSERT INTO attempts (digest, decision_id, decision, reviewers, expires_at)
  VALUES ($1, $2, $3, $4, clock_timestamp() + make_interval(secs => ${LIMITS.attemptSeconds}))
  ON CONFLICT (digest) DO UPDATE SET
    (decision_id, decision, reviewers, expires_at) =
    (excluded.decision_id, excluded.decision, excluded.reviewers, excluded.expires_at)`;

/** The decisions that spent something, kept for a caller whose answer was lost. */
@Injectable()
export class Attempts implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('old attempts were not deleted', async () => {
    await this.database.manager.query('DELETE FROM attempts WHERE expires_at < now()');
  });

  constructor(private readonly database: Database) {}

  onApplicationBootstrap(): void {
    this.job.start(10_000);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.job.stop();
  }

  /** Not if the policy has since come to ask for more reviewers than that decision had. */
  async firstDecision({ attempt_digest, hold }: Admission): Promise<Decision | undefined> {
    if (attempt_digest === undefined) return undefined;
    const values = [attempt_digest, hold?.terms.reviewers ?? 0];
    return (await this.database.prepared<{ decision: Decision }>('find attempt', FIND, values))[0]?.decision;
  }

  async begin(
    manager: EntityManager,
    { attempt_digest }: Admission,
    decision: Decision,
    reviewers: number,
  ): Promise<void> {
    if (attempt_digest === undefined) return;
    await manager.query(BEGIN, [attempt_digest, decision.decision_id, JSON.stringify(decision), reviewers]);
  }

  async end(manager: EntityManager, decisionId: string): Promise<void> {
    await manager.query('DELETE FROM attempts WHERE decision_id = $1', [decisionId]);
  }
}
