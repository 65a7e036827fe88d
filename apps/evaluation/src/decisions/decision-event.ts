import { type Decision, type DecisionEvent, digestOfText, type JsonObject } from '@toolwarden/contracts';
import { redactSecrets, redactSensitive } from '@toolwarden/detectors';
import type { Judgement } from '@toolwarden/policy';
import { type Span, traceFields } from '@toolwarden/telemetry';
import { eventIdOf, issueTimeOf } from './decision-id';
import type { Question } from './question';
import { recordedArguments } from './recorded-arguments';
import { recordedOffers } from './recorded-offers';

const label = (text: string | undefined) => text && redactSecrets(text);

// Under load many decisions share a millisecond.
let last = { time: NaN, text: '' };
const isoTimeOf = (time: number) =>
  (last = time === last.time ? last : { time, text: new Date(time).toISOString() }).text;

/** Every text that the agent chose passes a redaction here, before it leaves the service. */
export function decisionEvent(
  question: Question,
  decision: Decision,
  { explanation, ruling, plainReason, redact, reading, skillMode }: Judgement,
  span: Span,
): DecisionEvent {
  const { key, call, canonicalArguments: canonical, offeredTools } = question;
  const { stated = call } = reading;
  const offers = offeredTools && recordedOffers(offeredTools);
  const { operation } = decision;
  // What a rule keeps from the tool is kept from the record too.
  const sanitized = ruling.arguments as JsonObject | undefined;
  const recorded =
    key.settings.record_arguments === 'redacted'
      ? recordedArguments(
          sanitized ?? call.arguments,
          Buffer.byteLength(sanitized ? JSON.stringify(sanitized) : canonical),
          call.arguments,
        )
      : undefined;
  const location = (text: string | undefined) => text && redactSensitive(redact?.(text) ?? text);
  const trace = traceFields(span);
  // Field by field: an object of one fixed shape is built and serialized much faster than a spread.
  return {
    version: 1,
    id: eventIdOf(decision.decision_id),
    type: 'decision',
    workspace_id: key.workspace_id,
    at: question.madeUpAt ?? isoTimeOf(issueTimeOf(decision.decision_id)),
    made_up: question.madeUpAt !== undefined || undefined,
    key_id: key.key_id,
    subject: redactSecrets(key.subject),
    exception: key.exception ?? undefined,
    tool_name: redactSecrets(call.tool_name),
    stage: call.stage,
    skill_name: label(call.skill_name),
    skill_mode: skillMode,
    target: location(call.target),
    target_is_declared: stated.target !== call.target || undefined,
    artifact: label(call.artifact),
    artifact_verified: call.artifact === undefined ? undefined : question.vouching !== undefined,
    destination: location(call.destination),
    cwd: location(call.cwd),
    model: label(call.model),
    offered_tools: offers,
    offered_tools_cut: offers?.length !== offeredTools?.length || undefined,
    cost_cents: call.cost_cents,
    stated_cost_cents: stated.cost_cents === call.cost_cents ? undefined : (stated.cost_cents ?? null),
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
    arguments_keep_shape: recorded?.keepsShape,
    doubtful_detectors: recorded?.doubtful,
    decision_id: decision.decision_id,
    allowed: decision.allowed,
    verdict: decision.verdict,
    shadow_verdict: decision.shadow_verdict,
    reason_code: decision.reason_code,
    reason: recorded && decision.reason === plainReason ? ruling.reason : decision.reason,
    policy: decision.policy,
    rule: decision.rule,
    effects: decision.effects,
    risk: decision.risk,
    approval: decision.approval,
    operation: operation && { ...operation, id: redactSecrets(operation.id) },
    halt_id: decision.halt_id,
    stale: decision.stale,
    explanation: recorded ? explanation : { ...explanation, action: undefined },
    gap: decision.policy === null,
    workspace_revision: key.workspace_revision,
    trace_id: trace.trace_id,
    traceparent: trace.traceparent,
  };
}
