import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { PolicyCache, readSettings, SkillReader } from '@toolwarden/configuration';
import { type ExplainedDecision, Refusal, refuseOversizedCall, toCall } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { type CompiledPolicy, decide, toPolicy, type Trial } from '@toolwarden/policy';
import { runAside } from '../documents/side-thread';
import { policies } from '../tables';

/** Decides a call for a person who wants to know, and records nothing. */
@Injectable()
export class Trials {
  constructor(
    private readonly database: Database,
    private readonly compiled: PolicyCache,
    private readonly skills: SkillReader,
  ) {}

  async run(workspaceId: string, trial: Trial): Promise<ExplainedDecision> {
    refuseOversizedCall(Buffer.byteLength(JSON.stringify(trial.call)));
    const { quarantine_new_skills } = await readSettings(this.database.manager, workspaceId);
    const registry = await this.skills.read(workspaceId);
    const { call, skill } = registry.attribute(toCall(trial.call), quarantine_new_skills);
    const { policy, subject, resolves_to } = trial;
    const { ruling, explanation } = policy
      ? await runAside(
          'tryDraft',
          { draft: toPolicy(policy), call, skill, subject, resolves_to },
          JSON.stringify(trial).length,
        )
      : decide(await this.saved(workspaceId, trial), call, subject, {
          addressesOf: () => resolves_to,
          skill,
        });
    return { decision_id: `test-${randomUUID()}`, ...ruling, explanation };
  }

  private async saved(workspace_id: string, { policy_id }: Trial): Promise<CompiledPolicy | undefined> {
    const wanted = policy_id ? { id: policy_id } : { is_default: true, enabled: true };
    const row = await this.database.manager.findOneBy(policies, { workspace_id, ...wanted });
    if (!row && policy_id) throw new Refusal('not_found', 'policy_id: no such policy');
    return this.compiled.get(row?.revision ?? null);
  }
}
