import { type Decision, type DecisionEvent, digestOfText, type Explanation } from '@toolwarden/contracts';
import { redactSecrets, redactSensitive } from '@toolwarden/detectors';
import { type Span, traceFields } from '@toolwarden/telemetry';
import { eventIdOf, issueTimeOf } from './decision-id';
import type { Question } from './question';
import { recordedArguments } from './recorded-arguments';

const label = (text: string | undefined) => text && redactSecrets(text);
const location = (text: string | undefined) => text && redactSensitive(text);

/** Every text that the agent chose passes a redaction here, before it leaves the service. */
export function decisionEvent(
  question: Question,
  decision: Decision,
  explanation: Explanation,
  span: Span,
): DecisionEvent {
  const { key, call, canonicalArguments: canonical } = question;
  const { operation } = decision;
  const recorded =
    key.settings.record_arguments === 'redacted'
      ? recordedArguments(call.arguments, Buffer.byteLength(canonical))
      : undefined;
  const trace = traceFields(span);
  // Field by field: an object of one fixed shape is built and serialized much faster than a spread.
  return {
    version: 1,
    id: eventIdOf(decision.decision_id),
    type: 'decision',
    workspace_id: key.workspace_id,
    at: new Date(issueTimeOf(decision.decision_id)).toISOString(),
    key_id: key.key_id,
    subject: redactSecrets(key.subject),
    exception: key.exception ?? undefined,
    tool_name: redactSecrets(call.tool_name),
    stage: call.stage,
    skill_name: label(call.skill_name),
    target: location(call.target),
    artifact: label(call.artifact),
    artifact_verified: call.artifact === undefined ? undefined : false,
    destination: location(call.destination),
    cwd: location(call.cwd),
    model: label(call.model),
    cost_cents: call.cost_cents,
    request_id: label(call.request_id),
    run_id: label(call.run_id),
    session_id: label(call.session_id),
    runner_id: label(call.runner_id),
    approval_id: decision.approval?.id ?? label(call.approval_id),
    attempt_id: label(call.attempt_id),
    operation_id: label(call.operation_id),
    report_only: call.report_only,
    arguments_digest: digestOfText(canonical),
    arguments: recorded?.value,
    arguments_redacted: recorded?.redacted,
    arguments_truncated: recorded?.truncated,
    decision_id: decision.decision_id,
    allowed: decision.allowed,
    verdict: decision.verdict,
    shadow_verdict: decision.shadow_verdict,
    reason_code: decision.reason_code,
    reason: decision.reason,
    policy: decision.policy,
    rule: decision.rule,
    effects: decision.effects,
    risk: decision.risk,
    approval: decision.approval,
    operation: operation && { ...operation, id: redactSecrets(operation.id) },
    halt_id: decision.halt_id,
    explanation,
    gap: decision.policy === null,
    workspace_revision: key.workspace_revision,
    trace_id: trace.trace_id,
    traceparent: trace.traceparent,
  };
}
