import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { KeyContext } from '@toolwarden/configuration';
import { type Call, digestOf } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { RecurringJob } from '@toolwarden/service';
import { logFailure } from '@toolwarden/telemetry';

const SWEEP_MS = 600_000;

const BEGIN = 'INSERT INTO hook_calls (workspace_id, digest, decision_id) VALUES ($1, $2, $3)';
// The newest, since an older one may have been turned down at the client's own prompt, of which no hook hears.
const END = `
  DELETE FROM hook_calls WHERE decision_id = (
    SELECT decision_id FROM hook_calls WHERE workspace_id = $1 AND digest = $2
    ORDER BY allowed_at DESC LIMIT 1 FOR UPDATE SKIP LOCKED
  ) RETURNING decision_id`;
const SWEEP = `
  DELETE FROM hook_calls WHERE decision_id IN (
    SELECT decision_id FROM hook_calls WHERE allowed_at < now() - interval '1 day' LIMIT 5000
  ) RETURNING 1`;

/** Gemini CLI gives a call no id, so there the call itself has to do. */
const digestFor = ({ subject }: KeyContext, call: Call) =>
  digestOf([subject, call.session_id ?? null, call.request_id ?? [call.tool_name, call.arguments]]);

/** Lets an after-event, on any replica, find the decision that let its call run. */
@Injectable()
export class RunningCalls implements OnModuleInit, OnModuleDestroy {
  private readonly sweeps = new RecurringJob('could not forget old hook calls', async () => {
    if ((await this.database.prepared('sweep hook calls', SWEEP, [])).length > 0) this.sweeps.wake();
  });

  constructor(private readonly database: Database) {}

  onModuleInit(): void {
    this.sweeps.start(SWEEP_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeps.stop();
  }

  /** Never throws: the call is allowed and on record, and may have spent a grant. */
  async begin(key: KeyContext, call: Call, decision_id: string): Promise<void> {
    await this.database
      .prepared('begin hook call', BEGIN, [key.workspace_id, digestFor(key, call), decision_id])
      .catch((err: unknown) =>
        logFailure('hook', 'warn', { err, decision_id }, 'this call will get no outcome'),
      );
  }

  /** Gives the decision's id, once. */
  async end(key: KeyContext, call: Call): Promise<string | undefined> {
    const values = [key.workspace_id, digestFor(key, call)];
    const [row] = await this.database.prepared<{ decision_id: string }>('end hook call', END, values);
    return row?.decision_id;
  }
}
