import type { Admission, HeldCall } from '@toolwarden/contracts';
import { redactSecrets, redactSensitive } from '@toolwarden/detectors';

const label = (text: string | undefined) => text && redactSecrets(text);
const location = (text: string | undefined) => text && redactSensitive(text);

/** Which runner made this request. One approval may be asked for by one and spent by another. */
export function askerOf({ key_id, exception, call, decision }: Admission) {
  return {
    decision_id: decision.decision_id,
    key_id,
    exception,
    request_id: label(call.request_id),
    run_id: label(call.run_id),
    session_id: label(call.session_id),
    runner_id: label(call.runner_id),
  };
}

/** Redacted as the record is, since events and notices carry it. */
export function heldCallOf(admission: Admission): HeldCall {
  const { subject, call, call_digest, decision } = admission;
  return {
    subject: redactSecrets(subject),
    tool_name: redactSecrets(call.tool_name),
    stage: call.stage,
    skill_name: label(call.skill_name),
    target: location(call.target),
    artifact: label(call.artifact),
    artifact_verified: call.artifact === undefined ? undefined : false,
    destination: location(call.destination),
    cwd: location(call.cwd),
    call_digest,
    policy: decision.policy,
    rule: decision.rule,
    effects: decision.effects,
    risk: decision.risk,
    ...askerOf(admission),
  };
}
