import { Injectable } from '@nestjs/common';
import { RecordStream } from '@toolwarden/bus';
import { KeyReader, PolicyCache } from '@toolwarden/configuration';
import { type Decision, decodeText, parseJson, refuseOversizedCall, toCall } from '@toolwarden/contracts';
import { decide } from '@toolwarden/policy';
import type { BusRequest } from '@toolwarden/service';
import { counter } from '@toolwarden/telemetry';
import { decisionEvent } from './decision-event';
import { issueDecisionId } from './decision-id';
import { describeOnSpan } from './decision-span';

@Injectable()
export class Evaluator {
  private readonly decisions = counter('toolwarden.decisions', 'Decisions given, dry runs aside');

  constructor(
    private readonly keys: KeyReader,
    private readonly policies: PolicyCache,
    private readonly record: RecordStream,
  ) {}

  async evaluate({ payload, authorization, span }: BusRequest): Promise<Decision> {
    refuseOversizedCall(payload.length);
    const key = await this.keys.authenticate(authorization, 'gateway');
    const call = toCall(parseJson(decodeText(payload)));
    const policy = await this.policies.get(key.policy_revision);

    const { ruling, explanation } = decide(policy, call, key.subject);

    const now = Date.now();
    const isWatched = policy !== undefined || key.settings.observe_mode;
    const kind = call.dry_run ? 'dry_run' : isWatched ? 'recorded' : 'unrecorded';
    const { uuid, decisionId } = issueDecisionId(key, kind, now);
    const decision = { decision_id: decisionId, ...ruling };

    // The answer waits for the acknowledgement, so nothing is allowed that is not on record.
    if (kind === 'recorded') {
      await this.record.append(decisionEvent({ id: uuid, now, key, call, decision, explanation, span }));
    }
    describeOnSpan(span, key, call, decision);
    if (!call.dry_run) this.decisions.record(1, { verdict: ruling.verdict, reason_code: ruling.reason_code });
    return decision;
  }
}
