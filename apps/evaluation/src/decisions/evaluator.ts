import { Injectable } from '@nestjs/common';
import { RecordStream } from '@toolwarden/bus';
import { HaltReader, KeyReader, PolicyCache } from '@toolwarden/configuration';
import { type Decision, Refusal, refuseOversizedCall } from '@toolwarden/contracts';
import { decide } from '@toolwarden/policy';
import type { BusRequest } from '@toolwarden/service';
import { counter } from '@toolwarden/telemetry';
import { ApprovalsClient } from '../approvals-client';
import { decisionEvent } from './decision-event';
import { issueDecisionId } from './decision-id';
import { describeOnSpan } from './decision-span';
import { halted } from './halted';
import { Question } from './question';
import { UnspentAttempts } from './unspent-attempts';

@Injectable()
export class Evaluator {
  private readonly decisions = counter('toolwarden.decisions', 'Decisions given, dry runs and repeats aside');

  constructor(
    private readonly keys: KeyReader,
    private readonly policies: PolicyCache,
    private readonly halts: HaltReader,
    private readonly approvals: ApprovalsClient,
    private readonly attempts: UnspentAttempts,
    private readonly record: RecordStream,
  ) {}

  async evaluate(request: BusRequest): Promise<Decision> {
    const { payload, authorization, span } = request;
    refuseOversizedCall(payload.length);
    const key = await this.keys.authenticate(authorization, 'gateway');
    const question = new Question(key, request);
    const { call } = question;
    const policy = await this.policies.get(key.policy_revision);
    if (key.exception && !policy)
      throw new Refusal('forbidden', "the exception key's own policy is disabled");
    const halt = key.has_halts ? await this.halts.stopping(key, call) : undefined;

    // The policy comes first, so a grant is looked at only if the policy still asks for one.
    const judgement = halt ? halted(halt, policy) : decide(policy, call, key.subject);
    const { ruling, explanation, hold } = judgement;

    const isAdmitted = !call.report_only && (hold !== undefined || (ruling.allowed && !!call.operation_id));
    const isWatched = policy !== undefined || halt !== undefined || key.settings.observe_mode;
    const kind = call.dry_run ? 'dry_run' : isWatched ? 'recorded' : 'unrecorded';
    const isTracked = isAdmitted && !!(call.attempt_id ?? call.operation_id);
    let decision: Decision = {
      decision_id: issueDecisionId(key, { kind, isTracked }, Date.now()),
      ...ruling,
    };

    if (isAdmitted) decision = await this.approvals.admit(question, decision, judgement, span);
    // `approvals` remembers the attempts that spent something, in the transaction that spent it.
    if (question.attemptDigest && !(isAdmitted && decision.allowed))
      decision = await this.attempts.firstDecision(question.attemptDigest, decision);

    // The answer waits for the acknowledgement, so nothing is allowed that is not on record. A repeat
    // is sent again under its first id, in case the first failed here.
    if (kind === 'recorded') await this.record.append(decisionEvent(question, decision, explanation, span));
    describeOnSpan(span, key, call, decision);
    if (!call.dry_run && !decision.repeated)
      this.decisions.record(1, { verdict: decision.verdict, reason_code: decision.reason_code });
    return decision;
  }
}
